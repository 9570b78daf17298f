export { isPublic } from "./history/cases.ts";
export { readMarker, withMarker } from "./history/marker.ts";
export { listFingerprints } from "./history/moved-posts.ts";
export { createMemo } from "./history/topic.ts";
export { diagnoseOpener, plan } from "./plan.ts";
export type { Attachment, Create, Memo, OpenPost, OpenThread, Plan, PlanSettings, Write } from "./types.ts";
export { type PostToAsk, selectPostsToAsk } from "./what-to-ask.ts";
export { addsNothing, isBarePlea, selectPostsToOpen } from "./what-to-fetch.ts";
