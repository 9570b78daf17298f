import { type Post, QUIET_MS } from "../forum/index.ts";
import { assess, findOpening, hasRecovered, holdsOutput } from "./assess.ts";
import { type Case, findSeen, findSettled, findStale, hashUpTo } from "./cases.ts";
import { type Draft, describeFindings, draftReply, listFaults, type Silence } from "./draft.ts";
import { type Key, parseKey } from "./keys.ts";
import { hashText } from "./marker.ts";
import { chainWrites, findOutcome, postReply, recordCase } from "./outbox.ts";
import { findReasonToKeepQuiet, isAnsweredByStaff, MOST_REPLIES } from "./restraint.ts";
import { hasLostPost, markSuperseded, retractReply, reviseReply } from "./revise.ts";
import type { Desk, Topic } from "./topic.ts";

const SILENCES: Record<Silence, string> = {
  "no-failure": "The posts show no failure.",
  "no-news": "The new posts hold no evidence.",
  recovered: "The pods are ready again.",
  solved: "The author says that it is solved.",
  rejected: "The diagnosis was called wrong.",
};

/** Whether a case has posts or edits that the bot has yet to deal with. */
export function hasChanged(one: Case): boolean {
  return findSeen(one) < (one.posts.at(-1)?.id ?? 0) || findStale(one).length > 0;
}

/** Does what a case calls for with nobody asking, and returns one line on it for the operator. */
export function followCase(one: Case, desk: Desk): string {
  const early = findReasonToKeepQuiet(one, desk);
  const opening = early === null && hasChanged(one) ? findOpening(one, desk) : undefined;
  const reason = early ?? findReasonToKeepQuiet(one, desk, opening);
  if (reason !== null) return retractOrphans(one, desk) ? "A reply to a deleted post is cut down." : reason;
  if (!hasChanged(one)) {
    catchUpOnMarks(one, desk);
    return "Nothing is new.";
  }
  if (!opening && one.replies.length === 0) return passOver(one, desk);
  if (one.replies.length === 0 && !one.recorded) one.id = (opening as Post).id;

  const since = Math.max(findSeen(one), findLastOld(one, desk));
  const upTo = (one.posts.at(-1) as Post).id;
  const isRevised = findStale(one).filter((reply) => reviseReply(one, reply, desk)).length > 0;
  const { assessment, draft, silence } = draftReply(one, { upTo, since, earlier: one.replies }, desk);
  const earlier = [...one.replies];
  const from = desk.writes.length;
  const refusal = draft ? findReasonToHoldBack(one, draft, opening as Post, desk) : SILENCES[silence];
  if (draft && refusal === null)
    postReply(one, chooseKey(one, upTo, desk), draft, desk.settings.mode === "whisper", desk);
  if ((draft || isRevised) && !hasRecovered(one, assessment, desk))
    markSuperseded(earlier, describeFindings(assessment.diagnosis).findings, desk);
  chainWrites(from, desk);
  recordCase(one, assessment.diagnosis, desk);
  if (refusal === null) return earlier.length > 0 ? "New evidence gets a reply." : "The case gets an answer.";
  return isRevised ? "A reply follows its edited post." : refusal;
}

/** Whatever keeps the bot quiet, it does not go on quoting a deleted post. */
function retractOrphans(one: Case, desk: Desk): boolean {
  const cut = findStale(one).filter((reply) => hasLostPost(one, reply) && retractReply(one, reply, desk));
  // The case counts as not dealt with, so that the reply comes back if the post does.
  if (cut.length > 0 && one.recorded) desk.outcomes.set(one, { ...one.recorded, evidence: "" });
  return cut.length > 0;
}

/** Old posts are read with a new one, but a late "thanks" is no reason to answer them. */
function findLastOld({ posts }: Case, { settings }: Topic): number {
  return posts[posts.findIndex(({ updatedAt }) => settings.now - updatedAt <= QUIET_MS) - 1]?.id ?? 0;
}

/** Output that opens no case is recorded, so that later knowledge does not answer it unasked. */
function passOver(one: Case, desk: Desk): string {
  if (holdsOutput(desk.reader.fit(one.posts).flatMap(desk.reader.read))) {
    const { diagnosis } = assess(one, 0, desk);
    recordCase(one, diagnosis, desk);
  }
  return SILENCES["no-failure"];
}

/** The edit that marks an earlier reply may have failed after the later reply went out. */
function catchUpOnMarks(one: Case, desk: Desk): void {
  const last = one.replies.at(-1);
  const isCurrent = last?.marker?.kind === "answer" && last.marker.evidence === hashUpTo(one, last.readTo);
  if (!isCurrent || findSettled(one) >= last.readTo || (last.whisper && desk.settings.mode !== "whisper")) return;
  const unmarked = one.replies.slice(0, -1).filter(({ marker }) => marker?.kind === "answer");
  markSuperseded(unmarked, last.marker?.findings ?? [], desk);
}

function findReasonToHoldBack(one: Case, { text, marker }: Draft, opening: Post, desk: Desk): string | null {
  const { replies } = one;
  const last = replies.at(-1);
  if (replies.filter(({ unprompted }) => unprompted).length >= MOST_REPLIES) return "The case has had its replies.";
  if (replies.some((reply) => hashText(reply.text) === hashText(text))) return "The bot has said this before.";
  if (marker.summary && last?.marker?.summary && last.marker.faults.join() === marker.faults.join())
    return "The case has been summed up.";
  if (last?.state === "gone" && repeatsUnseen(one, marker, desk)) return "That reply was deleted, or awaits approval.";
  if (!isAnsweredByStaff(one, opening, desk)) return null;
  const given = replies.flatMap((reply) => listFaults(reply.marker)).filter(isConfirmed);
  const isAdded = listFaults(marker).some((fault) => isConfirmed(fault) && !given.some(({ id }) => id === fault.id));
  return isAdded ? null : "Staff have answered.";
}

/** Whether a draft says what a reply that the thread lacks has said. Only the record remembers that. */
export function repeatsUnseen(one: Case, { faults }: Draft["marker"], desk: Desk): boolean {
  if (!one.recorded && !one.replies.at(-1)?.marker) return true;
  const { verdict, findings, planned } = findOutcome(one, desk);
  // The record is then of a later reply, which was found to be no repeat and has yet to go out.
  if (planned && !one.replies.some(({ key }) => key === planned)) return false;
  return (verdict === "diagnosed" ? findings[0]?.id : undefined) === faults[0];
}

/** A reply whose fate is unknown may still land, so its key is used again and the claim decides. */
function chooseKey(one: Case, upTo: number, { record }: Topic): Key {
  const unsure = Object.entries(record.claims)
    .flatMap(([text, { state }]) => (state === "pending" && !one.replies.some(({ key }) => key === text) ? text : []))
    .map(parseKey);
  const own = unsure.find((key) => key?.kind === "answer" && one.posts.some(({ id }) => id === key.post));
  return own ?? { kind: "answer", post: upTo };
}

function isConfirmed({ confidence }: { confidence: string }): boolean {
  return confidence === "confirmed";
}
