import { Worker, type WorkerOptions } from "bullmq";
import type { Redis } from "ioredis";
import { type Forum, ForumError, type ListedPost, QUIET_MS, type Scope } from "../../bot/forum/index.ts";
import { describeError, type Logger } from "../../bot/monitor/index.ts";
import type { TopicRecord } from "../../bot/store/index.ts";
import { retryForum } from "../retry.ts";
import type { RedisStore } from "../store/store.ts";
import type { Timing } from "../timing.ts";
import { openQueue, type RedisTopicQueue } from "./queue.ts";
import { type RecheckDependencies, recheck, selectSkippedIds } from "./recheck.ts";

export type SweepDependencies = RecheckDependencies & {
  forum: Pick<Forum, "listPosts">;
  store: Pick<RedisStore, "isDealtWith" | "load" | "readSweep" | "saveSweep" | "saveSweepError">;
  settings: Pick<Scope, "profile">;
  queue: Pick<RedisTopicQueue, "isRunning">;
  timing: Pick<Timing, "backoffMs">;
  /** How long a new post is left to its webhook, which would otherwise cause a second read. */
  graceMs: number;
  stopping: AbortSignal;
};

type SweepSchedule = {
  /** Sets the interval, and adds the repeating job unless Redis has it. */
  register(): Promise<void>;
  isRegistered(): Promise<boolean>;
  close(): Promise<void>;
};

const LOOK_BACK_MS = 3_600_000;
const FAILED_PAUSE_MS = 15 * 60_000;
const MAX_EMPTY_PAGES = 4;
const SWEEP = "sweep";

/** The sweep has its own queue, so that a backlog of topics cannot delay it. */
export function createSweepSchedule(redis: Redis, prefix: string, everyMs: number): SweepSchedule {
  const queue = openQueue(SWEEP, redis, prefix);
  const template = { opts: { removeOnComplete: true, removeOnFail: true } };
  return {
    async register() {
      await queue.setGlobalConcurrency(1);
      await queue.upsertJobScheduler(SWEEP, { every: everyMs }, template);
    },
    isRegistered: async () => (await queue.getJobCountByTypes("waiting", "delayed", "active")) > 0,
    close: () => queue.close(),
  };
}

export function startSweepWorker(options: WorkerOptions, dependencies: SweepDependencies & { log: Logger }): Worker {
  const { store, log, stopping } = dependencies;
  async function process(): Promise<void> {
    try {
      const counts = await sweep(dependencies);
      log[counts.queued > 0 ? "info" : "debug"](counts, "Sweep ran");
    } catch (error) {
      // The cursor has not moved, so the next sweep covers the same posts.
      if (stopping.aborted) return;
      log.warn({ reason: describeError(error) }, "Sweep broke off");
      if (error instanceof ForumError) await store.saveSweepError(error.message);
    }
  }
  return new Worker(SWEEP, process, options);
}

/** Passes to intake each post of the last hour, or since the cursor, that no job has dealt with. */
export async function sweep(dependencies: SweepDependencies): Promise<{ seen: number; queued: number }> {
  const { forum, store, queue, intake, graceMs, settings } = dependencies;
  const cursor = (await store.readSweep())?.cursor ?? null;
  let newest = cursor ?? 0;
  let oldestPostponed = Infinity;
  const counts = { seen: 0, queued: 0 };
  const listed = new Set<number>();

  for await (const post of listDuePosts(cursor, dependencies)) {
    newest = Math.max(newest, post.id);
    listed.add(post.id);
    if (!post.due) continue;
    counts.seen++;
    if (await store.isDealtWith(post.topicId, post.id)) continue;
    const isUnseen = post.id > (cursor ?? 0);
    if (!isUnseen && hasJustFailed(await store.load(post.topicId))) continue;
    const isNew = Math.abs(Date.now() - post.createdAt) < graceMs;
    // Its webhook or the running job probably covers this post. The cursor stops before it, so the next sweep checks.
    if (isNew || (await queue.isRunning(post.topicId))) oldestPostponed = Math.min(oldestPostponed, post.id);
    // Only a post that is new to the sweep wakes a job that waits for its next try.
    else if (await intake(post, { wake: isUnseen })) counts.queued++;
  }

  if (forum.findPosts) {
    counts.queued += await recheck(dependencies);
    await store.watch(selectSkippedIds(listed, cursor ?? Math.min(...listed), newest));
  }

  // The cursor never moves back: an earlier sweep has queued the posts behind it.
  const reached = Math.min(newest, Math.max(oldestPostponed - 1, cursor ?? 0));
  await store.saveSweep({ cursor: reached, at: Date.now(), forum: settings.profile.url });
  return counts;
}

/** A job that could not read its topic marks no post as dealt with, so every sweep would queue that topic again. */
function hasJustFailed({ outcome }: TopicRecord): boolean {
  const hasFailed = outcome?.status === "failed" || outcome?.status === "gone";
  return hasFailed && Date.now() - outcome.at < FAILED_PAUSE_MS;
}

/** The latest posts, newest first, to the end of the page on which they stop being due for a look. */
async function* listDuePosts(
  cursor: number | null,
  { forum, timing, stopping }: SweepDependencies,
): AsyncGenerator<ListedPost & { due: boolean }> {
  const now = Date.now();
  const isDue = ({ id, createdAt }: ListedPost): boolean =>
    now - createdAt < (cursor !== null && id > cursor ? QUIET_MS : LOOK_BACK_MS);
  let page: number | null = null;
  let emptyPages = 0;
  do {
    // A long sweep that started over at every error might never finish, so the page is retried.
    const { posts, next } = await retryForum(() => forum.listPosts(page), { ...timing, signal: stopping });
    yield* posts.map((post) => ({ ...post, due: isDue(post) }));
    const last = posts.at(-1);
    if (last && !isDue(last)) return;
    emptyPages = last ? 0 : emptyPages + 1;
    page = next;
    // A forum that pages by ranges of ids gives an empty page for a range with no public post, though more may follow.
  } while (page !== null && (emptyPages < MAX_EMPTY_PAGES || page > (cursor ?? Infinity)));
}
