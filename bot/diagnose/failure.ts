import type { Knowledge } from "../knowledge/index.ts";
import type { Block, Line, Reading } from "../read/index.ts";
import { type Facts, gatherFacts, NO_PRESUMPTION, narrowFacts, presume } from "./facts/facts.ts";
import { findCauses } from "./ranking.ts";
import { ceilingOf, Matcher } from "./signals/matcher.ts";
import type { Finding, Proof } from "./types.ts";

/** A way of failing that the facts show, whatever its cause. */
export interface State {
  id: string;
  proof: Proof;
}

/** Matches twice: output with a known pod shows which roles fail, and output with none is then given to those roles. */
export function matchFacts(facts: Facts, knowledge: Knowledge): { matcher: Matcher; states: State[] } {
  const strict = new Matcher({ facts, presumption: NO_PRESUMPTION, knowledge });
  const states: State[] = [];
  for (const [id, state] of knowledge.states) {
    const proof = strict.prove(state.if);
    if (proof && ceilingOf(proof) !== "possible") states.push({ id, proof });
  }
  if (states.length === 0) return { matcher: strict, states };
  const roles = states.flatMap(({ proof }) => proof.hits.map((hit) => hit.role));
  return { matcher: new Matcher({ facts, presumption: presume(roles, facts, knowledge), knowledge }, strict), states };
}

export function isFailing(states: readonly State[], findings: readonly Finding[]): boolean {
  return (
    states.length > 0 ||
    findings.some(({ confidence, proof }) => confidence !== "possible" && proof.hits.some((hit) => hit.isOurs))
  );
}

/** Whether the lines that `counts` picks show the watched program failing, with no help from the others. */
export function showsFailure(
  readings: readonly Reading[],
  knowledge: Knowledge,
  counts: (line: Line, block: Block) => boolean,
): boolean {
  const { matcher, states } = matchFacts(narrowFacts(gatherFacts(readings, knowledge), counts), knowledge);
  return isFailing(states, findCauses(matcher));
}

/** "It is solved" holds until a later post brings output again. */
export function isSilenced(matcher: Matcher): boolean {
  const { facts, knowledge } = matcher;
  const proof = matcher.prove(knowledge.subject.silent);
  if (!proof) return false;
  const saidAt = facts.readings.findLastIndex(({ blockOf }) => proof.hits.some(({ line }) => blockOf.has(line)));
  const nextPost = facts.readings.findIndex(({ origin }, at) => at > saidAt && origin === "post");
  const later = saidAt < 0 || nextPost < 0 ? [] : facts.readings.slice(nextPost);
  return !later.some(({ blocks }) => blocks.some(({ kind, evidence }) => kind === "output" && evidence.length > 0));
}

export function isSaidToBeSolved(readings: readonly Reading[], knowledge: Knowledge): boolean {
  return isSilenced(new Matcher({ facts: gatherFacts(readings, knowledge), presumption: NO_PRESUMPTION, knowledge }));
}
