export { readMarker, seal } from "./history/marker.ts";
export { listFingerprints } from "./history/moved-posts.ts";
export { diagnoseOpener, plan } from "./plan.ts";
export { readAhead } from "./read-ahead.ts";
export type { Attachment, Create, OpenPost, OpenThread, Plan, PlanSettings, ReadAhead, Write } from "./types.ts";
export { addsNothing, selectPostsToOpen } from "./what-to-fetch.ts";
