export { type Review, writeHelp, writeReview } from "./answers.ts";
export { writeCaseReply } from "./case-reply.ts";
export { writeExplanation } from "./explanation.ts";
export type { Obstacles } from "./obstacles.ts";
