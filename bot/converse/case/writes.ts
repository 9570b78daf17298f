/** The posts to create or edit, and a case as it will be once they are written. */
import { createVoice } from "../../reply/index.ts";
import type { Case } from "../history/cases.ts";
import { shortHash } from "../history/hash.ts";
import { originalKey } from "../history/keys.ts";
import type { Marker } from "../history/marker.ts";
import type { Reply } from "../history/replies.ts";
import type { Topic } from "../history/topic.ts";
import type { Create, Edit, Write } from "../types.ts";
import type { Draft } from "./draft.ts";

export function createReply(key: string, { text, marker, answers }: Draft, whisper: boolean, topic: Topic): Create {
  const create = { action: "create" as const, replyTo: answers.number, whisper, text, marker: { ...marker, key } };
  if (!marker.handover || !marker.read) return create;
  const reason = createVoice(marker.language, topic.knowledge).say(`flag-${marker.handover}`);
  return { ...create, flag: { postId: marker.read.to, reason } };
}

/** None if a moderator has changed the reply, or the forum does not allow the edit. */
export function editReply(reply: Reply, text: string, fields: Partial<Marker>): Edit[] {
  const { post, marker, key, state } = reply;
  if (!post || !marker || state !== "own" || post.editable === false) return [];
  return [{ action: "edit", post, text, marker: { ...marker, ...fields, key } }];
}

export function withWrites(supportCase: Case, writes: readonly Write[]): Case {
  const replies = new Map(supportCase.replies.map((reply) => [originalKey(reply.key), reply]));
  for (const write of writes.filter(({ marker }) => marker.kind !== "command")) {
    const { text, marker } = write;
    const content = { key: marker.key, text, marker, hash: shortHash(text), readTo: marker.read?.to ?? 0 };
    const known = replies.get(originalKey(marker.key));
    if (write.action === "create")
      replies.set(originalKey(marker.key), {
        ...content,
        state: "planned",
        post: null,
        whisper: write.whisper,
        replyTo: write.replyTo,
      });
    else if (known?.key === marker.key) replies.set(originalKey(marker.key), { ...known, ...content });
  }
  return { ...supportCase, replies: [...replies.values()] };
}

/** The forum would refuse a second write to one post, so only its last version is sent. */
export function finishWrites(writes: readonly Write[], topic: Topic): Write[] {
  const byKey = new Map<string, Write>();
  for (const write of writes) {
    const { text, marker } = write;
    byKey.set(marker.key, { ...write, ...byKey.get(marker.key), text: lengthen(text, marker, topic), marker });
  }
  return [...byKey.values()];
}

/** A forum refuses a very short post, and its own phrases can be of any length. */
function lengthen(text: string, { language }: Marker, { settings, knowledge }: Topic): string {
  const min = settings.profile.minPostLength;
  const count = (words: string): number => [...words.replace(/[\s*`]/g, "")].length;
  if (count(text) >= min) return text;
  const longer = `${text}\n\n${createVoice(language, knowledge).say("short-answer")}`;
  return longer + ".".repeat(Math.max(0, min - count(longer)));
}
