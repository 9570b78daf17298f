import type { Cause, Step } from "../../knowledge/index.ts";
import type { Matcher } from "../signals/matcher.ts";
import type { Finding, Hit, Proof } from "../types.ts";
import { fillCommands, fillText, type Purpose } from "./fill.ts";
import { askersFor, chooseRequests } from "./requests.ts";
import type { Advice, Fault, Instruction, Request } from "./types.ts";

/** What the earlier stages found. */
export interface Situation {
  /** Ranked, the surest first. */
  findings: readonly Finding[];
  /** The findings that make the diagnosis. */
  leading: readonly Finding[];
  states: readonly { id: string; proof: Proof }[];
  /** Outdated evidence, to ask for again before anything else. */
  askAgain: readonly string[];
}

export const NO_ADVICE: Advice = { faults: [], requests: [], versionsWanted: [] };

export function advise({ findings, leading, states, askAgain }: Situation, matcher: Matcher): Advice {
  const { knowledge } = matcher;
  const causeOf = ({ id }: Finding): Cause => knowledge.causes.get(id) as Cause;
  const askers = [{ ask: askAgain, weight: 6, hits: [] }, ...askersFor(leading, findings, states, knowledge)];
  const requests = chooseRequests(askers, matcher);
  return {
    faults: leading.map((finding) => describeFault(finding, causeOf(finding), requests, matcher)),
    requests,
    versionsWanted: [...new Set(leading.flatMap((finding) => versionsThatMatter(causeOf(finding), matcher)))],
  };
}

/** Chooses the texts and steps of a cause that apply to this poster. */
function describeFault(finding: Finding, cause: Cause, requests: readonly Request[], matcher: Matcher): Fault {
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
    atStake: matcher.knowledge.distributions.get(matcher.distribution ?? "")?.at_stake,
    // Below `confirmed`, the requests are commands enough.
    check: check && (isConfirmed ? check : { ...check, commands: [] }),
  };
}

/** The unknown versions on which the cause's confidence or one of its steps depends. */
function versionsThatMatter(cause: Cause, matcher: Matcher): string[] {
  const { facts, knowledge } = matcher;
  const unknownVersion = (name: string): string | undefined => {
    const signal = cause.signals[name] ?? knowledge.signals.get(name);
    return signal && "version" in signal && !facts.versions[signal.version] ? signal.version : undefined;
  };
  const ofSteps = cause.fix.flatMap((step) => step.if ?? []);
  return [...cause.confirmed, ...cause.likely, ...cause.never, ...ofSteps].flatMap((terms) => {
    const keys = terms.flatMap(({ signal }) => unknownVersion(signal) ?? []);
    const rest = terms.filter(({ signal }) => !unknownVersion(signal));
    return keys.length > 0 && matcher.proveAll(rest, cause.signals) ? keys : [];
  });
}

function expandSteps(steps: Cause["fix"], cause: Cause, matcher: Matcher): Step[] {
  return steps.flatMap((step) => {
    if (!("use" in step)) return [step];
    return matcher.allows(step.if, cause.signals) ? (matcher.knowledge.steps.get(step.use) ?? []) : [];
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
