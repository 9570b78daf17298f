import type { Post } from "../../forum/index.ts";
import { createReply } from "../case/writes.ts";
import { type Case, hashUpTo, isStale, postsUpTo } from "../history/cases.ts";
import { shortHash } from "../history/hash.ts";
import { formatKey } from "../history/keys.ts";
import { completeMarker } from "../history/marker.ts";
import { isStanding } from "../history/replies.ts";
import type { Topic } from "../history/topic.ts";
import type { Write } from "../types.ts";

/** Posts a case's last whispered answer in public, with any changes that a moderator has made to it. */
export function publishWhisper(supportCase: Case, post: Post, topic: Topic): { phrase: string; writes?: Write[] } {
  const whispers = supportCase.replies.filter((reply) => reply.whisper && reply.state !== "gone");
  const whisper = whispers.at(-1);
  const meant = whispers.find((reply) => reply.post?.number === post.replyTo);
  if (meant && meant !== whisper) return { phrase: "publish-outdated" };
  // Staff have not seen a whisper that came after their command, or that is about to follow an edit.
  const isChanging =
    whisper?.state === "own" && whisper.marker && supportCase.recorded && isStale(whisper.marker, supportCase);
  if (isChanging || (whisper?.post?.number ?? 0) > post.number) return { phrase: "publish-unseen" };
  const answers = whisper && postsUpTo(supportCase, whisper.readTo).at(-1);
  if (!whisper || !answers || !isStanding(whisper) || whisper.marker?.kind === "superseded")
    return { phrase: "no-whisper" };
  const { text, readTo } = whisper;
  const copy = supportCase.replies.findLast((reply) => !reply.whisper && reply.readTo >= readTo);
  if (copy?.key.endsWith(`-${post.id}`)) return { phrase: "published" };
  if (copy && (copy.state !== "own" || copy.readTo > readTo || copy.hash === shortHash(text)))
    return { phrase: "published-before" };

  const marker = completeMarker({
    case: supportCase.id,
    ...whisper.marker,
    evidence: whisper.marker?.evidence || hashUpTo(supportCase, readTo),
    read: whisper.marker?.read ?? { to: readTo, posts: postsUpTo(supportCase, readTo).length, output: false },
    adopted: whisper.state === "edited",
    command: { post: post.id },
  });
  const key = formatKey({ kind: "asked", post: readTo, by: String(post.id) });
  return { phrase: "published", writes: [createReply(key, { text, marker, answers }, false, topic)] };
}
