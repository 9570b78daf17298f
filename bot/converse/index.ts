export { readMarker, seal } from "./history/marker.ts";
export { plan, selectPostsToOpen } from "./plan.ts";
export type { Attachment, Create, OpenPost, OpenThread, Plan, PlanSettings, Write } from "./types.ts";
