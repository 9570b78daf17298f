import type { CaseOutcome } from "../store/index.ts";
import { type Decision, findOutcome } from "./decide/decision.ts";
import type { Topic } from "./history/topic.ts";
import type { Write } from "./types.ts";

/** The posts to create or edit, so that the forum shows what was decided. */
export function listWrites(decisions: readonly Decision[]): Write[] {
  const writes = new Map<string, Write>();
  for (const { replies, answer } of decisions) {
    for (const { key, text, marker, post, replyTo, whisper, needsPrevious } of replies) {
      const content = { text, marker, needsPrevious };
      const write: Write = post
        ? { action: "edit", post, ...content }
        : { action: "create", replyTo, whisper, ...content };
      // The forum would refuse a second write to one post, so only its last version is sent.
      writes.set(key, { ...(writes.get(key) ?? write), text, marker });
    }
    if (answer) writes.set(answer.marker.key, { ...answer, needsPrevious: replies.length > 0 });
  }
  return [...writes.values()];
}

/** What to record of each case that was handled, or whose reply changed. */
export function listOutcomes(topic: Topic, writes: readonly Write[]): CaseOutcome[] {
  const written = new Set(writes.map(({ marker }) => marker.key));
  return topic.cases.flatMap((one) => {
    if (!one.outcome && !(one.recorded && one.replies.some(({ key }) => written.has(key)))) return [];
    const outcome = findOutcome(one, topic);
    const reply = one.replies.findLast(({ state }) => state !== "gone")?.text ?? outcome.reply;
    const planned = one.replies.findLast(({ state }) => state === "planned")?.key ?? null;
    const cause = one.replies.findLast(({ marker }) => marker?.faults.length)?.marker?.faults[0] ?? null;
    const state = outcome.verdict === "unrelated" ? "none" : outcome.verdict === "diagnosed" ? "diagnosed" : "waiting";
    return { ...outcome, reply, planned, state, cause, replies: one.replies.length };
  });
}
