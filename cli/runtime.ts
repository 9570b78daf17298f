import { setMaxListeners } from "node:events";
import { readFileSync } from "node:fs";
import type { Redis } from "ioredis";
import type { PlanSettings } from "../bot/converse/index.ts";
import { type Forum, ForumError } from "../bot/forum/index.ts";
import { createLogger, createMetrics, describeError, type Logger, type Metrics } from "../bot/monitor/index.ts";
import {
  awaitFirstConnection,
  connectFailFast,
  createBudget,
  createPlanner,
  createStore,
  createTopicQueue,
  DEFAULT_TIMING,
  ensureRedis,
  isRejection,
  KEY_PREFIX,
  LocalRedisError,
  type Planner,
  type RedisAddress,
  type RedisStore,
  type RedisTopicQueue,
  type Timing,
} from "../workers/index.ts";
import { type Cleanup, runWithCleanup } from "./cleanup.ts";
import { UserError } from "./errors.ts";
import { openForum, readScope, requestsPerMinute } from "./forum.ts";
import type { Settings } from "./settings/index.ts";

/** The forum and Redis, connected. It takes no work by itself. */
export type Runtime = {
  forum: Forum;
  store: RedisStore;
  queue: RedisTopicQueue;
  planner: Planner;
  readsImages: boolean;
  metrics: Metrics;
  log: Logger;
  settings: Omit<PlanSettings, "now">;
  redis: Redis;
  address: RedisAddress;
  prefix: string;
  timing: Timing;
  /** Aborting it ends long waits for the request budget. */
  stop: AbortController;
};

export type RuntimeOptions = {
  log: Logger;
  cleanup: Cleanup;
  /** A server waits for Redis to come; a shell command gives up. */
  waitForRedis: boolean;
  /** Where a local Redis keeps its data, if not in the data folder. */
  storeDir?: string;
  prefix?: string;
  /** Runs once all work has stopped, while Redis is still connected. */
  beforeDisconnect?: (redis: Redis) => Promise<void>;
  timing?: Timing;
};

export async function openRuntime(settings: Settings, options: RuntimeOptions): Promise<Runtime> {
  const { log, cleanup, prefix = KEY_PREFIX, timing = DEFAULT_TIMING } = options;
  const planner = createPlanner();
  cleanup.add(planner.close);
  const { redis, address } = await openRedis(settings, options);
  const store = createStore(redis, { prefix, timing, repliesPerHour: settings.PODMEDIC_REPLIES_PER_HOUR });
  const queue = createTopicQueue(redis, prefix, store);
  cleanup.add(() => queue.close());
  const metrics = createMetrics(async () => ({
    jobs: await queue.count(),
    outcomes: await store.countOutcomes(),
    oldestNeeds: await store.listOldestNeeds(),
    lastSweepAt: (await store.readSweep())?.at ?? null,
  }));

  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const forum = openForum(settings, {
    budget: createBudget(redis, { prefix, requestsPerMinute: requestsPerMinute(settings), stopping: stop.signal }),
    timeoutMs: timing.requestMs,
    onRequest: metrics.countRequest,
  });
  cleanup.add(() => forum.close());

  const planSettings = {
    ...readScope(settings),
    mode: settings.PODMEDIC_MODE,
    handoverTo: settings.PODMEDIC_HANDOVER_TO ?? null,
  };
  const planning = { planner, readsImages: settings.PODMEDIC_OCR, settings: planSettings };
  return { ...planning, forum, store, queue, metrics, log, redis, address, prefix, timing, stop };
}

/** Runs a shell command on the forum and Redis. Ctrl-C and the forum's errors end it with a plain message. */
export function withRuntime(settings: Settings, command: (runtime: Runtime) => Promise<void>): Promise<void> {
  return runWithCleanup(async (cleanup, stopped) => {
    const runtime = await openRuntime(settings, { log: createLogger("error"), cleanup, waitForRedis: false });
    void stopped.then(() => runtime.stop.abort());
    try {
      await command(runtime);
    } catch (error) {
      if (runtime.stop.signal.aborted) throw new UserError("Interrupted.");
      if (runtime.redis.status !== "ready") throw new UserError("Redis stopped answering.");
      throw error instanceof ForumError ? new UserError(error.message) : error;
    }
  });
}

/** Records are kept by topic id, so another forum's would make the bot pass over this forum's posts. */
export async function requireOwnRecords(
  { store, settings }: Runtime,
  { PODMEDIC_MOVED_FROM }: Settings,
): Promise<void> {
  const { url } = settings.profile;
  // If Redis is away, the next check will tell.
  const sweep = await store.readSweep().catch(() => null);
  if (!sweep?.forum || sweep.forum === url) return;
  if (sweep.forum === PODMEDIC_MOVED_FROM) return store.saveSweep({ ...sweep, forum: url });
  throw new UserError(
    [
      `This Redis holds the records of another forum, ${sweep.forum}.`,
      `Give ${url} a database of its own in REDIS_URL, or another PODMEDIC_DATA_DIR.`,
      `If it is the same forum at a new address, set PODMEDIC_MOVED_FROM=${sweep.forum}`,
    ].join("\n"),
  );
}

async function openRedis(settings: Settings, options: RuntimeOptions): Promise<Pick<Runtime, "redis" | "address">> {
  const { log, cleanup, storeDir, waitForRedis } = options;
  const where = { address: readAddress(settings), dataDir: settings.PODMEDIC_DATA_DIR, storeDir };
  const { address, release } = await ensureRedis({ ...where, log }).catch((error: unknown) => {
    if (error instanceof LocalRedisError) throw new UserError(error.message);
    if (error instanceof Error && "syscall" in error)
      throw new UserError(`PODMEDIC_DATA_DIR cannot be used: ${error.message}`);
    throw error;
  });
  cleanup.add(release);

  const redis = connectFailFast(address, log);
  cleanup.add(() => redis.disconnect());
  cleanup.add(() => options.beforeDisconnect?.(redis));
  const error = await awaitFirstConnection(redis);
  if (error && (isRejection(error) || !waitForRedis)) {
    throw new UserError(`Cannot use the Redis that REDIS_URL names: ${describeError(error)}`);
  }
  return { redis, address };
}

function readAddress(settings: Settings): RedisAddress | null {
  if (!settings.REDIS_URL) return null;
  return {
    url: settings.REDIS_URL,
    sentinels: settings.REDIS_SENTINELS,
    sentinelPassword: settings.REDIS_SENTINEL_PASSWORD,
    ca: settings.REDIS_CA_FILE && readFileSync(settings.REDIS_CA_FILE, "utf8"),
  };
}
