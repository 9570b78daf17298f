import type { Cause, Condition, Step } from "../../knowledge/index.ts";
import type { Matcher } from "../matcher.ts";
import type { Finding, Hit } from "../types.ts";
import { fillCommands, fillText, type Purpose } from "./fill.ts";
import type { Fault, Instruction, Request } from "./types.ts";

/** Chooses the texts and steps of a cause that apply to this poster. */
export function advise(finding: Finding, cause: Cause, requests: readonly Request[], matcher: Matcher): Fault {
  const { hits } = finding.proof;
  const isConfirmed = finding.confidence === "confirmed";
  const asked = new Set(requests.map(({ command }) => command));
  const fix = expandSteps(cause.fix, cause, matcher)
    .flatMap((step) => toInstruction(step, step.destroys ? "destroy" : "change", hits, cause, matcher))
    .map((step) => (asked.has(step.commands.join("\n")) ? { ...step, commands: [] } : step));
  const [check] = expandSteps(cause.check, cause, matcher).flatMap((step) =>
    toInstruction(step, "check", hits, cause, matcher),
  );
  const against = cause.against.find((entry) => matcher.prove(entry.if, cause.signals));
  const { proof } = cause;
  const expected = proof && requests.some(({ id }) => id === proof.from) ? fillText(proof, hits, matcher) : null;
  return {
    ...finding,
    title: fillText(cause.title, hits, matcher) ?? { en: finding.id },
    why: fillText(cause.why, hits, matcher) ?? {},
    remarks: cause.remarks.flatMap(
      (remark) => (matcher.prove(remark.if, cause.signals) && fillText(remark, hits, matcher)) || [],
    ),
    against: (against && !isConfirmed && fillText(against, hits, matcher)) || undefined,
    expected: proof && expected ? { request: proof.from, text: expected } : undefined,
    fix: fix.filter((step) => isConfirmed || !step.destroys),
    fixWithheld: !isConfirmed && fix.some((step) => step.destroys),
    atStake: matcher.around.knowledge.distributions.get(matcher.distribution ?? "")?.at_stake,
    // Below `confirmed`, the requests are commands enough.
    check: check && (isConfirmed ? check : { ...check, commands: [] }),
  };
}

/** The unknown versions on which the cause's confidence or one of its steps depends. */
export function versionsThatMatter(cause: Cause, matcher: Matcher): string[] {
  const { facts, knowledge } = matcher.around;
  const unknownVersion = (name: string): string | undefined => {
    const signal = cause.signals[name] ?? knowledge.signals.get(name);
    return signal && "version" in signal && !facts.versions[signal.version] ? signal.version : undefined;
  };
  const conditions: Condition[] = [
    cause.confirmed,
    cause.likely,
    cause.never,
    ...cause.fix.map((step) => step.if ?? []),
  ];
  return conditions.flat().flatMap((terms) => {
    const keys = terms.flatMap(({ signal }) => unknownVersion(signal) ?? []);
    const rest = terms.filter(({ signal }) => !unknownVersion(signal));
    return keys.length > 0 && matcher.proveAll(rest, cause.signals) ? keys : [];
  });
}

function expandSteps(steps: Cause["fix"], cause: Cause, matcher: Matcher): Step[] {
  return steps.flatMap((step) => {
    if (!("use" in step)) return [step];
    return matcher.allows(step.if, cause.signals) ? (matcher.around.knowledge.steps.get(step.use) ?? []) : [];
  });
}

function toInstruction(
  step: Step,
  purpose: Purpose,
  found: readonly Hit[],
  cause: Cause,
  matcher: Matcher,
): Instruction[] {
  const proof = matcher.allows(step.if, cause.signals);
  if (!proof) return [];
  // A step's own condition may capture values, but which pod is meant is for the finding to say.
  const hits = [...found, ...proof.hits.map((hit) => ({ ...hit, pod: undefined }))];
  const text = fillText(step, hits, matcher);
  const commands = fillCommands(step.run, hits, matcher, purpose) ?? [];
  return text ? [{ text, commands, destroys: step.destroys }] : [];
}
