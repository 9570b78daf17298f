import type { Forum, Notice, Thread } from "../../bot/forum/index.ts";
import type { TopicRecord } from "../../bot/store/index.ts";
import { expectThread } from "./expected-thread.ts";

/** A read that began before its job. `record` counts as loaded before it, as a claim requires. */
export type EarlyRead = { expected: Thread; thread: Promise<Thread | null>; record: TopicRecord };

/** Reads a new topic while its job is still on its way through the queue. */
export type EarlyReads = {
  /** To be told of every webhook that queues a topic. */
  begin(notice: Notice): void;
  /** Undefined unless the read is this topic's, and the job may rely on it. `edits` counts the topic's so far. */
  take(record: TopicRecord, edits: number): EarlyRead | undefined;
  /** No read begins while this job runs, since the next one may have to wait its turn. */
  skipDuring(job: Promise<unknown>): void;
};

/** An unused read wastes a forum request. Mostly another process took the job, and will take the next ones too. */
const PAUSE_MS = 3_600_000;

/** A new post that another process hears of while the job waits is left to the sweep. `maxAgeMs` keeps that rare. */
export function createEarlyReads(forum: Pick<Forum, "readThread">, maxAgeMs: number): EarlyReads {
  let pending: (Omit<EarlyRead, "record"> & { at: number }) | undefined;
  let newestTopicId = 0;
  let runningJobs = 0;
  let pausedUntil = 0;

  function giveUp(): undefined {
    pending = undefined;
    pausedUntil = performance.now() + PAUSE_MS;
  }

  return {
    begin(notice) {
      const at = performance.now();
      const expected = expectThread(notice);
      const isNew = notice.topicId > newestTopicId;
      if (isNew) newestTopicId = notice.topicId;
      if (pending && (at - pending.at > maxAgeMs || (!expected && notice.topicId === pending.expected.id))) giveUp();
      if (!expected || !isNew || pending || runningJobs > 0 || at < pausedUntil) return;

      pending = { expected, thread: forum.readThread(expected.id), at };
      // The job that takes the read reports its error.
      pending.thread.catch(() => {});
    },

    take(record, edits) {
      if (pending?.expected.id !== record.topicId) return undefined;
      const { expected, thread, at } = pending;
      const age = Math.ceil(performance.now() - at);
      if (age > maxAgeMs || edits > 0 || !isBlank(record)) return giveUp();
      pending = undefined;
      return { expected, thread, record: { ...record, loadedAt: record.loadedAt - age } };
    },

    skipDuring(job) {
      const end = (): void => void runningJobs--;
      runningJobs++;
      job.then(end, end);
    },
  };
}

/** Anything else may have been written since the read began. */
function isBlank({ claims, outcome, reanalysis }: TopicRecord): boolean {
  return outcome === null && reanalysis === null && Object.keys(claims).length === 0;
}
