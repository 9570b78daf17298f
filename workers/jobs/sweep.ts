import { Worker, type WorkerOptions } from "bullmq";
import type { Redis } from "ioredis";
import { type Forum, ForumError, isByBot, type ListedPost, QUIET_MS, type Scope } from "../../bot/forum/index.ts";
import { describeError, type Logger } from "../../bot/monitor/index.ts";
import type { TopicRecord } from "../../bot/store/index.ts";
import { retryForum } from "../retry.ts";
import { defineScript } from "../store/script.ts";
import type { RedisStore } from "../store/store.ts";
import type { Timing } from "../timing.ts";
import { openQueue, type RedisTopicQueue } from "./queue.ts";
import { type RecheckDependencies, recheck, selectSkippedIds } from "./recheck.ts";
import { type SendDependencies, sendApproved } from "./send-approved.ts";

export type SweepDependencies = RecheckDependencies & {
  forum: Pick<Forum, "listPosts">;
  store: Pick<RedisStore, "isDealtWith" | "load" | "readSweep" | "saveSweep" | "saveSweepError" | "upgrade">;
  queue: Pick<RedisTopicQueue, "isRunning" | "wakeAfterClockStep">;
  timing: Pick<Timing, "backoffMs">;
  /** How long a new post is left to its webhook, which would otherwise cause a second read. */
  graceMs: number;
  stopping: AbortSignal;
};

type SweepSchedule = {
  /** Queues a sweep once in each interval, however many workers ask. */
  addIfDue(): Promise<void>;
  close(): Promise<void>;
};

/** The sweep has its own queue, so that a backlog of topics cannot delay it. */
export const SWEEP_QUEUE = "sweep";

export const LOOK_BACK_MS = 3_600_000;
const FAILED_PAUSE_MS = 15 * 60_000;
const MAX_EMPTY_PAGES = 4;

/**
 * KEYS: when the last sweep was due. ARGV: the interval. Returns 1 to the caller whose turn it is.
 * BullMQ's own schedules go by each worker's clock, and stand still for as long as that has stepped back.
 */
const TAKE_TURN = `
local last, every = tonumber(redis.call('GET', KEYS[1])) or 0, tonumber(ARGV[1])
if now - last < every then return 0 end
redis.call('SET', KEYS[1], string.format('%d', now - last < 2 * every and last + every or now))
return 1
`;

export function createSweepSchedule(redis: Redis, prefix: string, everyMs: number): SweepSchedule {
  const queue = openQueue(SWEEP_QUEUE, redis, prefix);
  const takeTurn = defineScript(redis, TAKE_TURN);
  return {
    async addIfDue() {
      if ((await takeTurn([`${prefix}:sweep-turn`], everyMs)) === 0) return;
      // The fixed id keeps a sweep from being added while another runs.
      await queue.add("sweep", {}, { jobId: "sweep", removeOnComplete: true, removeOnFail: true });
    },
    close: () => queue.close(),
  };
}

export function startSweepWorker(
  options: WorkerOptions,
  dependencies: SweepDependencies & SendDependencies & { log: Logger },
): Worker {
  const { store, queue, log, stopping } = dependencies;
  async function process(): Promise<void> {
    try {
      await store.upgrade();
      await queue.wakeAfterClockStep();
      const counts = await sweep(dependencies);
      log[counts.queued > 0 ? "info" : "debug"](counts, "Sweep ran");
      await sendApproved(dependencies);
    } catch (error) {
      // The cursor has not moved, so the next sweep covers the same posts.
      if (stopping.aborted) return;
      log.warn({ reason: describeError(error) }, "Sweep broke off");
      if (error instanceof ForumError) await store.saveSweepError(error.message);
    }
  }
  return new Worker(SWEEP_QUEUE, process, options);
}

/** Passes to intake each post of the last hour, or since the cursor, that no job has dealt with. */
export async function sweep(dependencies: SweepDependencies): Promise<{ seen: number; queued: number }> {
  const { store, queue, intake, graceMs, settings } = dependencies;
  const cursor = (await store.readSweep())?.cursor ?? null;
  let newest = cursor ?? 0;
  let oldestPostponed = Infinity;
  const counts = { seen: 0, queued: 0 };
  const listed = new Map<number, ListedPost>();
  // Read before the list, which would lack a post that is newer than itself.
  const watched = await store.listDueForCheck();

  for await (const post of listDuePosts(cursor, dependencies)) {
    newest = Math.max(newest, post.id);
    listed.set(post.id, post);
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

  if (cursor === null) {
    for (const post of selectForgotten([...listed.values()], settings))
      if (await intake(post, { wake: false })) counts.queued++;
  }
  counts.queued += await recheck(watched, listed, dependencies);
  if (settings.profile.listsApprovedPostsLate) await store.watch(selectSkippedIds(listed, cursor, newest));

  // The cursor never moves back: an earlier sweep has queued the posts behind it.
  const reached = Math.min(newest, Math.max(oldestPostponed - 1, cursor ?? 0));
  await store.saveSweep({ cursor: reached, at: Date.now(), forum: settings.profile.url });
  return counts;
}

/**
 * If a first sweep finds posts of the bot's, Redis has lost its data. Their topics need their records again, and the
 * posts since the last of them may have had no look. `listed` is newest first.
 */
function selectForgotten(listed: readonly ListedPost[], scope: Scope): ListedPost[] {
  const isOwn = ({ post }: ListedPost): boolean => post !== null && isByBot(post, scope);
  const lastOwn = listed.findIndex(isOwn);
  return listed.filter((post, at) => {
    const age = Date.now() - post.createdAt;
    return age >= LOOK_BACK_MS && age < QUIET_MS && (at < lastOwn || isOwn(post));
  });
}

/** A job that could not read its topic marks no post as dealt with, so every sweep would queue that topic again. */
function hasJustFailed({ outcome }: TopicRecord): boolean {
  const hasFailed = outcome?.status === "failed" || outcome?.status === "gone";
  return hasFailed && Math.abs(Date.now() - outcome.at) < FAILED_PAUSE_MS;
}

/** The latest posts, newest first, to the end of the page on which they stop being due. A first sweep lists a week. */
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
    if (last && (cursor === null ? now - last.createdAt >= QUIET_MS : !isDue(last))) return;
    emptyPages = last ? 0 : emptyPages + 1;
    page = next;
    // A forum that pages by ranges of ids gives an empty page for a range with no public post, though more may follow.
  } while (page !== null && (emptyPages < MAX_EMPTY_PAGES || page > (cursor ?? Infinity)));
}
