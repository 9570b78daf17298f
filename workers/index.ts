export {
  awaitFirstConnection,
  connectFailFast,
  isRejection,
  KEY_PREFIX,
  type RedisAddress,
  toRedisOptions,
} from "./connection.ts";
export { openAttachments } from "./jobs/attachments.ts";
export { planTopic } from "./jobs/plan-topic.ts";
export { createTopicQueue, type RedisTopicQueue } from "./jobs/queue.ts";
export { startWorkers } from "./jobs/start.ts";
export { ensureRedis } from "./local-redis/ensure.ts";
export { LocalRedisError } from "./local-redis/program.ts";
export { retryForum } from "./retry.ts";
export { createBudget } from "./store/budget.ts";
export { createLastWebhook } from "./store/last-webhook.ts";
export { createStore, type RedisStore } from "./store/store.ts";
export { DEFAULT_TIMING, type Timing } from "./timing.ts";
