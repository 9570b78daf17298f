export { readCauseTitles } from "./cause-titles.ts";
export {
  composeExplanation,
  composeHelp,
  describeModelReading,
  languageOfWord,
  type Review,
  writeReview,
} from "./conversation/answers.ts";
export { composeCaseReply } from "./conversation/case-reply.ts";
export { explainFailure, type Obstacles } from "./conversation/obstacles.ts";
export { type Document, render } from "./document.ts";
export { safeText } from "./mask.ts";
export { maskText } from "./mask-text.ts";
export { answerQuestions, isOtherFix } from "./questions.ts";
export { type Quote, quoteLine, quoteProof } from "./quotes.ts";
export { type ReplyOptions, writeReply } from "./reply.ts";
export { createVoice, type Voice } from "./voice.ts";
