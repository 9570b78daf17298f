export { createDiscourse } from "./client.ts";
export { splitMarker } from "./markup.ts";
export { isEditHistoryPublic, probeDiscourse } from "./probe.ts";
export { createWebhookReader } from "./webhook.ts";
