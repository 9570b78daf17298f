export { type Review, writeExplanation, writeHelp, writeReview } from "./answers.ts";
export { writeCaseReply } from "./case-reply.ts";
export type { Obstacles } from "./follow-up.ts";
