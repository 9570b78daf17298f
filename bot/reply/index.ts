export { readCauseTitles } from "./cause-titles.ts";
export { composeExplanation, composeHelp, type Review, writeReview } from "./conversation/answers.ts";
export { composeCaseReply } from "./conversation/case-reply.ts";
export { explainFailure, type Obstacles } from "./conversation/obstacles.ts";
export { type Document, render } from "./document.ts";
export { safeText } from "./mask.ts";
export { type Quote, quoteLine, quoteProof } from "./quotes.ts";
export { type ReplyOptions, writeReply } from "./reply.ts";
export { createVoice, listWords, type Voice } from "./voice.ts";
