export { openAttachments } from "./attachments.ts";
export { createBudget } from "./budget.ts";
export {
  awaitFirstConnection,
  connectFailFast,
  isRejection,
  KEY_PREFIX,
  type RedisAddress,
  toRedisOptions,
} from "./connection.ts";
export { createLastWebhook } from "./last-webhook.ts";
export { ensureRedis } from "./local-redis/ensure.ts";
export { LocalRedisError } from "./local-redis/program.ts";
export { planTopic } from "./plan-topic.ts";
export { createTopicQueue, type RedisTopicQueue } from "./queue.ts";
export { startWorkers } from "./start.ts";
export { createStore, type RedisStore } from "./store/store.ts";
export { DEFAULT_TIMING, type Timing } from "./timing.ts";
