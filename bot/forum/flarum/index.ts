export { createFlarum } from "./client.ts";
export { type FlarumAccess, type FlarumProbe, probeFlarum } from "./probe.ts";
