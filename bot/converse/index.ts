export { readMarker, seal } from "./marker.ts";
export { plan, selectPostsToOpen } from "./plan.ts";
export type { Attachment, Create, OpenPost, OpenThread, Plan, PlanSettings, Write } from "./types.ts";
