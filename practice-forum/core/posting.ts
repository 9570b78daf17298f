import type { Post, ReplyDraft, Topic, TopicDraft } from "./model.ts";
import { findCategory, findPost, getTopic, type Site } from "./site.ts";

export interface Revision {
  raw: string;
  /** Changing the title along with the first post emits `topic_edited` alone. */
  title?: string | undefined;
}

export function normaliseRaw(raw: string): string {
  return raw.replace(/[\u00a0\u1680\u180e\u2000-\u200b\u2028\u2029\u202f\u205f\u3000]/g, " ").trimEnd();
}

export function openTopic(site: Site, draft: TopicDraft): Post {
  const { title, author, recipients, categoryId = 1 } = draft;
  if (!findCategory(categoryId)) throw new Error(`The practice forum has no category ${categoryId}`);
  const post = storePost(site, site.topics.length + 1, 1, draft);
  const topic: Topic = {
    id: post.topicId,
    title,
    author,
    categoryId: recipients ? null : categoryId,
    participants: recipients ? [author, ...recipients] : null,
    closed: false,
    slowModeSeconds: 0,
    solutionPostId: null,
    highestNumber: 1,
    posts: [post],
  };
  site.topics.push(topic);
  site.events.emit("event", { name: "topic_created", topic });
  site.events.emit("event", { name: "post_created", post });
  return post;
}

export function addReply(site: Site, topic: Topic, draft: ReplyDraft, actionCode: Post["actionCode"] = null): Post {
  topic.highestNumber += 1;
  const post = storePost(site, topic.id, topic.highestNumber, draft);
  const parent = findPost(topic, draft.replyTo);
  post.replyTo = parent?.number ?? null;
  post.actionCode = actionCode;
  if (draft.staffColor) post.type = "staff-color";
  if (draft.whisper || parent?.type === "whisper") post.type = "whisper";
  if (actionCode || draft.smallAction) post.type = "small-action";
  topic.posts.push(post);
  site.events.emit("event", { name: "post_created", post });
  return post;
}

export function revisePost(site: Site, post: Post, revision: Revision): void {
  const topic = getTopic(site, post.topicId);
  const raw = normaliseRaw(revision.raw);
  const title = post.number === 1 ? (revision.title ?? topic.title) : topic.title;
  const isRetitled = title !== topic.title;
  if (raw === post.raw && !isRetitled) return;

  post.raw = raw;
  post.updatedAt = Date.now();
  post.version += 1;
  topic.title = title;
  site.events.emit("event", isRetitled ? { name: "topic_edited", topic } : { name: "post_edited", post });
}

function storePost(site: Site, topicId: number, number: number, draft: ReplyDraft): Post {
  const { author, createdAt = Date.now() } = draft;
  const post: Post = {
    id: site.posts.length + 1,
    topicId,
    number,
    type: "regular",
    author,
    raw: normaliseRaw(draft.raw),
    replyTo: null,
    actionCode: null,
    createdAt,
    updatedAt: createdAt,
    deletedAt: null,
    hidden: false,
    withdrawnRaw: null,
    version: 1,
  };
  site.posts.push(post);
  return post;
}
