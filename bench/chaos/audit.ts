import type { Redis } from "ioredis";
import { readMarker } from "../../bot/converse/index.ts";
import { splitMarker } from "../../bot/forum/discourse/index.ts";
import type { Post } from "../../bot/forum/index.ts";
import type { PracticeForum } from "../../practice-forum/index.ts";
import { readAllText } from "../../test/support/redis-text.ts";
import { createStore, DEFAULT_TIMING } from "../../workers/index.ts";
import { type Expected, PRIVATE_NAME } from "./crowd.ts";

/** `quoted`: withdrawn names that a public reply still shows. */
export type ForumAudit = { missing: number; doubled: number; misplaced: number; quoted: number };

/** `kept`: withdrawn names that Redis still holds. `unlisted`: handovers that are not in the Inbox. */
export type RedisAudit = { kept: number; unlisted: number };

/** Counts on the forum alone. A reply is in its place if it sits under a post that deserves one, and names its case. */
export function auditForum(forum: PracticeForum, { dueReplies, withdrawn, hiddenTopics }: Expected): ForumAudit {
  const places = new Map(
    dueReplies.map(({ post, caseId }) => [`${post.topicId}/${post.number}`, { caseId, replies: 0 }]),
  );
  const replies = forum.posts({ author: forum.botUsername });
  let misplaced = 0;
  for (const reply of replies) {
    const place = places.get(`${reply.topicId}/${reply.replyTo ?? 1}`);
    const marker = readMarker({ ...splitMarker(reply.raw), author: reply.author } as Post, { botName: reply.author });
    if (place && place.caseId === marker?.case) place.replies++;
    else misplaced++;
  }
  const counts = [...places.values()].map(({ replies }) => replies);
  const shown = replies.flatMap(({ topicId, raw }) => (hiddenTopics.has(topicId) ? [] : raw));
  return {
    missing: counts.filter((count) => count === 0).length,
    doubled: counts.filter((count) => count > 1).length,
    misplaced,
    quoted: countWithdrawn(shown, withdrawn),
  };
}

export async function auditRedis(
  redis: Redis,
  prefix: string,
  { withdrawn, handovers }: Expected,
): Promise<RedisAudit> {
  const store = createStore(redis, { prefix, repliesPerHour: 0, timing: DEFAULT_TIMING });
  const inbox = await store.listCases({ need: "handover" }, { offset: 0, limit: Number.MAX_SAFE_INTEGER });
  const listed = new Set(inbox.cases.map((supportCase) => supportCase.case));
  return {
    kept: countWithdrawn([...(await readAllText(redis, prefix)).values()], withdrawn),
    unlisted: handovers.filter((caseId) => !listed.has(caseId)).length,
  };
}

function countWithdrawn(texts: string[], withdrawn: ReadonlySet<string>): number {
  const names = texts.flatMap((text) => text.match(PRIVATE_NAME) ?? []);
  return new Set(names.filter((name) => withdrawn.has(name))).size;
}
