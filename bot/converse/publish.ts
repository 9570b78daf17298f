import type { Post } from "../forum/index.ts";
import { type Case, hashUpTo, postsUpTo } from "./cases.ts";
import { isStanding } from "./history.ts";
import { completeMarker, hashText } from "./marker.ts";
import { postReply } from "./outbox.ts";
import { markSuperseded } from "./revise.ts";
import type { Desk } from "./topic.ts";

/** Posts a case's last whispered answer anew, in public, with any changes that a moderator has made to it. */
export function publishWhisper(one: Case, post: Post, desk: Desk): "published" | "published-before" | "no-whisper" {
  const whisper = one.replies.findLast((reply) => reply.whisper && reply.state !== "gone");
  const answers = whisper && postsUpTo(one, whisper.readTo).at(-1);
  if (!whisper || !answers || !isStanding(whisper) || whisper.marker?.kind === "superseded") return "no-whisper";
  const { text, readTo } = whisper;
  const copy = one.replies.findLast((reply) => !reply.whisper && reply.readTo >= readTo);
  if (copy?.key.endsWith(`-${post.id}`)) return "published";
  if (copy && (copy.state !== "own" || copy.readTo > readTo || hashText(copy.text) === hashText(text)))
    return "published-before";

  const marker = completeMarker({
    ...{ kind: "answer", key: "", case: one.id, evidence: hashUpTo(one, readTo), findings: [], requests: [] },
    revision: desk.knowledge.revision,
    ...whisper.marker,
    adopted: whisper.state === "edited",
    command: { name: "publish", post: post.id },
  });
  const earlier = one.replies.filter((reply) => !reply.whisper);
  postReply(one, { kind: "asked", post: readTo, by: String(post.id) }, { text, marker, answers }, false, desk);
  // Publishing is the moment at which the public learns of a change, so its earlier replies are marked only now.
  if (whisper.marker)
    markSuperseded(earlier, marker.findings, { ...desk, settings: { ...desk.settings, mode: "reply" } });
  return "published";
}
