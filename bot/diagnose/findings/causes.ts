import type { Cause, Knowledge } from "../../knowledge/index.ts";
import { CONFIDENCES, isSurer, toConfidence, weakest } from "../confidence.ts";
import type { Facts } from "../facts/facts.ts";
import { decidingHits, prove, trustOf } from "../hits/conditions.ts";
import { isFromText } from "../hits/hit.ts";
import type { Matches } from "../hits/matches.ts";
import { type Finding, rank } from "./ranking.ts";

/** Every cause that the hits support and that nothing rules out, ranked. */
export function findCauses(matches: Matches): Finding[] {
  const findings = [...matches.knowledge.causes].flatMap(([id, cause]) => {
    const finding = assessCause(id, cause, matches);
    const isKept = finding && !prove(cause.never, matches, cause.signals) && !restsOnLinesBeforeChange(finding);
    return isKept ? finding : [];
  });
  return rank(findings, matches.knowledge);
}

/**
 * A cause's file has a condition for each level of confidence. It gets the highest level whose condition holds,
 * lowered to what the weakest of that condition's signals can prove. So it is only `likely` either because no
 * alternative under `confirmed` holds, or because a line of the one that holds is trusted less than that.
 * Usually no alternative holds: a signal is missing, or one after `not` was seen, as evidence against the cause.
 */
export function assessCause(id: string, cause: Cause, matches: Matches): Finding | null {
  let best: Finding | null = null;
  for (const level of CONFIDENCES) {
    const proof = prove(cause[level], matches, cause.signals);
    if (!proof) continue;
    const confidence = weakest(level, toConfidence(trustOf(proof)));
    if (best && !isSurer(confidence, best.confidence)) continue;
    const isLoweredByImage = confidence === "likely" && !decidingHits(proof).every(isFromText);
    best = { id, confidence, confidenceAsText: isLoweredByImage ? level : confidence, proof };
  }
  return best;
}

/** A screenshot may be misread. It can add a finding to those of the text, but neither confirms nor removes one. */
export function addScreenshotFindings(
  fromText: Finding[],
  withScreenshots: Finding[],
  knowledge: Knowledge,
): Finding[] {
  const capped = withScreenshots.map((finding) => ({ ...finding, confidence: weakest(finding.confidence, "likely") }));
  const best = new Map<string, Finding>();
  for (const finding of [...fromText, ...capped]) {
    const known = best.get(finding.id);
    if (!known || isSurer(finding.confidence, known.confidence))
      best.set(finding.id, { ...finding, explainedBy: undefined });
  }
  return rank([...best.values()], knowledge);
}

/**
 * Leaves out the causes that the conversation has set aside. Their effects stay effects, unless a later text shows
 * the effect again: it is then a fault of its own.
 */
export function keepAccepted(
  findings: readonly Finding[],
  accepts: (finding: Finding) => boolean,
  matches: Matches,
): Finding[] {
  const accepted = findings.filter(accepts);
  const setAside = findings.filter((finding) => !accepted.includes(finding));
  const reopened = accepted.filter((effect) =>
    setAside.some(
      (root) => root.id === effect.explainedBy && lastShownIn(effect, matches.facts) > lastShownIn(root, matches.facts),
    ),
  );
  if (reopened.length === 0) return accepted;
  const marked = accepted.map((finding) =>
    reopened.includes(finding) ? { ...finding, explainedBy: undefined } : finding,
  );
  return rank(marked, matches.knowledge);
}

function lastShownIn({ proof }: Finding, { lines }: Facts): number {
  return decidingHits(proof).reduce((last, { line }) => Math.max(last, lines.get(line)?.order ?? -1), -1);
}

function restsOnLinesBeforeChange({ proof }: Finding): boolean {
  const firstWithLines = proof.signals.find(({ hits }) => hits.length > 0);
  return firstWithLines?.hits.every(({ age }) => age === "earlier") ?? false;
}
