import { type Cause, isWatched } from "../../knowledge/index.ts";
import type { Reading } from "../../read/index.ts";
import { CONFIDENCES } from "../confidence.ts";
import { isFailingPod } from "../facts/pod-rows.ts";
import { type Proof, prove } from "../hits/conditions.ts";
import type { Hit } from "../hits/hit.ts";
import type { Matches } from "../hits/matches.ts";
import { chooseLeading, type Finding } from "./ranking.ts";

const NO_PROOF: Proof = { signals: [], hits: [] };

/** Adds the causes that a language model chose. They count only while the signals make no cause likely. */
export function addModelCauses(
  findings: Finding[],
  accepts: (finding: Finding) => boolean,
  matches: Matches,
): Finding[] {
  if (chooseLeading(findings).length > 0) return findings;
  const { readings } = matches.facts;
  const chosen = readings.flatMap((reading, at) => listChosen(reading, readings.slice(at + 1), matches).reverse());
  // The newest post's come first, and in the model's order.
  const added = chosen.reverse().filter(accepts);
  if (added.length === 0) return findings;
  return [...added, ...findings]
    .sort((a, b) => CONFIDENCES.indexOf(a.confidence) - CONFIDENCES.indexOf(b.confidence))
    .filter(({ id }, at, all) => all.findIndex((other) => other.id === id) === at);
}

/** Once the advice is written, the model's line can stand in for the proof that a reply shows. */
export function showModelLine<Found extends Finding>(finding: Found): Found {
  return finding.pointedAt ? { ...finding, proof: finding.pointedAt } : finding;
}

function listChosen(reading: Reading, later: readonly Reading[], matches: Matches): Finding[] {
  return (reading.modelReading?.causes ?? []).flatMap(({ id, confidence, line }) => {
    const cause = matches.knowledge.causes.get(id);
    if (!cause || isRuledOut(cause, matches) || isOvertaken(cause, later)) return [];
    return { id, confidence, confidenceAsText: confidence, proof: NO_PROOF, pointedAt: pointAt(line, reading) };
  });
}

function isRuledOut(cause: Cause, matches: Matches): boolean {
  const { facts, knowledge } = matches;
  const pods = facts.rows.filter(({ table, role }) => table === "pods" && isWatched(role, knowledge));
  const areAllReady = pods.length > 0 && !pods.some(isFailingPod);
  return (cause.stops_pod && areAllReady) || prove(cause.never, matches, cause.signals) !== null;
}

/** Things have changed since, or the output that would show the cause has come, and is judged by itself. */
function isOvertaken({ proof, ask }: Cause, later: readonly Reading[]): boolean {
  const deciding = proof?.from ?? ask[0] ?? "";
  return later.some(
    ({ followsChange, blocks }) =>
      followsChange || blocks.some(({ kind, evidence }) => kind === "output" && evidence.includes(deciding)),
  );
}

/** The line that the model quoted. No part of it counts as matched, so a reply keeps only its harmless words. */
function pointAt(number: number, { blockOf }: Reading): Proof {
  const [line, block] = [...blockOf].find(([candidate]) => candidate.number === number) ?? [];
  const form = block?.kind === "output" ? "pasted" : "said";
  const hits: Hit[] = line
    ? [{ line, text: line.text, start: 0, end: 0, values: {}, form, isOurs: false, trust: "likely", age: "current" }]
    : [];
  return { signals: [{ name: "language-model", hits }], hits };
}
