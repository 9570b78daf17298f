import {
  type Condition,
  isInRange,
  type Knowledge,
  type RowSignal,
  type Signal,
  type Term,
} from "../../knowledge/index.ts";
import { chooseDistribution } from "../advice/index.ts";
import { type Facts, type MatchContext, type Presumption, providedEvidence } from "../facts/facts.ts";
import type { Confidence, Hit, Proof } from "../types.ts";
import { findLineHits } from "./lines.ts";
import { findMissingRow, findRowHits } from "./rows.ts";
import { findClassified, findReports, findStatements } from "./words.ts";

/** A cause's own signals, which hide shared ones of the same name. */
export type OwnSignals = Readonly<Record<string, Signal>>;

export const CONFIDENCES: readonly Confidence[] = ["confirmed", "likely", "possible"];

const NO_OWN_SIGNALS: OwnSignals = {};
const MOST_BINDINGS = 20;

/** Evaluates signals and conditions against one set of facts. */
export class Matcher implements MatchContext {
  readonly facts: Facts;
  readonly presumption: Presumption;
  readonly knowledge: Knowledge;
  readonly provided: ReadonlySet<string>;
  readonly #known = new Map<Signal, Hit[] | null>();
  #distribution: string | null | undefined;

  /** `earlier` matched the same facts under another presumption. Results that do not depend on it are reused. */
  constructor({ facts, presumption, knowledge }: MatchContext, earlier?: Matcher) {
    this.facts = facts;
    this.presumption = presumption;
    this.knowledge = knowledge;
    for (const [signal, hits] of earlier ? earlier.#known : []) {
      if ("row" in signal || "says" in signal || "classified" in signal || ("line" in signal && !signal.of))
        this.#known.set(signal, hits);
    }
    this.provided = providedEvidence(facts, presumption, knowledge);
  }

  get distribution(): string | undefined {
    if (this.#distribution === undefined) {
      // Null meanwhile, in case a distribution's own condition asks for the distribution.
      this.#distribution = null;
      const facts = this.facts.withExpired;
      this.#distribution = chooseDistribution(facts ? new Matcher({ ...this, facts }) : this) ?? null;
    }
    return this.#distribution ?? undefined;
  }

  /** The alternative that holds with the highest confidence; of equals, the first. */
  prove(condition: Condition, own: OwnSignals = NO_OWN_SIGNALS): Proof | null {
    let best: Proof | null = null;
    for (const terms of condition) {
      const proof = this.proveAll(terms, own);
      if (proof && ceilingOf(proof) === "confirmed") return proof;
      if (proof && (!best || isSurer(ceilingOf(proof), ceilingOf(best)))) best = proof;
    }
    return best;
  }

  /** Like `prove`, but an absent `if` always holds. */
  allows(condition: Condition | undefined, own: OwnSignals = NO_OWN_SIGNALS): Proof | null {
    return condition ? this.prove(condition, own) : { signals: [], hits: [] };
  }

  proveAll(terms: readonly Term[], own: OwnSignals): Proof | null {
    const proof: Proof = { signals: [], hits: [] };
    for (const { signal: name, negated } of terms) {
      const hits = this.hitsOf(name, own, proof.hits);
      // What the poster only guesses at rules nothing out.
      const holds = negated ? !hits || (hits.length > 0 && hits.every((hit) => hit.isGuess)) : hits !== null;
      if (!holds) return null;
      if (negated || !hits) continue;
      proof.signals.push({ name, hits });
      proof.hits = proof.hits.concat(hits);
    }
    return proof;
  }

  /** Null when the signal does not hold. One that holds may have no lines to show, such as a version. */
  hitsOf(name: string, own: OwnSignals, earlier: readonly Hit[] = []): Hit[] | null {
    const isOwn = Object.hasOwn(own, name);
    const signal = isOwn ? own[name] : this.knowledge.signals.get(name);
    if (!signal) return null;
    const hits = this.#find(signal, isOwn ? own : NO_OWN_SIGNALS, earlier);
    return hits && ("same" in signal || "different" in signal) ? orNull(compare(hits, signal, earlier)) : hits;
  }

