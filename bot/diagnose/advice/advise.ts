import type { Cause } from "../../knowledge/index.ts";
import type { Matcher } from "../signals/matcher.ts";
import type { Finding, Proof } from "../types.ts";
import { distributionOf, isOwn } from "./distribution.ts";
import { fillTextFor, statedNamespace } from "./fill.ts";
import { chooseRequests, listWishes, withTargetRequest } from "./requests.ts";
import { buildLadder, chooseCheck, type FixContext, type Ladder } from "./steps.ts";
import { findTarget, isFailing } from "./target.ts";
import type { Advice, Fault, Request } from "./types.ts";

/** What the earlier stages found. */
export interface Situation {
  /** Ranked, the surest first. */
  findings: readonly Finding[];
  /** The findings that make the diagnosis. */
  leading: readonly Finding[];
  states: readonly { id: string; proof: Proof }[];
  /** Outdated evidence, to ask for again before anything else. */
  askAgain: readonly string[];
  /** Evidence that the poster has answered in words, or cannot get. */
  answered?: ReadonlySet<string>;
}

export const NO_ADVICE: Advice = { faults: [], requests: [], versionsWanted: [], sectionsWanted: [] };

export function advise(
  { findings, leading, states, askAgain, answered = new Set() }: Situation,
  matcher: Matcher,
): Advice {
  const had = new Set([...matcher.provided, ...answered]);
  const wishes = [{ ask: askAgain, weight: 6, hits: [] }, ...listWishes(leading, findings, states, matcher.knowledge)];
  const evidence = chooseRequests(wishes, had, matcher);
  const fixes = leading.map((finding) => {
    const context = createContext(finding, evidence, matcher);
    const ladder = buildLadder(context);
    return { context, ladder, fault: describeFault(finding, ladder, evidence, context) };
  });
  // A last resort is not worth a question until the steps before it have failed.
  const waiting = fixes.find(({ ladder }) => ladder.heldBack === "no-target" && !ladder.isUsable);
  const requests = waiting ? withTargetRequest(evidence, had, waiting.context) : evidence;
  const versionsWanted = [...new Set(fixes.flatMap(({ context }) => findVersionsThatMatter(context.cause, matcher)))];
  const sectionsWanted = findUnfilledSections(requests, versionsWanted, matcher);
  return { faults: fixes.map(({ fault }) => fault), requests, versionsWanted, sectionsWanted };
}

function createContext({ id, proof, confidence }: Finding, requests: readonly Request[], matcher: Matcher): FixContext {
  return {
    cause: matcher.knowledge.causes.get(id) as Cause,
    target: findTarget(
      proof.signals.map(({ hits }) => hits),
      matcher,
    ),
    hits: proof.hits,
    matcher,
    isConfirmed: confidence === "confirmed",
    requested: new Set(requests.map(({ command }) => command)),
  };
}

/** Chooses the texts and steps of a cause that apply to this poster. */
function describeFault(finding: Finding, ladder: Ladder, requests: readonly Request[], context: FixContext): Fault {
  const { cause, target, matcher, isConfirmed } = context;
  const { rungs, heldBack, isUsable } = ladder;
  const against = isConfirmed ? undefined : cause.against.find((entry) => matcher.prove(entry.if, cause.signals));
  const failing = target.pods.filter((pod) => isFailing(pod) && !pod.isUncreated);
  const [namespace, otherNamespace] = new Set(failing.map((pod) => statedNamespace({ ...context, pod })));
  const { proof } = cause;
  const expected = proof && requests.some(({ id }) => id === proof.from) ? fillTextFor(proof, [context]) : null;
  return {
    ...finding,
    title: cause.title,
    why: fillTextFor(cause.why, [context]) ?? {},
    remarks: cause.remarks.flatMap(
      (remark) => (matcher.prove(remark.if, cause.signals) && fillTextFor(remark, [context])) || [],
    ),
    against: (against && fillTextFor(against, [context])) || undefined,
    expected: proof && expected ? { request: proof.from, text: expected } : undefined,
    failingPods: failing.map(({ name }) => name),
    namespace: otherNamespace ? undefined : namespace,
    rungs,
    fix: rungs.flat(),
    heldBack,
    outline: isUsable ? undefined : cause.outline,
    atStake: !target.isAmbiguous && isOwn(target, matcher) ? distributionOf(matcher)?.at_stake : undefined,
    check: isUsable ? chooseCheck(context) : undefined,
  };
}

/** The unknown versions on which the cause's confidence or one of its steps depends. */
function findVersionsThatMatter(cause: Cause, matcher: Matcher): string[] {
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

function findUnfilledSections(requests: readonly Request[], versions: readonly string[], matcher: Matcher): string[] {
  const { facts, knowledge } = matcher;
  const titles = versions.map((key) => (knowledge.versions.get(key)?.title ?? key).toLowerCase());
  const holdsVersion = (heading: string): boolean =>
    titles.length > 0 && (/^versions?(?: used)?$/.test(heading) || titles.some((title) => heading.includes(title)));
  const forOutput = requests.flatMap(({ id }) => knowledge.evidence.get(id)?.sections ?? []);
  // A section that holds only a screenshot or a file has no lines either.
  const hasFiles = facts.readings.some(({ origin, screenshots }) => origin !== "post" || screenshots > 0);
  const unfilled = facts.readings.flatMap(({ sections }) => sections.filter(({ lines }) => lines.length === 0));
  const headings = new Set(unfilled.map(({ heading }) => heading));
  return [...headings].filter((one) => holdsVersion(one.toLowerCase()) || (!hasFiles && forOutput.includes(one)));
}
