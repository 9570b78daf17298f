import type { Post, Thread } from "../../forum/index.ts";
import { hashText } from "./hash.ts";

/**
 * When a forum moves posts to another topic, replies keep their ids, but the first post is copied under a new one.
 * This gives each such copy its old id back, so that the markers that came with it fit again. `markers` are by the
 * number of their post, and `copied` holds the restored ids.
 */
export function restoreIds(
  thread: Thread,
  markers: ReadonlyMap<number, { case: number | null }>,
): { thread: Thread; copied: Set<number> } {
  const present = new Set(thread.posts.map(({ id }) => id));
  const oldIds = new Map<Post, number>();
  for (const botPost of thread.posts) {
    const id = markers.get(botPost.number)?.case;
    const copy = id && !present.has(id) ? findCopiedOpener(botPost, thread) : undefined;
    if (!id || !copy || oldIds.has(copy)) continue;
    oldIds.set(copy, id);
    present.add(id);
  }
  const posts = thread.posts.map((post) => (oldIds.has(post) ? { ...post, id: oldIds.get(post) as number } : post));
  return { thread: { ...thread, posts }, copied: new Set(oldIds.values()) };
}

/** The authors whose posts were moved into this topic together with a post of the bot's. */
export function listMovedAuthors(botPost: Post, thread: Thread): Set<string> {
  const copy = findCopiedOpener(botPost, thread);
  const moved = copy ? thread.posts.filter(({ id, number }) => number >= copy.number && id <= copy.id) : [];
  return new Set(moved.map(({ author }) => author));
}

/** The copy gets a new id but keeps its time, so it stands above the bot's post, is older, and has a higher id. */
export function findCopiedOpener(botPost: Post, { posts }: Thread): Post | undefined {
  const isCopy = (post: Post): boolean =>
    post.number < botPost.number && post.id > botPost.id && post.createdAt <= botPost.createdAt;
  return posts.findLast((post) => isCopy(post) && post.kind === "regular" && post.author !== botPost.author);
}

/** Identifies a post in any topic, whatever its id there. */
export function fingerprint({ author, createdAt, text }: Pick<Post, "author" | "createdAt" | "text">): string {
  return hashText(`${author} ${createdAt} ${text}`);
}

/**
 * The fingerprint of each author's first post. If it was moved here, its old topic may have recorded a mute under it.
 */
export function listFingerprints({ posts }: Thread): string[] {
  const firstPosts = new Map(
    posts.flatMap((post) => (post.kind === "regular" ? [[post.author, post] as const] : [])).reverse(),
  );
  return [...firstPosts.values()].map(fingerprint);
}
