export { readMarker, withMarker } from "./history/marker.ts";
export { listFingerprints } from "./history/moved-posts.ts";
export { diagnoseOpener, plan } from "./plan.ts";
export type { Attachment, Create, OpenPost, OpenThread, Plan, PlanSettings, Write } from "./types.ts";
export { addsNothing, selectPostsToOpen } from "./what-to-fetch.ts";
