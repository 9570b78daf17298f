// A forum's list of new posts announces neither edits, deletions nor posts that were approved late, and a webhook may
// be lost. So the posts that matter are watched: the sweep compares each with what the last job saw of it.
import { createHash } from "node:crypto";
import {
  type Forum,
  isByBot,
  isInScope,
  type ListedPost,
  type Post,
  QUIET_MS,
  type Scope,
  type Thread,
} from "../../bot/forum/index.ts";
import type { Intake } from "../../bot/intake/index.ts";
import type { CaseRecord } from "../../bot/store/index.ts";
import { RECORD_TTL_MS } from "../store/record-scripts.ts";
import type { WatchedPost, WatchList } from "../store/watch-list.ts";
import type { RedisTopicQueue } from "./queue.ts";

export type RecheckDependencies = {
  forum: Pick<Forum, "findPosts">;
  store: WatchList;
  queue: Pick<RedisTopicQueue, "addLast">;
  intake: Intake;
  settings: Scope;
};

const MAX_SKIPPED_IDS = 50;
const MAX_REQUESTS_PER_SWEEP = 2;

/** The posts whose words the bot may have quoted or kept, and its own while a moderator has a quote to remove. */
export function selectPostsToWatch(thread: Thread, cases: readonly CaseRecord[], scope: Scope): WatchedPost[] {
  const authors = new Set(cases.flatMap(({ author, feedback }) => [author, ...feedback.map(({ by }) => by)]));
  const hasQuote = cases.some(({ attention }) => attention?.why === "quote-remains");
  const matters = (post: Post): boolean =>
    post.number === 1 || (isByBot(post, scope) ? hasQuote : post.kind !== "action" && authors.has(post.author));
  const activeAt = thread.posts.reduce((latest, { updatedAt }) => Math.max(latest, updatedAt), 0);
  return thread.posts
    .filter((post) => matters(post) && !post.hidden && !post.deleted)
    .map(({ id, text }) => {
      const digest = toDigest({ ...thread, topicId: thread.id }, text, scope);
      return { id, topicId: thread.id, digest, solved: thread.solution !== null, activeAt };
    });
}

/** The newest ids above the cursor that a sweep's pages left out. */
export function selectSkippedIds(
  listed: ReadonlyMap<number, ListedPost>,
  cursor: number | null,
  newest: number,
): WatchedPost[] {
  const after = cursor ?? findLowestId(listed);
  const skipped: WatchedPost[] = [];
  for (let id = newest - 1; id > after && skipped.length < MAX_SKIPPED_IDS; id--) {
    if (!listed.has(id)) skipped.push({ id, topicId: null, digest: null, solved: false, activeAt: Date.now() });
  }
  return skipped;
}

/**
 * Checks the posts that are due, and returns how many of them caused a job. Those within the pages that the sweep has
 * `listed` cost no request.
 */
export async function recheck(
  due: readonly WatchedPost[],
  listed: ReadonlyMap<number, ListedPost>,
  dependencies: RecheckDependencies,
): Promise<number> {
  const { forum, store } = dependencies;
  await store.unwatch(due.filter(hasExpired));
  // The backlog's posts come last, since there can be thousands, and few of them ever change.
  const watched = due.filter((post) => !hasExpired(post)).sort((a, b) => Number("keptAt" in a) - Number("keptAt" in b));

  const found = new Map<number, ListedPost | null>(listed);
  const lowestListed = findLowestId(listed);
  const isChecked = ({ id }: WatchedPost): boolean => id >= lowestListed || found.has(id);
  for (let request = 0; request < MAX_REQUESTS_PER_SWEEP && !watched.every(isChecked); request++) {
    const ids = watched.filter((post) => !isChecked(post)).map(({ id }) => id);
    for (const [id, post] of await forum.findPosts(ids)) found.set(id, post);
  }

  let queued = 0;
  const checked = watched.filter(isChecked);
  for (const post of checked) if (await queueIfChanged(post, found.get(post.id) ?? null, dependencies)) queued++;
  await store.postpone(checked.filter(({ id, topicId }) => topicId !== null || !found.get(id)));
  return queued;
}

/**
 * The list never shows a whisper or an unlisted topic, though a job can read them. They differ at every check, and so
 * are checked by a job.
 */
async function queueIfChanged(
  watched: WatchedPost,
  current: ListedPost | null,
  { store, queue, intake, settings }: RecheckDependencies,
): Promise<boolean> {
  if (watched.topicId === null) {
    if (!current) return false;
    const isQueued = await intake(current, { wake: true });
    await store.unwatch([watched]);
    return isQueued;
  }
  const digest = current && toDigest(current, current.post?.text ?? "", settings);
  const solved = current?.solved ?? false;
  if (digest === watched.digest && (watched.solved || !solved)) return false;
  await queue.addLast(watched.topicId);
  await store.watch([{ ...watched, digest, solved }]);
  return true;
}

function toDigest(
  topic: Pick<ListedPost, "topicId" | "title" | "categoryId" | "private">,
  text: string,
  scope: Scope,
): string | null {
  // A job may be able to read a private topic, which the list never shows.
  if (topic.private) return null;
  const seen = JSON.stringify([topic.topicId, topic.title, isInScope(topic, scope), text]);
  return createHash("sha256").update(seen).digest("base64url").slice(0, 16);
}

function hasExpired({ topicId, activeAt, keptAt = activeAt }: WatchedPost): boolean {
  return Date.now() - keptAt > (topicId === null ? QUIET_MS : RECORD_TTL_MS);
}

function findLowestId(listed: ReadonlyMap<number, ListedPost>): number {
  return [...listed.keys()].reduce((lowest, id) => Math.min(lowest, id), Infinity);
}
