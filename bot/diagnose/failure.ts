import { isWatched, type Knowledge } from "../knowledge/index.ts";
import type { Block, Line, Reading } from "../read/index.ts";
import { type Facts, gatherFacts, NO_PRESUMPTION, narrowFacts, presume } from "./facts/facts.ts";
import { findCauses } from "./ranking.ts";
import { ceilingOf, Matcher } from "./signals/matcher.ts";
import type { Failure, Finding, Hit, Proof } from "./types.ts";

/** A way of failing that the facts show, whatever its cause. */
export interface State {
  id: string;
  proof: Proof;
}

/** What the signals make of a set of facts. */
export interface Matches {
  matcher: Matcher;
  states: State[];
}

const REASONS: Readonly<Record<Failure["reason"], string>> = {
  output: "a program's output shows a failure",
  message: "the post gives a message or a fault of a known cause, and shows nobody else that it could belong to",
  words: "the poster's words report a failure",
  "still-open": "the case was open, and its pods have moved on since its output was pasted",
  assumed: "a person has said that this is a failure",
  "ambiguous-words": "the words may report a failure, and no output shows one; a moderator can decide",
  "off-topic": "the post has none of the `words` in subject.yaml, so nothing was matched",
  solved: "the post says that it is solved, or is a write-up (`silent` in subject.yaml)",
  "no-sign": "no output shows a failure, and the words report none",
};

/** Matches twice: output with a known pod shows which roles fail, and output with none is then given to those roles. */
export function matchFacts(facts: Facts, knowledge: Knowledge): Matches {
  const strict = new Matcher({ facts, presumption: NO_PRESUMPTION, knowledge });
  const states: State[] = [];
  for (const [id, state] of knowledge.states) {
    const proof = strict.prove(state.if);
    if (proof && ceilingOf(proof) !== "possible") states.push({ id, proof });
  }
  const roles = states.flatMap(({ proof }) => proof.hits.map((hit) => hit.role));
  const presumption = presume(roles, facts, knowledge);
  const matcher = presumption.roles.size === 0 ? strict : new Matcher({ facts, presumption, knowledge }, strict);
  return { matcher, states };
}

/** The one decision on whether the watched program is failing. The first reason that applies is given. */
export function decideFailure({ matcher, states }: Matches, findings: readonly Finding[], wasFailing = false): Failure {
  const { facts, knowledge } = matcher;
  if (isSilenced(matcher)) return { state: "not-failing", reason: "solved" };
  if (isShownByOutput(states, findings)) return { state: "failing", reason: "output" };
  if (states.length > 0) return { state: "failing", reason: "words" };

  const isUnsure = matcher.prove(knowledge.subject.unsure) !== null;
  const deciding = findings.flatMap(({ confidence, proof }) =>
    confidence === "possible" ? [] : (proof.signals[0]?.hits ?? []),
  );
  // A program's message counts unless the words speak against it. A fault told in words needs them to lean its way.
  const hasMessage = deciding.some((hit) => hit.prose !== "said" && !hit.isReport && mayBeOurs(hit, matcher));
  const hasReport = isUnsure && deciding.some((hit) => hit.isReport);
  if (hasReport || (hasMessage && !matcher.prove(knowledge.subject.doubt)))
    return { state: "failing", reason: "message" };
  if (wasFailing && facts.overtaken.length > 0) return { state: "failing", reason: "still-open" };
  return isUnsure || hasMessage
    ? { state: "unsure", reason: "ambiguous-words" }
    : { state: "not-failing", reason: "no-sign" };
}

/** The reason as a clause, for maintainers. */
export function describeFailure({ reason }: Failure): string {
  return REASONS[reason];
}

/** Whether the lines that `counts` picks show the watched program failing, with no help from the others. */
export function showsFailure(
  readings: readonly Reading[],
  knowledge: Knowledge,
  counts: (line: Line, block: Block) => boolean,
): boolean {
  const { matcher, states } = matchFacts(narrowFacts(gatherFacts(readings, knowledge), counts), knowledge);
  return states.length > 0 || isShownByOutput(states, findCauses(matcher));
}

export function isSaidToBeSolved(readings: readonly Reading[], knowledge: Knowledge): boolean {
  return isSilenced(new Matcher({ facts: gatherFacts(readings, knowledge), presumption: NO_PRESUMPTION, knowledge }));
}

function isShownByOutput(states: readonly State[], findings: readonly Finding[]): boolean {
  return (
    states.some(({ proof }) => restsOnOutput(proof)) ||
    findings.some(({ confidence, proof }) => confidence !== "possible" && proof.hits.some((hit) => hit.isOurs))
  );
}

/** Beside the poster's own words, only pasted output counts. A message that they quote counts when it is enough alone. */
function restsOnOutput({ hits }: Proof): boolean {
  return hits.some((hit) => !hit.prose) || hits.every((hit) => hit.prose !== "said");
}

function mayBeOurs({ role }: Hit, { presumption, knowledge }: Matcher): boolean {
  return role === undefined ? presumption.roles.size > 0 : isWatched(role, knowledge);
}

/** "It is solved" holds until a later post brings output again. */
function isSilenced(matcher: Matcher): boolean {
  const { facts, knowledge } = matcher;
  const proof = matcher.prove(knowledge.subject.silent);
  if (!proof) return false;
  const saidAt = facts.readings.findLastIndex(({ blockOf }) => proof.hits.some(({ line }) => blockOf.has(line)));
  const nextPost = facts.readings.findIndex(({ origin }, at) => at > saidAt && origin === "post");
  const later = saidAt < 0 || nextPost < 0 ? [] : facts.readings.slice(nextPost);
  return !later.some(({ blocks }) => blocks.some(({ kind, evidence }) => kind === "output" && evidence.length > 0));
}
