export { createDiscourse } from "./client.ts";
export { type Probe, probeForum } from "./probe.ts";
export { splitMarker } from "./raw.ts";
export { readWebhook } from "./webhook.ts";
