import type { Post } from "../../forum/index.ts";
import { createVoice, safeText } from "../../reply/index.ts";
import type { TopicContext } from "../assess/reader.ts";
import { type Decision, editReply, findOutcome } from "../decide/decision.ts";
import { isEditable } from "../decide/revise.ts";
import type { Case } from "../history/cases.ts";
import type { Marker } from "../history/marker.ts";

const MAX_NOTE_LENGTH = 500;

/** `withdrawn` is the marker of the reply that gave the diagnosis, if any did. `phrase` says what became of it. */
type Withdrawal = Decision & { withdrawn: Marker | null; phrase: string };

export function withdrawDiagnosis(supportCase: Case, post: Post, note: string, context: TopicContext): Withdrawal {
  const { knowledge, reader } = context;
  // The second test finds the work of a run that then failed to answer the command.
  const standing = supportCase.replies.filter(
    ({ marker, state }) => state !== "gone" && (marker?.kind === "answer" || marker?.command?.post === post.id),
  );
  const marker = standing.at(-1)?.marker ?? null;
  const faults = marker?.faults ?? [];
  const giving = standing.filter(
    ({ marker }) => marker?.kind === "answer" && marker.faults.some((id) => faults.includes(id)),
  );
  const replies = giving.flatMap((reply) => {
    if (!reply.marker || !isEditable(reply)) return [];
    const voice = createVoice(reply.marker.language, knowledge, context.formerTitles);
    const text = voice.say("withdrawn", { causes: voice.nameCauses(reply.marker.faults) });
    return editReply(reply, text, { kind: "withdrawn", requests: [], command: { post: post.id } });
  });

  const outcome = findOutcome(supportCase, context);
  const secrets = [post, ...reader.fit(supportCase.posts)].flatMap(reader.read).flatMap((text) => text.secrets);
  const masked = safeText(note, knowledge, secrets).slice(0, MAX_NOTE_LENGTH);
  const entry = { by: post.author, note: masked, findings: faults, at: post.createdAt };
  const isRecorded = outcome.feedback.some(({ by, at }) => by === entry.by && at === entry.at);
  const about = isRecorded
    ? supportCase
    : { ...supportCase, outcome: { ...outcome, feedback: [...outcome.feedback, entry] } };
  if (faults.length === 0) return { about, replies, withdrawn: null, phrase: "wrong-no-diagnosis" };
  const left = giving.some(({ state }) => state === "edited") ? "wrong-left-edited" : "wrong-left-locked";
  return { about, replies, withdrawn: marker, phrase: replies.length < giving.length ? left : "wrong-noted" };
}
