import type { Post } from "../../forum/index.ts";
import { createVoice, maskSecrets, nameCauses } from "../../reply/index.ts";
import type { Context } from "../assess/reader.ts";
import { type Decision, editReply, findOutcome } from "../decide/decision.ts";
import type { Case } from "../history/cases.ts";
import type { Marker } from "../history/marker.ts";

const LONGEST_NOTE = 500;

/** `withdrawn` is the marker of the reply that gave the diagnosis, if any did. */
type Withdrawal = Decision & { withdrawn: Marker | null };

export function withdrawDiagnosis(one: Case, post: Post, note: string, context: Context): Withdrawal {
  const { knowledge, reader } = context;
  // The second test finds the work of a run that then failed to answer the command.
  const standing = one.replies.filter(
    ({ marker, state }) => state !== "gone" && (marker?.kind === "answer" || marker?.command?.post === post.id),
  );
  const marker = standing.at(-1)?.marker ?? null;
  const faults = marker?.faults ?? [];
  const replies = standing.flatMap((reply) => {
    if (reply.marker?.kind !== "answer" || !reply.marker.faults.some((id) => faults.includes(id))) return [];
    const voice = createVoice(reply.marker.language, knowledge);
    const text = voice.say("withdrawn", { causes: nameCauses(reply.marker.faults, voice, knowledge) });
    return editReply(reply, text, { kind: "withdrawn", requests: [], command: { name: "wrong", post: post.id } });
  });

  const outcome = findOutcome(one, context);
  const secrets = [post, ...reader.fit(one.posts)].flatMap(reader.read).flatMap((text) => text.secrets);
  const masked = maskSecrets(note, knowledge, secrets).slice(0, LONGEST_NOTE);
  const entry = { by: post.author, note: masked, findings: faults, at: post.createdAt };
  const isRecorded = outcome.feedback.some(({ by, at }) => by === entry.by && at === entry.at);
  const about = isRecorded ? one : { ...one, outcome: { ...outcome, feedback: [...outcome.feedback, entry] } };
  return { about, replies, withdrawn: faults.length > 0 ? marker : null };
}
