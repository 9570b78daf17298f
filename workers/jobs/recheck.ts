import { type Forum, type ListedPost, QUIET_MS, type Thread } from "../../bot/forum/index.ts";
import type { Intake } from "../../bot/intake/index.ts";
import type { CaseRecord, TopicQueue } from "../../bot/store/index.ts";
import type { WatchedPost, WatchList } from "../store/watch-list.ts";

// A forum's list of new posts shows neither edits nor posts that were approved late. Where there are no webhooks to
// report those, the sweep asks for the posts that matter by their ids.

export type RecheckDependencies = {
  forum: Pick<Forum, "findPosts">;
  store: WatchList;
  queue: TopicQueue;
  intake: Intake;
};

const MAX_IDS_PER_REQUEST = 50;
const MAX_REQUESTS_PER_SWEEP = 2;
const MAX_POSTS_PER_TOPIC = 10;

/** The first post, and the latest ones of the people who have a case, until the topic has been quiet for a week. */
export function selectPostsToWatch({ id: topicId, posts }: Thread, cases: readonly CaseRecord[]): WatchedPost[] {
  const authors = new Set(cases.map(({ author }) => author));
  const until = (posts.at(-1)?.updatedAt ?? 0) + QUIET_MS;
  const latest = posts.filter(({ number, kind, author }) => number > 1 && kind === "regular" && authors.has(author));
  return [...posts.slice(0, 1), ...latest.slice(-MAX_POSTS_PER_TOPIC)].map(({ id, updatedAt }) => {
    return { id, seen: { topicId, updatedAt }, checkedAt: Date.now(), until };
  });
}

/** The newest ids above `after` that a sweep's pages left out. */
export function selectSkippedIds(listed: ReadonlySet<number>, after: number, newest: number): WatchedPost[] {
  const skipped: WatchedPost[] = [];
  for (let id = newest - 1; id > after && skipped.length < MAX_IDS_PER_REQUEST; id--) {
    if (!listed.has(id)) skipped.push({ id, seen: null, checkedAt: Date.now(), until: Date.now() + QUIET_MS });
  }
  return skipped;
}

/** Asks for the watched posts that were checked longest ago, and returns how many of them caused a job. */
export async function recheck(dependencies: RecheckDependencies): Promise<number> {
  const { forum, store } = dependencies;
  const all = await store.listWatched();
  const now = Date.now();
  await store.unwatch(all.filter(({ until }) => until <= now).map(({ id }) => id));
  const due = all.filter(({ until }) => until > now).sort((a, b) => a.checkedAt - b.checkedAt);

  let queued = 0;
  for (let request = 0; request < MAX_REQUESTS_PER_SWEEP && due.length > 0; request++) {
    const asked = due.splice(0, MAX_IDS_PER_REQUEST);
    const posts = (await forum.findPosts?.(asked.map(({ id }) => id))) ?? [];
    const found = new Map(posts.map((post) => [post.id, post]));
    const changed = asked.filter(({ id, seen }) => found.get(id)?.updatedAt !== seen?.updatedAt);
    await store.watch(asked.map((watched) => ({ ...watched, checkedAt: now })));
    for (const watched of changed) if (await queueChangedPost(watched, found.get(watched.id), dependencies)) queued++;
  }
  return queued;
}

/** An edited post leaves the watch list until its job adds it again. A removed one stays, in case it is restored. */
async function queueChangedPost(
  watched: WatchedPost,
  current: ListedPost | undefined,
  { store, queue, intake }: RecheckDependencies,
): Promise<boolean> {
  await (current ? store.unwatch([watched.id]) : store.watch([{ ...watched, seen: null }]));
  if (!watched.seen) return current !== undefined && intake(current, { wake: true });
  await queue.add(watched.seen.topicId, { wake: true });
  return true;
}