  #find(signal: Signal, own: OwnSignals, earlier: readonly Hit[]): Hit[] | null {
    if ("missing" in signal || ("row" in signal && usesValues(signal))) return this.#withValues(signal, earlier);
    let hits = this.#known.get(signal);
    if (hits === undefined) {
      hits = this.#evaluate(signal, own);
      this.#known.set(signal, hits);
    }
    return hits;
  }

  #evaluate(signal: Exclude<Signal, { missing: unknown }>, own: OwnSignals): Hit[] | null {
    const { facts, knowledge } = this;
    if ("line" in signal) return orNull(findLineHits(signal, this));
    if ("row" in signal) return orNull(findRowHits(signal, facts.allValues, this));
    if ("says" in signal) return orNull(findStatements(signal, facts));
    if ("reports" in signal) return orNull(findReports(signal, this));
    if ("classified" in signal) return orNull(findClassified(signal, this));
    if ("any" in signal) return this.#anyOf(signal.any, own);
    if ("provided" in signal) return signal.provided.some((id) => this.provided.has(id)) ? [] : null;
    if ("version" in signal) {
      const version = facts.versions[signal.version];
      return version && isInRange(version, signal.range) ? [] : null;
    }
    const id = this.distribution ?? "";
    const tags = [id, ...(knowledge.distributions.get(id)?.tags ?? [])];
    return tags.some((tag) => signal.distribution.includes(tag)) ? [] : null;
  }

  #anyOf(condition: Condition, own: OwnSignals): Hit[] | null {
    const proofs = condition.flatMap((terms) => this.proveAll(terms, own) ?? []);
    if (proofs.length === 0) return null;
    return proofs.flatMap((proof) => {
      const ceiling = ceilingOf(proof);
      const isGuess = proof.signals.some(({ hits }) => hits.length > 0 && hits.every((hit) => hit.isGuess));
      return proof.hits.map((hit) => (isSurer(hit.ceiling, ceiling) ? { ...hit, ceiling, isGuess } : hit));
    });
  }

  /** Tries each set of values that the signals before it captured, the newest first. */
  #withValues(signal: Extract<Signal, { row: unknown } | { missing: unknown }>, earlier: readonly Hit[]): Hit[] | null {
    const captured = new Map(earlier.slice(-1000).map(({ values }) => [JSON.stringify(values), values]));
    captured.delete("{}");
    for (const values of captured.size > 0 ? [...captured.values()].reverse().slice(0, MOST_BINDINGS) : [{}]) {
      const known = { ...this.facts.allValues, ...values };
      const hits = "row" in signal ? findRowHits(signal, known, this) : findMissingRow(signal, known, this);
      if (hits.length > 0) return hits;
    }
    return null;
  }
}

export function isSurer(a: Confidence, b: Confidence): boolean {
  return CONFIDENCES.indexOf(a) < CONFIDENCES.indexOf(b);
}

/** The most that a proof shows: each signal counts with its best hit, and the weakest signal decides. */
export function ceilingOf({ signals }: Proof): Confidence {
  let ceiling: Confidence = "confirmed";
  for (const { hits } of signals) {
    const best = CONFIDENCES.find((level) => hits.some((hit) => hit.ceiling === level)) ?? "confirmed";
    if (isSurer(ceiling, best)) ceiling = best;
  }
  return ceiling;
}

function usesValues({ name = [], cell = [], node = [] }: RowSignal): boolean {
  return [...name, ...cell, ...node].some(({ captures }) => captures.length > 0);
}

/** The hits whose pod or captures stand to those of some earlier hit as `same` and `different` ask. */
function compare(hits: Hit[], options: Pick<RowSignal, "same" | "different">, earlier: readonly Hit[]): Hit[] {
  const { same = [], different = [] } = options;
  const get = (hit: Hit, name: string): string | undefined => (name === "pod" ? hit.pod : hit.values[name]);
  const keyOf = (hit: Hit): string => [...same, ...different].map((name) => get(hit, name)).join(" ");
  const isComplete = (hit: Hit): boolean => [...same, ...different].every((name) => get(hit, name) !== undefined);
  const others = [...new Map(earlier.filter(isComplete).map((hit) => [keyOf(hit), hit])).values()].slice(
    -MOST_BINDINGS,
  );
  const fits = (hit: Hit, other: Hit): boolean =>
    same.every((name) => get(hit, name) === get(other, name)) &&
    different.every((name) => get(hit, name) !== get(other, name));
  return hits.filter((hit) => isComplete(hit) && others.some((other) => fits(hit, other)));
}

function orNull(hits: Hit[]): Hit[] | null {
  return hits.length > 0 ? hits : null;
}
