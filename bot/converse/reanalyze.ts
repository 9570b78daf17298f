import type { Review } from "../reply/index.ts";
import type { Case } from "./cases.ts";
import { describeFindings, draftReply, isSameDiagnosis, listFaults } from "./draft.ts";
import { repeatsUnseen } from "./follow.ts";
import { isStanding, type Reply } from "./history.ts";
import type { Marker } from "./marker.ts";
import { mayRewrite, postReply, recordCase } from "./outbox.ts";
import { markSuperseded, reviseReply } from "./revise.ts";
import type { Desk } from "./topic.ts";

/** Runs today's knowledge over a case. `by` is the id of the post that asks for it, or of an operator's request. */
export function reanalyzeCase(one: Case, by: number | string, desk: Desk): Review {
  const command = typeof by === "number" ? { name: "reanalyze", post: by } : null;
  const upTo = one.posts.at(-1)?.id ?? 0;
  const last = one.replies.at(-1);
  const before = last?.marker?.kind === "answer" ? listFaults(last.marker) : null;
  // The work may have been done in a run that then failed to say so.
  const isDone = one.replies.some(({ key, marker }) => marker?.command?.post === by || key === `asked-${upTo}-${by}`);

  const revised = one.replies.filter((reply) => mayRewrite(reply, desk) && reviseReply(one, reply, desk, command));
  const standing = findAudible(one, desk);
  const fresh = draftReply(one, { upTo, since: standing?.readTo ?? 0, earlier: standing ? one.replies : [] }, desk);
  const isUpToDate = standing !== undefined && (standing.state === "planned" || mayRewrite(standing, desk));
  const { assessment, draft, silence } =
    fresh.draft || isUpToDate ? fresh : draftReply(one, { upTo, since: 0, earlier: [] }, desk);
  const { diagnosis } = assessment;
  const refusal = draft && last && findReasonNotToRepeat(one, last, draft.marker, Boolean(fresh.draft), desk);

  const earlier = [...one.replies];
  const isPosted = draft && !refusal && !isDone;
  if (isPosted) {
    const key = { kind: "asked" as const, post: upTo, by: String(by) };
    postReply(one, key, { ...draft, marker: { ...draft.marker, command } }, desk.settings.mode === "whisper", desk);
  }
  if (draft || revised.length > 0) markSuperseded(earlier, describeFindings(diagnosis).findings, desk);
  recordCase(one, diagnosis, desk);

  const change = { before, after: diagnosis.faults.map(({ id, confidence }) => ({ id, confidence })) };
  if (isPosted) return { result: "posted", ...change };
  if (revised.length > 0) return { result: silence === "no-failure" ? "retracted" : "updated", ...change };
  if (isDone) return { result: "updated", ...change, before: null };
  return { result: refusal || (silence && silence !== "no-news" ? silence : "unchanged"), ...change };
}

/** The last reply that those whom the bot now addresses can see. */
function findAudible({ replies }: Case, { settings }: Desk): Reply | undefined {
  return replies.findLast((reply) => isStanding(reply) && (!reply.whisper || settings.mode === "whisper"));
}

/** Even on command, the bot does not say again what a moderator has removed or rewritten. */
function findReasonNotToRepeat(
  one: Case,
  last: Reply,
  marker: Marker,
  hasNews: boolean,
  desk: Desk,
): Review["result"] | null {
  if (last.state === "gone") return repeatsUnseen(one, marker, desk) ? "removed" : null;
  if (hasNews) return null;
  const isSame = last.marker
    ? isSameDiagnosis(listFaults(last.marker), listFaults(marker))
    : repeatsUnseen(one, marker, desk);
  if (!isSame) return null;
  return last.state === "edited" ? "rewritten" : "unchanged";
}
