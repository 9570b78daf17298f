import { isDeepStrictEqual } from "node:util";
import { createVoice } from "../reply/index.ts";
import type { CaseOutcome } from "../store/index.ts";
import type { TopicContext } from "./assess/reader.ts";
import type { Decision, WantedReply } from "./decide/decision.ts";
import { describeCase } from "./decide/state.ts";
import type { Case } from "./history/cases.ts";
import type { Topic } from "./history/topic.ts";
import type { Write } from "./types.ts";

/** The posts to create or edit, so that the forum shows what was decided. */
export function listWrites(decisions: readonly Decision[], topic: Topic): Write[] {
  const writes = new Map<string, Write>();
  for (const { replies, answer } of decisions) {
    for (const reply of replies) {
      const { key, text, marker } = reply;
      // The forum would refuse a second write to one post, so only its last version is sent.
      writes.set(key, { ...(writes.get(key) ?? toWrite(reply, topic)), text, marker });
    }
    if (answer) writes.set(answer.marker.key, { ...answer, needsPrevious: replies.length > 0 });
  }
  return [...writes.values()].map((write) => ({ ...write, text: lengthen(write, topic) }));
}

function toWrite({ text, marker, post, replyTo, whisper, needsPrevious }: WantedReply, topic: Topic): Write {
  if (post) return { action: "edit", post, text, marker, needsPrevious };
  const create = { action: "create" as const, replyTo, whisper, text, marker, needsPrevious };
  const approved = marker.approved && marker.case === topic.record.approved;
  if (!marker.handover || marker.kind !== "answer" || !marker.read) return { ...create, approved };
  const reason = createVoice(marker.language, topic.knowledge).say(`flag-${marker.handover}`);
  return { ...create, approved, flag: { postId: marker.read.to, reason } };
}

/** A forum refuses a very short post, and its own phrases can be of any length. */
function lengthen({ text, marker }: Write, { settings, knowledge }: Topic): string {
  const min = settings.profile.minPostLength;
  const count = (words: string): number => [...words.replace(/[\s*`]/g, "")].length;
  if (count(text) >= min) return text;
  const longer = `${text}\n\n${createVoice(marker.language, knowledge).say("short-answer")}`;
  return longer + ".".repeat(Math.max(0, min - count(longer)));
}

/** What to record of each case that was handled, or whose reply or state changed. */
export function listOutcomes(context: TopicContext, writes: readonly Write[]): CaseOutcome[] {
  const written = new Set(writes.map(({ marker }) => marker.key));
  return context.cases.flatMap((supportCase) => {
    if (!supportCase.outcome && !supportCase.recorded && supportCase.replies.length === 0 && !supportCase.isOpener)
      return [];
    const outcome = describeCase(supportCase, context);
    const isWritten = supportCase.recorded && supportCase.replies.some(({ key }) => written.has(key));
    if (!supportCase.outcome && !isWritten) return hasNewState(supportCase, outcome) ? outcome : [];
    const last = supportCase.replies.findLast(({ state }) => state !== "gone");
    const planned = supportCase.replies.findLast(({ state }) => state === "planned")?.key ?? null;
    // In a dry run the record holds a reply that is newer than any in the thread.
    const isUnsent = supportCase.recorded?.delivery === "dry-run" && !isWritten;
    return { ...outcome, reply: (isUnsent ? outcome.reply : last?.text) ?? outcome.reply, planned };
  });
}

function hasNewState({ recorded }: Case, now: CaseOutcome): boolean {
  if (!recorded) return now.restriction !== null || now.solved !== null;
  return (["state", "attention", "solved", "handover", "restriction"] as const).some(
    (field) => !isDeepStrictEqual(recorded[field], now[field]),
  );
}
