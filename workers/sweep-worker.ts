import { Worker, type WorkerOptions } from "bullmq";
import type { Redis } from "ioredis";
import { describeError, type Logger } from "../bot/monitor/index.ts";
import { openQueue } from "./queue.ts";
import { type SweepDependencies, sweep } from "./sweep.ts";

const SWEEP = "sweep";

export type SweepSchedule = {
  /** Sets the interval, and adds the repeating job unless Redis has it. */
  register(): Promise<void>;
  isRegistered(): Promise<boolean>;
  close(): Promise<void>;
};

/** The sweep has its own queue, so that a backlog of topics cannot delay it. */
export function startSweepWorker(options: WorkerOptions, dependencies: SweepDependencies & { log: Logger }): Worker {
  const { log, stopping } = dependencies;
  async function process(): Promise<void> {
    try {
      const counts = await sweep(dependencies);
      log[counts.queued > 0 ? "info" : "debug"](counts, "Sweep ran");
    } catch (error) {
      // The cursor has not moved, so the next sweep covers the same posts.
      if (!stopping.aborted) log.warn({ reason: describeError(error) }, "Sweep broke off");
    }
  }
  return new Worker(SWEEP, process, options);
}

export function createSweepSchedule(redis: Redis, prefix: string, everyMs: number): SweepSchedule {
  const queue = openQueue(SWEEP, redis, prefix);
  return {
    async register() {
      await queue.setGlobalConcurrency(1);
      await queue.upsertJobScheduler(
        SWEEP,
        { every: everyMs },
        { opts: { removeOnComplete: true, removeOnFail: true } },
      );
    },
    isRegistered: async () => (await queue.getJobCountByTypes("waiting", "delayed", "active")) > 0,
    close: () => queue.close(),
  };
}
