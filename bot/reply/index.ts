export { type Review, writeHelp, writeReview } from "./conversation/answers.ts";
export { writeCaseReply } from "./conversation/case-reply.ts";
export { writeExplanation } from "./conversation/explanation.ts";
export type { Obstacles } from "./conversation/obstacles.ts";
export { maskSecrets } from "./mask.ts";
export { type Quote, quoteProof } from "./quotes.ts";
export { type ReplyOptions, writeReply } from "./reply.ts";
export { createVoice, type Voice } from "./voice.ts";
export { listWords, nameCauses } from "./words.ts";
