export { createFlarum } from "./client.ts";
export { type FlarumAccess, probeFlarum } from "./probe.ts";
