import { isWatched } from "../../knowledge/index.ts";
import type { Meaning } from "../../read/index.ts";
import { isSurer } from "../confidence.ts";
import { decidingHits, type Proof, prove, trustOf } from "../hits/conditions.ts";
import type { Hit } from "../hits/hit.ts";
import type { Matches } from "../hits/matches.ts";
import type { Finding } from "./ranking.ts";

/** A way of failing from states.yaml that the facts show, whatever its cause. */
export interface FailingState {
  id: string;
  proof: Proof;
}

/** Whether the watched program is failing. The bot answers only when it is, and shows `unsure` to a moderator. */
export type Failure =
  | { state: "failing"; reason: "output" | "message" | "words" | "assumed" }
  | { state: "unsure"; reason: "ambiguous-words" }
  | { state: "not-failing"; reason: "off-topic" | "solved" | "no-sign" };

const REASONS: Readonly<Record<Failure["reason"], string>> = {
  output: "a program's output shows a failure",
  message: "the post gives a message of a known cause, and shows nobody else that it could belong to",
  words: "one clause plainly says that it is failing, and nothing speaks against that",
  assumed: "a person has said that this is a failure",
  "ambiguous-words": "the words may report a failure, and no output shows one; a moderator can decide",
  "off-topic": "the post has none of the `words` in subject.yaml, so nothing was matched",
  solved: "the post says that it is solved, or is a write-up (`silent` in subject.yaml)",
  "no-sign": "no output shows a failure, and the words report none",
};

export function findStates(matches: Matches): FailingState[] {
  return [...matches.knowledge.states].flatMap(([id, state]) => {
    const proof = prove(state.if, matches);
    return proof && isSurer(trustOf(proof), "possible") ? { id, proof } : [];
  });
}

/** The first reason that applies is given. */
export function decideFailure(
  states: readonly FailingState[],
  findings: readonly Finding[],
  matches: Matches,
): Failure {
  const { subject } = matches.knowledge;
  if (isCalledSolved(matches)) return { state: "not-failing", reason: "solved" };
  if (isShownByOutput(states, findings)) return { state: "failing", reason: "output" };
  const isStated = (meaning: Meaning): boolean =>
    matches.facts.readings.some(({ statement }) => statement.says === meaning && statement.isUnmistakable);
  // Words alone are answered in public only when they leave no doubt, whatever the states' conditions allow.
  if (states.length > 0 && isStated("failing")) return { state: "failing", reason: "words" };

  const isQuoted = hasMessage(states, findings, matches);
  // A message that only the program prints gives way only to plain words, such as those of a feature request.
  const isDoubted = listSolidHits(findings).some(({ isOurs }) => isOurs)
    ? isStated("other")
    : prove(subject.doubt, matches);
  if (isQuoted && !isDoubted) return { state: "failing", reason: "message" };
  return states.length > 0 || isQuoted || prove(subject.unsure, matches)
    ? { state: "unsure", reason: "ambiguous-words" }
    : { state: "not-failing", reason: "no-sign" };
}

/** The reason as a clause, for maintainers. */
export function describeFailure({ reason }: Failure): string {
  return REASONS[reason];
}

export function isShownByOutput(states: readonly FailingState[], findings: readonly Finding[]): boolean {
  const isPasted = ({ form }: Hit): boolean => form === "pasted";
  return (
    states.some(({ proof }) => proof.hits.some(isPasted)) ||
    listSolidHits(findings).some((hit) => hit.isOurs && isPasted(hit))
  );
}

/** A program's message that stands in a sentence, or whose pod is only presumed. It must need no words beside it. */
function hasMessage(states: readonly FailingState[], findings: readonly Finding[], matches: Matches): boolean {
  const isMessage = ({ form }: Hit): boolean => form === "pasted" || form === "quoted";
  const deciding = findings.flatMap(({ confidence, proof }) => (confidence === "possible" ? [] : decidingHits(proof)));
  return (
    states.some(({ proof }) => proof.hits.every(isMessage)) ||
    deciding.some((hit) => isMessage(hit) && (hit.isOurs || mayBeOurs(hit, matches)))
  );
}

function listSolidHits(findings: readonly Finding[]): Hit[] {
  return findings.flatMap(({ confidence, proof }) => (confidence === "possible" ? [] : proof.hits));
}

function mayBeOurs({ role }: Hit, { facts, knowledge }: Matches): boolean {
  return role === undefined ? facts.presumedOwners.size > 0 : isWatched(role, knowledge);
}

/** "It is solved" holds until a later post brings output again. */
function isCalledSolved(matches: Matches): boolean {
  const { readings } = matches.facts;
  const proof = prove(matches.knowledge.subject.silent, matches);
  if (!proof) return false;
  const saidAt = readings.findLastIndex(({ blockOf }) => proof.hits.some(({ line }) => blockOf.has(line)));
  const nextPost = readings.findIndex(({ origin }, at) => at > saidAt && origin === "post");
  const later = saidAt < 0 || nextPost < 0 ? [] : readings.slice(nextPost);
  return !later.some(({ blocks }) => blocks.some(({ kind, evidence }) => kind === "output" && evidence.length > 0));
}
