import type { Post } from "../../forum/index.ts";
import { newReply, type WantedReply } from "../decide/decision.ts";
import { markSuperseded } from "../decide/revise.ts";
import { type Case, hashUpTo, postsUpTo } from "../history/cases.ts";
import { shortHash } from "../history/hash.ts";
import { completeMarker } from "../history/marker.ts";
import { isStanding } from "../history/replies.ts";
import type { Topic } from "../history/topic.ts";

/** Posts a case's last whispered answer in public, with any changes that a moderator has made to it. */
export function publishWhisper(
  supportCase: Case,
  post: Post,
  topic: Topic,
): { phrase: string; replies: WantedReply[] } {
  const whispers = supportCase.replies.filter((reply) => reply.whisper && reply.state !== "gone");
  const whisper = whispers.at(-1);
  const meant = whispers.find((reply) => reply.post?.number === post.replyTo);
  if (meant && meant !== whisper) return { phrase: "publish-outdated", replies: [] };
  // Staff who wrote the command before the whisper existed have not seen it.
  if (whisper && (whisper.post?.number ?? Infinity) > post.number) return { phrase: "publish-unseen", replies: [] };
  const answers = whisper && postsUpTo(supportCase, whisper.readTo).at(-1);
  if (!whisper || !answers || !isStanding(whisper) || whisper.marker?.kind === "superseded")
    return { phrase: "no-whisper", replies: [] };
  const { text, readTo } = whisper;
  const copy = supportCase.replies.findLast((reply) => !reply.whisper && reply.readTo >= readTo);
  if (copy?.key.endsWith(`-${post.id}`)) return { phrase: "published", replies: [] };
  if (copy && (copy.state !== "own" || copy.readTo > readTo || copy.hash === shortHash(text)))
    return { phrase: "published-before", replies: [] };

  const marker = completeMarker({
    case: supportCase.id,
    evidence: hashUpTo(supportCase, readTo),
    ...whisper.marker,
    adopted: whisper.state === "edited",
    command: { post: post.id },
  });
  const published = newReply({ kind: "asked", post: readTo, by: String(post.id) }, { text, marker, answers }, false);
  // The public learns of a change only now, so the earlier public replies are marked only now.
  const earlier = whisper.marker ? supportCase.replies.filter((reply) => !reply.whisper) : [];
  const marked = markSuperseded(earlier, marker.findings, { ...topic, settings: { ...topic.settings, mode: "reply" } });
  return { phrase: "published", replies: [published, ...marked] };
}
