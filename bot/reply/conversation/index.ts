export { composeExplanation, composeHelp, type Review, writeReview } from "./answers.ts";
export { composeCaseReply, withFileNotes } from "./case-reply.ts";
export { explainFailure, type Obstacles } from "./obstacles.ts";
