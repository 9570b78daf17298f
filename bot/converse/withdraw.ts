import type { Post } from "../forum/index.ts";
import { createVoice, maskSecrets, nameCauses } from "../reply/index.ts";
import type { Case } from "./cases.ts";
import type { Marker } from "./marker.ts";
import { editReply, findOutcome } from "./outbox.ts";
import type { Desk } from "./topic.ts";

const LONGEST_NOTE = 500;

/** Withdraws a case's diagnosis and records the feedback. Returns the marker of the reply that gave it, if any did. */
export function withdrawDiagnosis(one: Case, post: Post, note: string, desk: Desk): Marker | null {
  const { knowledge } = desk;
  // The second test finds the work of a run that then failed to answer the command.
  const standing = one.replies.filter(
    ({ marker, state }) => state !== "gone" && (marker?.kind === "answer" || marker?.command?.post === post.id),
  );
  const marker = standing.at(-1)?.marker ?? null;
  const faults = marker?.faults ?? [];

  const outcome = findOutcome(one, desk);
  if (!outcome.feedback.some(({ by, at }) => by === post.author && at === post.createdAt)) {
    const secrets = [post, ...desk.reader.fit(one.posts)].flatMap(desk.reader.read).flatMap((text) => text.secrets);
    const masked = maskSecrets(note, knowledge, secrets).slice(0, LONGEST_NOTE);
    const entry = { by: post.author, note: masked, findings: faults, at: post.createdAt };
    desk.outcomes.set(one, { ...outcome, feedback: [...outcome.feedback, entry] });
  }

  for (const reply of standing) {
    if (reply.marker?.kind !== "answer" || !reply.marker.faults.some((id) => faults.includes(id))) continue;
    const voice = createVoice(reply.marker.language, knowledge);
    const text = voice.say("withdrawn", { causes: nameCauses(reply.marker.faults, voice, knowledge) });
    editReply(reply, text, { kind: "withdrawn", requests: [], command: { name: "wrong", post: post.id } }, desk);
  }
  return faults.length > 0 ? marker : null;
}
