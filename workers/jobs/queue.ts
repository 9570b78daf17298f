import { type Job, type JobType, Queue } from "bullmq";
import type { Redis } from "ioredis";
import { z } from "zod";
import type { Knowledge } from "../../bot/knowledge/index.ts";
import { safeText } from "../../bot/reply/index.ts";
import type { Store, TopicQueue } from "../../bot/store/index.ts";

export const TOPIC_QUEUE = "topics";

/** With pauses of up to five minutes, this many tries last about two days. */
export const MAX_TRIES = 600;

const STATES = ["waiting", "active", "delayed", "failed"] as const;

const jobDataSchema = z.object({ topicId: z.int().positive() });

type FailedJob = { topicId: number; reason: string; at: number };

export type RedisTopicQueue = TopicQueue & {
  isRunning(topicId: number): Promise<boolean>;
  count(): Promise<Record<string, number>>;
  listTopics(...states: JobType[]): Promise<number[]>;
  /** The latest failure of each topic, newest first. `knowledge` says what to mask in its reason. */
  listFailed(knowledge: Knowledge): Promise<FailedJob[]>;
  /** Queues these topics afresh, and forgets their failures. */
  retry(topicIds: number[]): Promise<void>;
  forgetFailures(topicId: number): Promise<void>;
  /** Like `add`, but the job runs only when no other is waiting. */
  addLast(topicId: number): Promise<void>;
  /** Wakes a job that has just been delayed, if its topic was added again while it ran. */
  wakeIfAddedMeanwhile(topicId: number): Promise<void>;
  /** Wakes each delayed job that last ran in the future: the clock has stepped back, so its wait would be too long. */
  wakeAfterClockStep(): Promise<void>;
  close(): Promise<void>;
};

/** Null for a job that podmedic did not add. */
export function readTopicId(job: Job): number | null {
  return jobDataSchema.safeParse(job.data).data?.topicId ?? null;
}

/** A queue on a fail-fast connection. */
export function openQueue(name: string, redis: Redis, prefix: string): Queue {
  // If BullMQ's check of the Redis version met an outage, this queue would never work again. The workers still check.
  const options = { connection: redis, prefix, skipVersionCheck: true, streams: { events: { maxLen: 100 } } };
  // Outages are logged by the connection.
  return new Queue(name, options).on("error", () => {});
}

export function createTopicQueue(redis: Redis, prefix: string, store: Pick<Store, "load">): RedisTopicQueue {
  const queue = openQueue(TOPIC_QUEUE, redis, prefix);

  // A topic has one job. If it is added while running, it runs once more, since it may have missed the new post.
  async function add(topicId: number, { wake, priority }: { wake: boolean; priority?: number }): Promise<void> {
    const deduplication = { id: `t-${topicId}`, keepLastIfActive: true, reschedule: wake };
    const options = { attempts: MAX_TRIES, backoff: { type: "custom" }, stackTraceLimit: 1, deduplication };
    await queue.add("topic", { topicId }, { ...options, priority });
  }

  async function removeJobs(jobs: Job[], topicId: number): Promise<void> {
    await Promise.all(jobs.filter((job) => readTopicId(job) === topicId).map((job) => job.remove()));
  }

  return {
    add,
    listTopics: async (...states) => (await queue.getJobs(states)).flatMap((job) => readTopicId(job) ?? []),
    addLast: (topicId) => add(topicId, { wake: true, priority: 1 }),
    forgetFailures: async (topicId) => removeJobs(await queue.getFailed(), topicId),

    // An add for a running job is kept under this key until that job completes, which a delay may put off for hours.
    async wakeIfAddedMeanwhile(topicId) {
      if ((await redis.del(queue.toKey(`dn:t-${topicId}`))) > 0) await add(topicId, { wake: true });
    },

    async wakeAfterClockStep() {
      for (const job of await queue.getDelayed()) {
        const topicId = readTopicId(job);
        if (topicId !== null && (job.processedOn ?? 0) > Date.now()) await add(topicId, { wake: true });
      }
    },

    async isRunning(topicId) {
      const jobId = await queue.getDeduplicationJobId(`t-${topicId}`);
      return jobId !== null && (await queue.getJobState(jobId)) === "active";
    },

    async count() {
      const { prioritized = 0, ...counts } = await queue.getJobCounts(...STATES, "prioritized");
      return { ...counts, waiting: (counts.waiting ?? 0) + prioritized };
    },

    async listFailed(knowledge) {
      const latest = new Map<number, FailedJob>();
      for (const job of await queue.getFailed()) {
        const topicId = readTopicId(job);
        if (topicId === null || latest.has(topicId)) continue;
        // The record has the reason, unless the job never got to report. The first release stored it unmasked.
        const outcome = (await store.load(topicId).catch(() => null))?.outcome;
        const reason = outcome?.status === "failed" ? outcome.detail : job.failedReason;
        latest.set(topicId, { topicId, reason: safeText(reason, knowledge), at: job.finishedOn ?? 0 });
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
