import { setTimeout as sleep } from "node:timers/promises";
import { type Forum, hasFault, type ListedPost, QUIET_MS } from "../bot/forum/index.ts";
import type { Intake } from "../bot/intake/index.ts";
import type { RedisTopicQueue } from "./queue.ts";
import type { RedisStore } from "./store/store.ts";
import type { Timing } from "./timing.ts";

export type SweepDependencies = {
  forum: Pick<Forum, "listPosts">;
  store: Pick<RedisStore, "isDealtWith" | "readSweep" | "saveSweep">;
  queue: Pick<RedisTopicQueue, "isRunning">;
  intake: Intake;
  timing: Pick<Timing, "backoffMs">;
  /** How long a new post is left to its webhook, which would otherwise cause a second read. */
  graceMs: number;
  stopping: AbortSignal;
};

const LOOK_BACK_MS = 3_600_000;
const MAX_EMPTY_PAGES = 4;
const PAGE_TRIES = 5;

/** Passes to intake each post of the last hour, or since the cursor, that no job has dealt with. */
export async function sweep(dependencies: SweepDependencies): Promise<{ seen: number; queued: number }> {
  const { store, queue, intake, graceMs } = dependencies;
  const cursor = (await store.readSweep())?.cursor ?? null;
  let newest = cursor ?? 0;
  let oldestPutOff = Infinity;
  const counts = { seen: 0, queued: 0 };

  for await (const post of listDuePosts(cursor, dependencies)) {
    newest = Math.max(newest, post.id);
    if (!post.due) continue;
    counts.seen++;
    if (await store.isDealtWith(post.topicId, post.id)) continue;
    const isNew = Math.abs(Date.now() - post.createdAt) < graceMs;
    // Queuing now would cost a second read. The post may yet be missed, so the cursor stays behind it.
    if (isNew || (await queue.isRunning(post.topicId))) oldestPutOff = Math.min(oldestPutOff, post.id);
    // A post that an earlier sweep saw is no reason to cut short a back-off.
    else if (await intake(post, { wake: post.id > (cursor ?? 0) })) counts.queued++;
  }

  // Never backwards for a post that an earlier sweep has queued: its job stands.
  const reached = Math.min(newest, Math.max(oldestPutOff - 1, cursor ?? 0));
  await store.saveSweep({ cursor: reached, at: Date.now() });
  return counts;
}

async function* listDuePosts(
  cursor: number | null,
  dependencies: SweepDependencies,
): AsyncGenerator<ListedPost & { due: boolean }> {
  const now = Date.now();
  const isDue = ({ id, createdAt }: ListedPost): boolean =>
    now - createdAt < (cursor !== null && id > cursor ? QUIET_MS : LOOK_BACK_MS);
  let before: number | null = null;
  let emptyPages = 0;
  do {
    dependencies.stopping.throwIfAborted();
    const { posts, next } = await readPage(before, dependencies);
    yield* posts.map((post) => ({ ...post, due: isDue(post) }));
    const last = posts.at(-1);
    if (last && !isDue(last)) return;
    emptyPages = last ? 0 : emptyPages + 1;
    before = next;
  } while (before !== null && (emptyPages < MAX_EMPTY_PAGES || before > (cursor ?? Infinity)));
}

/** Tries again in place: a long sweep that began anew at every fault might never reach its end. */
async function readPage(
  before: number | null,
  { forum, timing, stopping }: SweepDependencies,
): ReturnType<Forum["listPosts"]> {
  for (let tries = 1; ; tries++) {
    try {
      return await forum.listPosts(before);
    } catch (error) {
      if (tries === PAGE_TRIES || !hasFault(error, "unknown", "unavailable", "site-limit")) throw error;
      await sleep(Math.max(error.waitMs, timing.backoffMs * 2 ** (tries - 1)), undefined, { signal: stopping });
    }
  }
}
