import { isDeepStrictEqual } from "node:util";
import type { Notice, Post, Thread } from "../../bot/forum/index.ts";
import { SMALL_CHARACTERS } from "../planner/planner.ts";

/** A new topic as its notice shows it. Null if its plan would cost a download or a worker thread. */
export function expectThread(notice: Notice): Thread | null {
  const { change, topicId, title, categoryId, createdAt, post } = notice;
  if (change !== "created" || post?.number !== 1) return null;
  if (post.uploads.length > 0 || post.text.length > SMALL_CHARACTERS) return null;
  return {
    id: topicId,
    title,
    categoryId,
    private: notice.private,
    closed: false,
    archived: false,
    solution: null,
    slowModeMs: 0,
    posts: [{ ...post, createdAt, source: post.text, marker: null, replyTo: null, hidden: false, deleted: false }],
  };
}

export function isAsExpected(thread: Thread | null, expected: Thread): boolean {
  // No notice tells whether the bot may edit a member's post, and it never does.
  const strip = ({ editable, ...post }: Post): Post => post;
  return thread !== null && isDeepStrictEqual({ ...thread, posts: thread.posts.map(strip) }, expected);
}
