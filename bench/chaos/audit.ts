import { readMarker } from "../../bot/converse/index.ts";
import { splitMarker } from "../../bot/forum/discourse/index.ts";
import type { Post } from "../../bot/forum/index.ts";
import type { PracticeForum } from "../../practice-forum/index.ts";
import type { DueReply } from "./crowd.ts";

export type Audit = { missing: number; doubled: number; misplaced: number };

/** Counts on the forum alone. A reply is in its place if it sits under a post that deserves one, and names its case. */
export function audit(forum: PracticeForum, dueReplies: DueReply[]): Audit {
  const places = new Map(
    dueReplies.map(({ post, caseId }) => [`${post.topicId}/${post.number}`, { caseId, replies: 0 }]),
  );
  let misplaced = 0;
  for (const reply of forum.posts({ author: forum.botUsername })) {
    const place = places.get(`${reply.topicId}/${reply.replyTo ?? 1}`);
    const marker = readMarker({ ...splitMarker(reply.raw), author: reply.author } as Post, { botName: reply.author });
    if (place && place.caseId === marker?.case) place.replies++;
    else misplaced++;
  }
  const counts = [...places.values()].map(({ replies }) => replies);
  return {
    missing: counts.filter((count) => count === 0).length,
    doubled: counts.filter((count) => count > 1).length,
    misplaced,
  };
}
