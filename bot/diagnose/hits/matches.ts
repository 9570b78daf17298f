import type { Knowledge, Signal } from "../../knowledge/index.ts";
import type { Facts } from "../facts/facts.ts";
import { listProvided } from "../facts/owners.ts";
import type { Hit } from "./hit.ts";
import { findLineHits } from "./lines.ts";
import { findRowHits } from "./rows.ts";
import { findClassified, findReported, findSaid, findStatements } from "./words.ts";

/** The facts, and where the signals hold in them. Conditions are proved against this. */
export interface Matches {
  knowledge: Knowledge;
  facts: Facts;
  hits: ReadonlyMap<Signal, Hit[]>;
  /** The ids of the evidence that the texts hold. */
  provided: ReadonlySet<string>;
}

export function matchSignals(signals: Iterable<Signal>, facts: Facts, knowledge: Knowledge): Matches {
  const hits = new Map([...signals].map((signal) => [signal, findHits(signal, facts, knowledge)]));
  return { knowledge, facts, hits, provided: listProvided(facts, knowledge) };
}

/** The other kinds of signal look for no text, or depend on the signals beside them. `conditions.ts` decides those. */
function findHits(signal: Signal, facts: Facts, knowledge: Knowledge): Hit[] {
  if ("line" in signal) return findLineHits(signal, facts, knowledge);
  if ("row" in signal) return findRowHits(signal, {}, facts, knowledge);
  if ("statement" in signal) return findStatements(signal, facts, knowledge);
  if ("says" in signal) return findSaid(signal, facts, knowledge);
  if ("reports" in signal) return findReported(signal, facts, knowledge);
  if ("classified" in signal) return findClassified(signal, facts, knowledge);
  return [];
}
