import { type Cause, type Knowledge, OUTAGE } from "../knowledge/index.ts";
import { CONFIDENCES, ceilingOf, isSurer, type Matcher } from "./signals/matcher.ts";
import type { Finding } from "./types.ts";

const MOST_FAULTS = 2;

/** Every cause that the facts support, ranked. */
export function findCauses(matcher: Matcher): Finding[] {
  const { knowledge } = matcher;
  const findings: Finding[] = [];
  for (const [id, cause] of knowledge.causes) {
    const finding = assessCause(id, cause, matcher);
    if (finding && !matcher.prove(cause.never, cause.signals)) findings.push(finding);
  }
  return rank(findings, knowledge);
}

/** The first finding, and one more that neither follows from it nor rests on the same lines. */
export function independentFindings(findings: readonly Finding[]): Finding[] {
  const chosen: Finding[] = [];
  for (const finding of findings) {
    if (finding.confidence === "possible" || finding.explainedBy || chosen.length === MOST_FAULTS) continue;
    const used = new Set(chosen.flatMap(({ proof }) => proof.hits.map((hit) => hit.line)));
    const [deciding] = finding.proof.signals;
    const standsAlone = finding.confidence === "confirmed" || deciding?.hits.some((hit) => hit.isOurs);
    if (chosen.length === 0 || (standsAlone && !deciding?.hits.some((hit) => used.has(hit.line)))) chosen.push(finding);
  }
  return chosen;
}

export function explains(cause: string, effect: string, knowledge: Knowledge): boolean {
  const explained = knowledge.causes.get(cause)?.explains ?? [];
  const isSymptom = knowledge.causes.get(effect)?.symptom === true;
  return cause !== effect && (explained.includes(effect) || (isSymptom && explained.includes(OUTAGE)));
}

export function assessCause(id: string, cause: Cause, matcher: Matcher): Finding | null {
  let best: Finding | null = null;
  for (const level of CONFIDENCES) {
    if (best && !isSurer(level, best.confidence)) break;
    const proof = matcher.prove(cause[level], cause.signals);
    if (!proof) continue;
    const ceiling = ceilingOf(proof);
    const confidence = isSurer(level, ceiling) ? ceiling : level;
    // A screenshot makes the bot less sure, but must not change which cause comes first.
    const ranksAs = confidence === "likely" && proof.signals[0]?.hits.some((hit) => hit.fromImage) ? level : confidence;
    if (!best || isSurer(confidence, best.confidence)) best = { id, confidence, ranksAs, proof };
  }
  return best;
}

export function rank(findings: readonly Finding[], knowledge: Knowledge): Finding[] {
  const { layers } = knowledge.subject;
  const sureness = ({ confidence, ranksAs = confidence }: Finding): number => CONFIDENCES.indexOf(ranksAs);
  const layer = ({ id }: Finding): number => {
    const at = layers.indexOf(knowledge.causes.get(id)?.layer ?? "");
    return at < 0 ? layers.length : at;
  };
  const sorted = findings.toSorted((a, b) => sureness(a) - sureness(b) || layer(a) - layer(b));
  const marked = sorted.map((finding) => {
    const surer = sorted.filter(
      ({ confidence }) => confidence !== "possible" && !isSurer(finding.confidence, confidence),
    );
    const root = surer.find((other) => explains(other.id, finding.id, knowledge));
    return root ? { ...finding, explainedBy: root.id } : finding;
  });
  const demoted = ({ explainedBy }: Finding): number => (explainedBy ? 1 : 0);
  return marked.sort((a, b) => sureness(a) - sureness(b) || demoted(a) - demoted(b));
}
