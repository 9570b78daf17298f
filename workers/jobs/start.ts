import type { Redis } from "ioredis";
import { describeError } from "../../bot/monitor/index.ts";
import { connectForWorkers, type RedisAddress } from "../connection.ts";
import { defineScript } from "../store/script.ts";
import type { RedisStore } from "../store/store.ts";
import { type RedisTopicQueue, TOPIC_QUEUE } from "./queue.ts";
import { createSweepSchedule, SWEEP_QUEUE, type SweepDependencies, startSweepWorker } from "./sweep.ts";
import type { JobDependencies } from "./topic-job.ts";
import { startTopicWorker } from "./topic-worker.ts";

type Dependencies = JobDependencies &
  SweepDependencies & {
    store: RedisStore;
    queue: RedisTopicQueue;
    /** The fail-fast connection that the store uses. */
    redis: Redis;
    address: RedisAddress;
    prefix: string;
    sweepMs: number;
  };

export type Workers = {
  /** Takes no more jobs, and resolves when the running ones have ended. */
  close(): Promise<void>;
};

/**
 * Redis expires keys by its own clock, so after a step back a dead worker's locks would outlast it by that step.
 * KEYS: each queue's prefix. ARGV: how long a lock lasts.
 */
const SHORTEN_LOCKS = `
local function shorten(key)
  if redis.call('PTTL', key) > tonumber(ARGV[1]) then redis.call('PEXPIRE', key, ARGV[1]) end
end
for _, queue in ipairs(KEYS) do
  shorten(queue .. 'stalled-check')
  for _, id in ipairs(redis.call('LRANGE', queue .. 'active', 0, -1)) do shorten(queue .. id .. ':lock') end
end
`;

export async function startWorkers(dependencies: Dependencies): Promise<Workers> {
  const { redis, address, prefix, timing, log } = dependencies;
  const watch = await watchRedis(dependencies);
  const connection = connectForWorkers(address);
  const options = {
    connection,
    prefix,
    lockDuration: timing.lockMs,
    stalledInterval: timing.lockMs / 4,
    runRetryDelay: timing.backoffMs,
    // An idle worker can miss the signal that a delayed job is due, so it also looks once a second.
    drainDelay: 1,
  };
  const workers = [startTopicWorker(options, dependencies), startSweepWorker(options, dependencies)];
  for (const worker of workers) {
    const queue = worker.name;
    worker.on("stalled", (jobId) => log.warn({ queue, jobId }, "A job lost its worker, and will run again"));
    worker.on("error", (error) => {
      // An outage is logged once, by the connection.
      if (redis.status === "ready") log.warn({ reason: describeError(error) }, "Queue error");
    });
  }

  return {
    async close() {
      // With Redis away no job can be marked as finished, so there is nothing to wait for.
      await Promise.all(workers.map((worker) => worker.close(redis.status !== "ready")));
      await watch.close();
      connection.disconnect();
    },
  };
}

/** A Redis that was away may come back empty, or as a replica that lacks the last claims. */
async function watchRedis(dependencies: Dependencies): Promise<{ close(): Promise<void> }> {
  const { redis, store, prefix, sweepMs, timing, log } = dependencies;
  const schedule = createSweepSchedule(redis, prefix, sweepMs);
  const shortenLocks = defineScript(redis, SHORTEN_LOCKS);
  const queueKeys = [TOPIC_QUEUE, SWEEP_QUEUE].map((name) => `${prefix}:${name}:`);
  const warn = (error: unknown): void => log.warn({ reason: describeError(error) }, "Could not schedule the sweep");

  async function recover(): Promise<void> {
    // The block is the first command on the new connection, so no claim is granted before it.
    await Promise.all([store.blockPosts(), schedule.addIfDue()]);
    log.info({ seconds: timing.lateWriteMs / 1000 }, "Holding new posts back, in case Redis lost its claims");
  }

  async function check(): Promise<void> {
    if (redis.status === "ready") await Promise.all([schedule.addIfDue(), shortenLocks(queueKeys, timing.lockMs)]);
  }

  const onReady = (): void => void recover().catch(warn);
  redis.on("ready", onReady);
  if (redis.status === "ready") await Promise.all([store.allowPosts(), schedule.addIfDue()]).catch(warn);
  const timer = setInterval(() => check().catch(warn), Math.min(timing.watchMs, sweepMs / 4));

  return {
    async close() {
      clearInterval(timer);
      redis.off("ready", onReady);
      await schedule.close();
    },
  };
}
