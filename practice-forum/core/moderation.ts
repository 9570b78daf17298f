import type { HeldPost, Post, Topic } from "./model.ts";
import { addReply, revisePost } from "./posting.ts";
import { getPost, getTopic, getUser, type Site } from "./site.ts";

/** Staff remove a post, and its whole topic if it is the first. When its author deletes it, a stub takes its place. */
export function deletePost(site: Site, post: Post, by: string): void {
  if (post.deletedAt !== null) return;
  if (!getUser(site, by).staff) {
    post.withdrawnRaw ??= post.raw;
    revisePost(site, post, { raw: "(post deleted by author)" });
    site.events.emit("event", { name: "post_destroyed", post });
    return;
  }
  // Discourse builds these payloads before it deletes, so their `deleted_at` is null.
  site.events.emit("event", { name: "post_destroyed", post });
  if (post.number === 1) site.events.emit("event", { name: "topic_destroyed", topic: getTopic(site, post.topicId) });
  post.deletedAt = Date.now();
}

export function recoverPost(site: Site, post: Post): void {
  const { deletedAt, withdrawnRaw } = post;
  if (deletedAt === null && withdrawnRaw === null) return;
  post.deletedAt = null;
  post.withdrawnRaw = null;
  if (withdrawnRaw !== null) revisePost(site, post, { raw: withdrawnRaw });
  site.events.emit("event", { name: "post_recovered", post });
  if (post.number === 1 && deletedAt !== null) {
    site.events.emit("event", { name: "topic_recovered", topic: getTopic(site, post.topicId) });
  }
}

/** As on Discourse, the change leaves a small-action post in the topic. */
export function setClosed(site: Site, topic: Topic, closed: boolean): void {
  if (topic.closed === closed) return;
  topic.closed = closed;
  addReply(site, topic, { raw: "", author: "moderator" }, closed ? "closed.enabled" : "closed.disabled");
  site.events.emit("event", { name: "topic_closed_status_updated", topic });
}

/** Turns a topic into a private message among those who have written in it. */
export function makePrivate(site: Site, topic: Topic): void {
  topic.participants = [...new Set(topic.posts.map(({ author }) => author))];
  topic.categoryId = null;
  site.events.emit("event", { name: "topic_edited", topic });
}

/**
 * Replies keep their ids and get new numbers. A first post stays, and a copy of it moves.
 * A topic that has given up all its posts is closed. Gives the posts as they now stand in `target`.
 */
export function movePosts(site: Site, posts: Post[], target: Topic): Post[] {
  const source = getTopic(site, posts[0]?.topicId ?? 0);
  if (source === target || posts.some((post) => post.topicId !== source.id)) {
    throw new Error("Posts move from one topic to another");
  }
  const ordered = posts.toSorted((a, b) => a.number - b.number);
  const isMerge = source.posts.every((post) => ordered.includes(post) || post.type === "small-action");
  const numbers = new Map<number | null, number>(
    ordered.map((post, index) => [post.number, target.highestNumber + index + 1]),
  );
  const moved = ordered.map((post) => {
    if (post.number === 1)
      return addReply(site, target, { author: post.author, raw: post.raw, createdAt: post.createdAt });
    source.posts.splice(source.posts.indexOf(post), 1);
    target.highestNumber += 1;
    target.posts.push(post);
    return Object.assign(post, {
      topicId: target.id,
      number: target.highestNumber,
      replyTo: numbers.get(post.replyTo) ?? null,
    });
  });
  addReply(site, source, { raw: "Posts were moved to another topic.", author: "moderator", smallAction: true });
  if (isMerge) setClosed(site, source, true);
  return moved;
}

export function acceptSolution(site: Site, post: Post): void {
  getTopic(site, post.topicId).solutionPostId = post.id;
  site.events.emit("event", { name: "accepted_solution", post });
}

export function withdrawSolution(site: Site, topic: Topic): void {
  if (topic.solutionPostId === null) return;
  const post = getPost(site, topic.solutionPostId);
  topic.solutionPostId = null;
  site.events.emit("event", { name: "unaccepted_solution", post });
}

export function holdPost(site: Site, draft: HeldPost["draft"]): HeldPost {
  site.lastHeldId += 1;
  const held = { id: site.lastHeldId, draft };
  site.held.set(held.id, held);
  return held;
}

export function rejectHeldPost(site: Site, id: number): void {
  if (!site.held.delete(id)) throw new Error(`The practice forum holds no post ${id} for approval`);
}
