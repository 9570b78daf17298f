import { DelayedError, type Job, UnrecoverableError, Worker, type WorkerOptions } from "bullmq";
import { describeError } from "../../bot/monitor/index.ts";
import { JobError } from "./job-error.ts";
import { MAX_TRIES, type RedisTopicQueue, readTopicId, TOPIC_QUEUE } from "./queue.ts";
import { type JobDependencies, runTopicJob } from "./topic-job.ts";

/** High enough that a few slow topics do not block the rest. */
const CONCURRENCY = 8;
const MAX_BACKOFF_MS = 5 * 60_000;
/** A job fails after losing this many workers, in case it is the job that crashes them. */
const MAX_STALLS = 5;

export function startTopicWorker(
  options: WorkerOptions,
  dependencies: JobDependencies & { queue: RedisTopicQueue },
): Worker {
  const { log, queue, timing } = dependencies;
  const warn = (error: unknown): void => log.warn({ reason: describeError(error) }, "Queue error");

  async function process(job: Job, token?: string): Promise<void> {
    const topicId = readTopicId(job);
    if (topicId === null) throw new UnrecoverableError("The job holds no topic id");
    const tries = { failed: job.attemptsMade, last: job.attemptsMade + 1 >= MAX_TRIES };
    const jobError = await runTopicJob(topicId, tries, dependencies).catch((error: unknown) => {
      log.warn({ topicId, reason: describeError(error) }, "Topic job broke off");
      throw error;
    });
    if (jobError === null || jobError.next === "fail") await queue.forgetFailures(topicId).catch(warn);
    if (jobError === null) return;
    // A forum's refusal may quote the post, and BullMQ keeps an error in places that nothing can make it forget.
    const reason = jobError.message.replace(/(answered \d+): .*/s, "$1");
    if (jobError.next === "fail") throw new UnrecoverableError(reason);
    if (jobError.next === "retry") throw new JobError("retry", reason, jobError.waitMs);
    await job.moveToDelayed(Date.now() + jobError.waitMs, token);
    await queue.wakeIfAddedMeanwhile(topicId).catch(warn);
    throw new DelayedError();
  }

  const worker = new Worker(TOPIC_QUEUE, process, {
    ...options,
    concurrency: CONCURRENCY,
    maxStalledCount: MAX_STALLS,
    removeOnComplete: { count: 0 },
    removeOnFail: { age: 90 * 24 * 3600, count: 5000 },
    settings: {
      backoffStrategy: (failed, _type, error) =>
        Math.max(pauseAfter(failed, timing.backoffMs), error instanceof JobError ? error.waitMs : 0),
    },
  });
  // BullMQ emits this after every failed try, once it has delayed the job for the next one.
  return worker.on("failed", (job) => {
    const topicId = job && readTopicId(job);
    if (topicId) queue.wakeIfAddedMeanwhile(topicId).catch(warn);
  });
}

/** The random part keeps the jobs that failed in one outage from all trying again at the same moment. */
export function pauseAfter(failedTries: number, firstMs: number): number {
  return Math.round(Math.min(firstMs * 2 ** (failedTries - 1), MAX_BACKOFF_MS) * (1 + Math.random() / 4));
}
