export { findTopicsWorthReading, listLatestPosts } from "./backtest.ts";
export { checkKnowledge } from "./check.ts";
export { compareAnswers } from "./diff.ts";
export { draftCause } from "./draft.ts";
export { explainPost } from "./explain.ts";
export { draftExample, type ExampleFile } from "./pinned.ts";
export { joinPost } from "./post-text.ts";
export { askAboutThread, type Replayed, type ReplayStep, replay, replaySteps, selectPostsToReplay } from "./replay.ts";
