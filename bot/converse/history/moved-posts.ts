import { isByBot, type Post, type Scope, type Thread } from "../../forum/index.ts";
import { hashText, readMarker } from "./marker.ts";

/**
 * A forum moves replies with their ids, but copies a topic's first post under a new one. This gives each such copy
 * its old id back, so that the markers that came with it fit again. `copied` holds those ids.
 */
export function restoreIds<T extends Thread>(thread: T, scope: Scope): { thread: T; copied: Set<number> } {
  const present = new Set(thread.posts.map(({ id }) => id));
  const oldIds = new Map<Post, number>();
  for (const own of thread.posts) {
    const id = readMarker(own, scope)?.case;
    const copy = id && !present.has(id) ? findCopy(own, thread.posts, scope) : undefined;
    if (!id || !copy || oldIds.has(copy)) continue;
    oldIds.set(copy, id);
    present.add(id);
  }
  const posts = thread.posts.map((post) => (oldIds.has(post) ? { ...post, id: oldIds.get(post) } : post));
  return { thread: { ...thread, posts }, copied: new Set(oldIds.values()) };
}

/** The authors whose posts came into this topic together with a post of the bot's. Null if that post was not moved. */
export function findMovedWith(own: Post, thread: Thread, scope: Scope): Set<string> | null {
  const writtenIn = readMarker(own, scope)?.topic;
  const copy = findCopy(own, thread.posts, scope);
  // A marker of format 1 names no topic, so only a copy shows that it was moved.
  if (writtenIn ? writtenIn === thread.id : !copy) return null;
  const moved = copy ? thread.posts.filter(({ id, number }) => number >= copy.number && id <= copy.id) : [];
  return new Set(moved.map(({ author }) => author));
}

/** A copy was written before a post that it was moved with, and yet has a higher id. */
function findCopy(own: Post, posts: readonly Post[], scope: Scope): Post | undefined {
  const isCopy = (post: Post): boolean =>
    post.number < own.number && post.id > own.id && post.createdAt <= own.createdAt;
  return posts.findLast((post) => isCopy(post) && post.kind === "regular" && !isByBot(post, scope));
}

/** Identifies a post in any topic, whatever its id there. */
export function fingerprint({ author, createdAt, text }: Pick<Post, "author" | "createdAt" | "text">): string {
  return hashText(`${author} ${createdAt} ${text}`);
}

/** The names under which another topic may have recorded a mute or a withdrawal for a case that is now here. */
export function listFingerprints({ posts }: Thread): string[] {
  const firstPosts = new Map(
    posts.flatMap((post) => (post.kind === "regular" ? [[post.author, post] as const] : [])).reverse(),
  );
  return [...firstPosts.values()].map(fingerprint);
}
