import { type Job, Queue } from "bullmq";
import type { Redis } from "ioredis";
import { z } from "zod";
import type { TopicQueue } from "../../bot/store/index.ts";

export const TOPIC_QUEUE = "topics";

/** With pauses of up to five minutes, this many tries last about two days. */
export const MAX_TRIES = 600;

const STATES = ["waiting", "active", "delayed", "failed"] as const;

export const topicJobSchema = z.object({ topicId: z.int().positive() });

export type FailedJob = { topicId: number; reason: string; at: number };

export type RedisTopicQueue = TopicQueue & {
  isRunning(topicId: number): Promise<boolean>;
  count(): Promise<Record<string, number>>;
  /** The latest failure of each topic, newest first. */
  listFailed(): Promise<FailedJob[]>;
  /** Queues these topics afresh, and forgets their failures. */
  retry(topicIds: number[]): Promise<void>;
  forgetFailures(topicId: number): Promise<void>;
  /** Like `add`, but the job runs only when no other is waiting. */
  addLast(topicId: number): Promise<void>;
  /** Wakes a job that has just been delayed, if its topic was added again while it ran. */
  wakeIfAddedMeanwhile(topicId: number): Promise<void>;
  close(): Promise<void>;
};

/** A queue on a fail-fast connection. */
export function openQueue(name: string, redis: Redis, prefix: string): Queue {
  // A version check that met a lost connection would leave the queue broken for good. The workers make their own.
  const options = { connection: redis, prefix, skipVersionCheck: true, streams: { events: { maxLen: 100 } } };
  // The connection reports its own errors.
  return new Queue(name, options).on("error", () => {});
}

export function createTopicQueue(redis: Redis, prefix: string): RedisTopicQueue {
  const queue = openQueue(TOPIC_QUEUE, redis, prefix);

  // A topic has one job. If it is added while running, it runs once more, since it may have missed the new post.
  async function add(topicId: number, { wake, priority }: { wake: boolean; priority?: number }): Promise<void> {
    const deduplication = { id: `t-${topicId}`, keepLastIfActive: true, reschedule: wake };
    const options = { attempts: MAX_TRIES, backoff: { type: "custom" }, stackTraceLimit: 1, deduplication };
    // Every webhook passes here, and copying the options shows in its profile.
    await queue.add("topic", { topicId }, priority ? { ...options, priority } : options);
  }

  async function removeJobs(jobs: Job[], topicId: number): Promise<void> {
    await Promise.all(jobs.filter((job) => job.data.topicId === topicId).map((job) => job.remove()));
  }

  return {
    add,
    addLast: (topicId) => add(topicId, { wake: true, priority: 1 }),
    forgetFailures: async (topicId) => removeJobs(await queue.getFailed(), topicId),

    // BullMQ keeps such an add under this key until the job completes, which for a delayed job may be hours away.
    async wakeIfAddedMeanwhile(topicId) {
      if ((await redis.del(queue.toKey(`dn:t-${topicId}`))) > 0) await add(topicId, { wake: true });
    },

    async isRunning(topicId) {
      const jobId = await queue.getDeduplicationJobId(`t-${topicId}`);
      return jobId !== null && (await queue.getJobState(jobId)) === "active";
    },

    async count() {
      const { prioritized = 0, ...counts } = await queue.getJobCounts(...STATES, "prioritized");
      return { ...counts, waiting: (counts.waiting ?? 0) + prioritized };
    },

    async listFailed() {
      const latest = new Map<number, FailedJob>();
      for (const job of await queue.getFailed()) {
        const { topicId } = topicJobSchema.parse(job.data);
        if (!latest.has(topicId)) latest.set(topicId, { topicId, reason: job.failedReason, at: job.finishedOn ?? 0 });
      }
      return [...latest.values()];
    },

    // A new job, because BullMQ's own retry would run beside one that is already queued for the topic.
    async retry(topicIds) {
      const failed = await queue.getFailed();
      for (const topicId of topicIds) {
        await add(topicId, { wake: true });
        await removeJobs(failed, topicId);
      }
    },

    close: () => queue.close(),
  };
}
