import { type Knowledge, OUTAGE } from "../../knowledge/index.ts";
import { CONFIDENCES, type Confidence, isSurer } from "../confidence.ts";
import { decidingHits, type Proof } from "../hits/conditions.ts";

/** A cause that the facts support. */
export interface Finding {
  id: string;
  confidence: Confidence;
  /** What it would be if its screenshots were text. A screenshot makes the bot less sure, but changes no ranks. */
  confidenceAsText: Confidence;
  proof: Proof;
  /** The finding, at least as sure, that this one follows from. */
  explainedBy?: string;
  /** The line that a language model quoted for it. It is only shown, since a proof also gives names to commands. */
  pointedAt?: Proof;
}

const MAX_LEADING = 2;

/** The surest first. Among equals, a cause comes before its effects, and then the earlier layer does. */
export function rank(findings: readonly Finding[], knowledge: Knowledge): Finding[] {
  const { layers } = knowledge.subject;
  const doubt = ({ confidenceAsText }: Finding): number => CONFIDENCES.indexOf(confidenceAsText);
  const layer = ({ id }: Finding): number => {
    const at = layers.indexOf(knowledge.causes.get(id)?.layer ?? "");
    return at < 0 ? layers.length : at;
  };
  const sorted = findings.toSorted((a, b) => doubt(a) - doubt(b) || layer(a) - layer(b));
  const marked = sorted.map((effect) => {
    const root = sorted.find(
      ({ id, confidence }) =>
        confidence !== "possible" && !isSurer(effect.confidence, confidence) && explains(id, effect.id, knowledge),
    );
    return root ? { ...effect, explainedBy: root.id } : effect;
  });
  const isEffect = ({ explainedBy }: Finding): number => (explainedBy ? 1 : 0);
  return marked.sort((a, b) => doubt(a) - doubt(b) || isEffect(a) - isEffect(b));
}

export function explains(cause: string, effect: string, knowledge: Knowledge): boolean {
  const explained = knowledge.causes.get(cause)?.explains ?? [];
  const isSymptom = knowledge.causes.get(effect)?.symptom === true;
  return cause !== effect && (explained.includes(effect) || (isSymptom && explained.includes(OUTAGE)));
}

/** The diagnosis: the first finding that is at least `likely`, and a second if it has solid evidence of its own. */
export function chooseLeading(findings: readonly Finding[]): Finding[] {
  const [first, ...others] = findings.filter(
    ({ confidence, explainedBy }) => confidence !== "possible" && !explainedBy,
  );
  if (!first) return [];
  const usedLines = new Set(first.proof.hits.map(({ line }) => line));
  const separate = others.filter(({ confidence, proof }) => {
    const isSolid = confidence === "confirmed" || decidingHits(proof).some(({ isOurs }) => isOurs);
    return isSolid && !decidingHits(proof).some(({ line }) => usedLines.has(line));
  });
  return [first, ...separate].slice(0, MAX_LEADING);
}
