import type { Condition, Signal, Term } from "../knowledge/index.ts";
import { isInRange } from "../read/index.ts";
import { providedEvidence } from "./facts.ts";
import { findLineHits, type Surroundings } from "./line-hits.ts";
import { findMissingRow, findRowHits } from "./row-hits.ts";
import { findStatements } from "./statements.ts";
import type { Confidence, Hit, Proof } from "./types.ts";

/** A cause's own signals, which hide shared ones of the same name. */
export type Scope = Readonly<Record<string, Signal>>;

export const CONFIDENCES: readonly Confidence[] = ["confirmed", "likely", "possible"];

const NO_SCOPE: Scope = {};
const MOST_BINDINGS = 20;

/** Evaluates signals and conditions against one set of facts. */
export class Matcher {
  readonly around: Surroundings;
  readonly provided: ReadonlySet<string>;
  readonly #known = new Map<Signal, Hit[] | null>();
  #distribution: string | null | undefined;

  /** `earlier` matched the same facts under another presumption; what does not depend on that is taken over. */
  constructor(around: Surroundings, earlier?: Matcher) {
    this.around = around;
    for (const [signal, hits] of earlier ? earlier.#known : []) {
      if ("row" in signal || "says" in signal || ("line" in signal && !signal.of)) this.#known.set(signal, hits);
    }
    this.provided = providedEvidence(around.facts, around.presumption, around.knowledge);
  }

  get distribution(): string | undefined {
    if (this.#distribution === undefined) {
      // Null meanwhile, in case a distribution's own condition asks for the distribution.
      this.#distribution = null;
      const entries = [...this.around.knowledge.distributions];
      const facts = this.around.facts.withExpired;
      const judge = facts ? new Matcher({ ...this.around, facts }) : this;
      // A forum's own entries come after the base's catch-all, which therefore has to wait for them.
      const chosen =
        entries.find(([, entry]) => entry.if && judge.prove(entry.if)) ?? entries.find(([, entry]) => !entry.if);
      this.#distribution = chosen?.[0] ?? null;
    }
    return this.#distribution ?? undefined;
  }

  /** The alternative that holds most firmly; of equals, the first. */
  prove(condition: Condition, scope: Scope = NO_SCOPE): Proof | null {
    let best: Proof | null = null;
    for (const terms of condition) {
      const proof = this.proveAll(terms, scope);
      if (proof && ceilingOf(proof) === "confirmed") return proof;
      if (proof && (!best || isSurer(ceilingOf(proof), ceilingOf(best)))) best = proof;
    }
    return best;
  }

  /** Like `prove`, but an absent `if` always holds. */
  allows(condition: Condition | undefined, scope: Scope = NO_SCOPE): Proof | null {
    return condition ? this.prove(condition, scope) : { signals: [], hits: [] };
  }

  proveAll(terms: readonly Term[], scope: Scope): Proof | null {
    const proof: Proof = { signals: [], hits: [] };
    for (const { signal: name, negated } of terms) {
      const hits = this.hitsOf(name, scope, proof.hits);
      // What the poster only guesses at rules nothing out.
      const holds = negated
        ? !hits || (hits.length > 0 && hits.every((hit) => hit.ceiling === "possible"))
        : hits !== null;
      if (!holds) return null;
      if (negated || !hits) continue;
      proof.signals.push({ name, hits });
      proof.hits = proof.hits.concat(hits);
    }
    return proof;
  }

  /** Null when the signal does not hold. One that holds may have no lines to show, such as a version. */
  hitsOf(name: string, scope: Scope, earlier: readonly Hit[] = []): Hit[] | null {
    const isOwn = Object.hasOwn(scope, name);
    const signal = isOwn ? scope[name] : this.around.knowledge.signals.get(name);
    if (!signal) return null;
    if ("missing" in signal || ("row" in signal && usesValues(signal))) return this.#withValues(signal, earlier);
    let hits = this.#known.get(signal);
    if (hits === undefined) {
      hits = this.#evaluate(signal, isOwn ? scope : NO_SCOPE);
      this.#known.set(signal, hits);
    }
    return hits;
  }

  #evaluate(signal: Exclude<Signal, { missing: unknown }>, scope: Scope): Hit[] | null {
    const { facts, knowledge } = this.around;
    if ("line" in signal) return orNull(findLineHits(signal, this.around));
    if ("row" in signal) return orNull(findRowHits(signal, facts.values, this.around));
    if ("says" in signal) return orNull(findStatements(signal, facts));
    if ("any" in signal) return this.#anyOf(signal.any, scope);
    if ("provided" in signal) return signal.provided.some((id) => this.provided.has(id)) ? [] : null;
    if ("version" in signal) {
      const version = facts.versions[signal.version];
      return version && isInRange(version, signal.range) ? [] : null;
    }
    const id = this.distribution ?? "";
    return [id, ...(knowledge.distributions.get(id)?.tags ?? [])].some((tag) => signal.distribution.includes(tag))
      ? []
      : null;
  }

  #anyOf(condition: Condition, scope: Scope): Hit[] | null {
    const proofs = condition.flatMap((terms) => this.proveAll(terms, scope) ?? []);
    if (proofs.length === 0) return null;
    return proofs.flatMap((proof) => {
      const ceiling = ceilingOf(proof);
      return proof.hits.map((hit) => (isSurer(hit.ceiling, ceiling) ? { ...hit, ceiling } : hit));
    });
  }

  /** Tries each set of values that the signals before it captured, the newest first. */
  #withValues(signal: Extract<Signal, { row: unknown } | { missing: unknown }>, earlier: readonly Hit[]): Hit[] | null {
    const captured = new Map(earlier.slice(-1000).map(({ values }) => [JSON.stringify(values), values]));
    captured.delete("{}");
    for (const values of captured.size > 0 ? [...captured.values()].reverse().slice(0, MOST_BINDINGS) : [{}]) {
      const known = { ...this.around.facts.values, ...values };
      const hits =
        "row" in signal ? findRowHits(signal, known, this.around) : findMissingRow(signal, known, this.around);
      if (hits.length > 0) return hits;
    }
    return null;
  }
}

export function isSurer(a: Confidence, b: Confidence): boolean {
  return CONFIDENCES.indexOf(a) < CONFIDENCES.indexOf(b);
}

/** An alternative is as firm as its weakest signal, and a signal as firm as its best hit. */
export function ceilingOf({ signals }: Proof): Confidence {
  let ceiling: Confidence = "confirmed";
  for (const { hits } of signals) {
    const best = CONFIDENCES.find((level) => hits.some((hit) => hit.ceiling === level)) ?? "confirmed";
    if (isSurer(ceiling, best)) ceiling = best;
  }
  return ceiling;
}

function usesValues({ name, cell }: Extract<Signal, { row: unknown }>): boolean {
  return (
    (name?.some(({ captures }) => captures.length > 0) || cell?.some(({ captures }) => captures.length > 0)) ?? false
  );
}

function orNull(hits: Hit[]): Hit[] | null {
  return hits.length > 0 ? hits : null;
}
