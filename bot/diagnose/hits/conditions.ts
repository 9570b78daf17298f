import {
  type Condition,
  isInRange,
  type MissingSignal,
  type RowSignal,
  type Signal,
  type Term,
} from "../../knowledge/index.ts";
import { CONFIDENCES, isSurer, type Trust, toConfidence, weakest } from "../confidence.ts";
import type { Hit } from "./hit.ts";
import type { Matches } from "./matches.ts";
import { findMissingRow, findRowHits, usesCaptures } from "./rows.ts";

/** An alternative of a condition that holds, with the hits of each signal that it names. */
export interface Proof {
  /** The first is called the deciding signal: replies quote its lines, and advice is aimed at its pods. */
  signals: { name: string; hits: Hit[] }[];
  hits: Hit[];
}

/** A cause's own signals, which hide shared ones of the same name. */
export type OwnSignals = Readonly<Record<string, Signal>>;

/** One alternative, with no signal to prove. */
const ALWAYS: Condition = [[]];

/** A long log can capture thousands of values. Only the newest are compared with a table or with another pod's. */
const MAX_CAPTURES = 20;
const MAX_CAPTURING_HITS = 1000;

/** The alternative that holds with the highest confidence; of equals, the first. An absent condition always holds. */
export function prove(condition: Condition | undefined, matches: Matches, own: OwnSignals = {}): Proof | null {
  let best: Proof | null = null;
  for (const terms of condition ?? ALWAYS) {
    const proof = proveAll(terms, matches, own);
    if (proof && (!best || isSurer(toConfidence(trustOf(proof)), toConfidence(trustOf(best))))) best = proof;
  }
  return best;
}

/** Proves one alternative. `not x` holds when x was not seen, or the poster only guesses at it. */
export function proveAll(terms: readonly Term[], matches: Matches, own: OwnSignals): Proof | null {
  const proof: Proof = { signals: [], hits: [] };
  for (const { signal: name, negated } of terms) {
    const hits = hitsOf(name, matches, own, proof.hits);
    if (negated) {
      if (hits && bestTrust(hits) !== "guess") return null;
    } else {
      if (!hits) return null;
      proof.signals.push({ name, hits });
      proof.hits = proof.hits.concat(hits);
    }
  }
  return proof;
}

/** The most that a proof shows: each signal counts with its best hit, and the weakest signal sets the limit. */
export function trustOf({ signals }: Proof): Trust {
  return weakest<Trust>("confirmed", ...signals.map(({ hits }) => bestTrust(hits)));
}

export function decidingHits({ signals }: Proof): Hit[] {
  return signals[0]?.hits ?? [];
}

/**
 * Null when the signal does not hold, and empty when it holds with no line to show, as a version does.
 * `preceding` are the hits of the signals before it in its alternative.
 */
export function hitsOf(name: string, matches: Matches, own: OwnSignals, preceding: readonly Hit[] = []): Hit[] | null {
  const { facts, knowledge, provided } = matches;
  const isOwn = Object.hasOwn(own, name);
  const signal = isOwn ? own[name] : knowledge.signals.get(name);
  if (!signal) return null;
  if ("any" in signal) return proveAny(signal.any, matches, isOwn ? own : {});
  if ("provided" in signal) return signal.provided.some((id) => provided.has(id)) ? [] : null;
  if ("version" in signal) {
    const version = facts.versions[signal.version];
    return version && isInRange(version, signal.range) ? [] : null;
  }
  if ("distribution" in signal) {
    const id = facts.distribution ?? "";
    const names = [id, ...(knowledge.distributions.get(id)?.tags ?? [])];
    return signal.distribution.some((wanted) => names.includes(wanted)) ? [] : null;
  }
  const needsCaptures = "missing" in signal || ("row" in signal && usesCaptures(signal));
  const found = needsCaptures ? findWithCaptures(signal, preceding, matches) : (matches.hits.get(signal) ?? []);
  const hits = "same" in signal || "different" in signal ? keepComparable(found, signal, preceding) : found;
  return hits.length > 0 ? hits : null;
}

function bestTrust(hits: readonly Hit[]): Trust {
  if (hits.length === 0) return "confirmed";
  return CONFIDENCES.find((level) => hits.some(({ trust }) => trust === level)) ?? "guess";
}

/** The hits of every alternative that holds, each trusted no more than its alternative as a whole. */
function proveAny(condition: Condition, matches: Matches, own: OwnSignals): Hit[] | null {
  const proofs = condition.flatMap((terms) => proveAll(terms, matches, own) ?? []);
  if (proofs.length === 0) return null;
  return proofs.flatMap((proof) => {
    const trust = trustOf(proof);
    return proof.hits.map((hit) => (isSurer(hit.trust, trust) ? { ...hit, trust } : hit));
  });
}

/** Looks in the tables for each set of values that the preceding hits captured, the newest first. */
function findWithCaptures(signal: RowSignal | MissingSignal, preceding: readonly Hit[], matches: Matches): Hit[] {
  const { facts, knowledge } = matches;
  const captures = new Map(preceding.slice(-MAX_CAPTURING_HITS).map(({ values }) => [JSON.stringify(values), values]));
  captures.delete("{}");
  for (const captured of captures.size > 0 ? [...captures.values()].reverse().slice(0, MAX_CAPTURES) : [{}]) {
    const hits =
      "row" in signal ? findRowHits(signal, captured, facts, knowledge) : findMissingRow(signal, captured, facts);
    if (hits.length > 0) return hits;
  }
  return [];
}

/** The hits whose pod or captures equal (`same`) and differ from (`different`) those of one preceding hit. */
function keepComparable(hits: Hit[], options: Pick<RowSignal, "same" | "different">, preceding: readonly Hit[]): Hit[] {
  const { same = [], different = [] } = options;
  const names = [...same, ...different];
  const get = (hit: Hit, name: string): string | undefined => (name === "pod" ? hit.pod : hit.values[name]);
  const hasAll = (hit: Hit): boolean => names.every((name) => get(hit, name) !== undefined);
  const distinct = new Map(preceding.filter(hasAll).map((hit) => [names.map((name) => get(hit, name)).join(" "), hit]));
  const others = [...distinct.values()].slice(-MAX_CAPTURES);
  const fits = (hit: Hit, other: Hit): boolean =>
    same.every((name) => get(hit, name) === get(other, name)) &&
    different.every((name) => get(hit, name) !== get(other, name));
  return hits.filter((hit) => hasAll(hit) && others.some((other) => fits(hit, other)));
}
