import { splitMarker } from "../../bot/forum/discourse/index.ts";
import type { Post, PracticeForum } from "../../practice-forum/index.ts";

export type Audit = { missing: number; doubled: number; misplaced: number };

/** Counts on the forum alone. A reply is in its place if it sits under a post that deserves one, and names that post. */
export function audit(forum: PracticeForum, deserving: Post[]): Audit {
  const places = new Map(deserving.map((post) => [`${post.topicId}/${post.number}`, { id: post.id, replies: 0 }]));
  let misplaced = 0;
  for (const reply of forum.posts({ author: forum.botUsername })) {
    const place = places.get(`${reply.topicId}/${reply.replyTo ?? 1}`);
    const marker = JSON.parse(Buffer.from(splitMarker(reply.raw).marker ?? "", "base64url").toString());
    if (place && place.id === marker.case) place.replies++;
    else misplaced++;
  }
  const counts = [...places.values()].map(({ replies }) => replies);
  return {
    missing: counts.filter((count) => count === 0).length,
    doubled: counts.filter((count) => count > 1).length,
    misplaced,
  };
}
