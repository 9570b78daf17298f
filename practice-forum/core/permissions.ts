import type { Post, Topic, User } from "./model.ts";
import { findCategory } from "./site.ts";

/** An anonymous visitor is null. */
export type Viewer = User | null;

const EDIT_WINDOW_MS = 24 * 3_600_000;

export function canSeeTopic(viewer: Viewer, topic: Topic): boolean {
  if (topic.participants && !(viewer && topic.participants.includes(viewer.username))) return false;
  if (viewer?.staff) return true;
  return topic.posts[0].deletedAt === null && !findCategory(topic.categoryId)?.staffOnly;
}

export function canSeePost(viewer: Viewer, post: Post): boolean {
  return viewer?.staff === true || (post.type !== "whisper" && post.deletedAt === null);
}

/** A hidden post keeps its place in the topic, but only staff and its author get its text. */
export function canReadText(viewer: Viewer, post: Post): boolean {
  return !post.hidden || viewer?.staff === true || viewer?.username === post.author;
}

export function visiblePosts(viewer: Viewer, topic: Topic): Post[] {
  return topic.posts.filter((post) => canSeePost(viewer, post));
}

export function canReply(viewer: Viewer, topic: Topic): boolean {
  if (!viewer || !canSeeTopic(viewer, topic) || topic.posts[0].deletedAt !== null) return false;
  return !topic.closed || viewer.staff;
}

export function isPastEditWindow(user: User, post: Post): boolean {
  return !user.staff && Date.now() - post.createdAt > EDIT_WINDOW_MS;
}

export function canEdit(viewer: Viewer, post: Post): boolean {
  if (!viewer) return false;
  if (viewer.staff) return true;
  const isGone = post.deletedAt !== null || post.withdrawnRaw !== null;
  return viewer.username === post.author && !isGone && !isPastEditWindow(viewer, post);
}
