import { type Cause, OUTAGE, type Text } from "../../knowledge/index.ts";
import { workloadOf } from "../../read/index.ts";
import { listInstallations } from "../facts/installations.ts";
import type { FailingState } from "../findings/failure.ts";
import { chooseLeading, type Finding } from "../findings/ranking.ts";
import { decidingHits, type Proof, prove } from "../hits/conditions.ts";
import type { Hit } from "../hits/hit.ts";
import type { Matches } from "../hits/matches.ts";
import { findTarget } from "../target/target.ts";
import { describeFault, type Fault } from "./fault.ts";
import { fillText } from "./fill.ts";
import {
  findUnfilledSections,
  findVersionsThatMatter,
  hasOnlyUnreadImages,
  listOutdated,
  listUnknownVersions,
} from "./gaps.ts";
import { buildLadder, type Ladder } from "./ladder.ts";
import { scopeOf } from "./names.ts";
import { chooseRequests, type Request, voteOnDiagnosis, voteOnOpenCase, withTargetRequest } from "./requests.ts";
import type { FixScope } from "./steps.ts";
import { chooseSuspects, putNamedFirst } from "./suspects.ts";

/** What to tell the poster, and what to ask of them. */
export interface Advice {
  /** The first finding, and one that is independent of it. Empty when no cause is `likely`. */
  faults: Fault[];
  /** What the post shows about the failure, whatever its cause. */
  state?: FailingState & { text: Text };
  /** With no fault: the ids of the likeliest causes. */
  suspects: string[];
  /** The post has only words. An error that the poster saw in a client is something that no command can fetch. */
  wantsError: boolean;
  /** Workloads that fail only because the watched program does. */
  dependants: string[];
  notes: Text[];
  requests: Request[];
  /** The listed installations, when commands depend on which of them the post is about, and it does not say. */
  installations: string[];
  /** The kinds of evidence that have gone out of date, and that no post gives afresh. */
  outdated: string[];
  /** Keys of versions that would change the answer. */
  versionsWanted: string[];
  /** Headings of the template's unfilled sections that should hold a wanted version or requested output. */
  sectionsWanted: string[];
  onlyScreenshots: boolean;
}

export const NO_ADVICE: Advice = {
  faults: [],
  suspects: [],
  wantsError: false,
  dependants: [],
  notes: [],
  requests: [],
  installations: [],
  outdated: [],
  versionsWanted: [],
  sectionsWanted: [],
  onlyScreenshots: false,
};

const CRASHING = /^(?:CrashLoopBackOff|Error|Init:\d)/;

/** `answered` is the evidence that the poster has described in words, or cannot get. */
export function advise(
  findings: readonly Finding[],
  states: readonly FailingState[],
  answered: ReadonlySet<string>,
  matches: Matches,
): Advice {
  const { facts, knowledge } = matches;
  const leading = inStartingOrder(chooseLeading(findings));
  const outdated = listOutdated(matches);
  const known = new Set([...matches.provided, ...answered]);
  const isOpen = leading.length === 0;
  const possible = putNamedFirst(findings, matches);
  const votes = isOpen
    ? voteOnOpenCase(states, possible, outdated, knowledge)
    : voteOnDiagnosis(leading, findings, knowledge);
  const forEvidence = chooseRequests(votes, known, matches);

  const fixes = leading.map((finding) => {
    const scope = toFixScope(finding, matches);
    const ladder = buildLadder(scope, forEvidence);
    return { scope, ladder, fault: describeFault(finding, ladder, forEvidence, scope) };
  });
  const installations = listChoices(fixes, forEvidence, states, matches);
  // Names are asked for only if the first rung needs them. A later rung may never be reached.
  const blocked = fixes.find(({ ladder }) => ladder.heldBack === "no-target" && !ladder.isUsable);
  // A listing would not help a poster who is asked to choose from their own.
  const needsListing = blocked !== undefined && installations.length === 0;
  const requests = needsListing ? withTargetRequest(forEvidence, known, blocked.scope) : forEvidence;
  const causes = fixes.map(({ scope }) => scope.cause);
  const versionsWanted = [...new Set(causes.flatMap((cause) => findVersionsThatMatter(cause, matches)))];
  const notes = [...knowledge.notes.values()].filter((note) => prove(note.if, matches));
  const state = describeState(states, matches);
  const hasOutput =
    facts.blocks.some(({ kind }) => kind === "output") || state?.proof.hits.some(({ form }) => form === "quoted");
  return {
    faults: fixes.map(({ fault }) => fault),
    state,
    suspects: isOpen ? chooseSuspects(possible, state, requests, matches) : [],
    wantsError: isOpen && !hasOutput,
    dependants: causes.some((cause) => cause.explains.includes(OUTAGE)) ? listCrashingDependants(matches) : [],
    notes: notes.flatMap((note) => fillText(note, [scopeOf([], matches)]) ?? []),
    requests,
    installations,
    outdated,
    versionsWanted,
    sectionsWanted: findUnfilledSections(requests, isOpen ? listUnknownVersions(matches) : versionsWanted, matches),
    onlyScreenshots: isOpen && hasOnlyUnreadImages(facts.readings),
  };
}

/** The listed installations, if a held-back step or a request depends on which of them is meant. */
function listChoices(
  fixes: readonly { scope: FixScope; ladder: Ladder }[],
  requests: readonly Request[],
  states: readonly FailingState[],
  matches: Matches,
): string[] {
  const installations = listInstallations(matches.facts, matches.knowledge);
  const waiting = fixes.find(({ ladder }) => ladder.heldBack === "no-target");
  if (installations.length === 0 || (!waiting && requests.length === 0)) return [];
  const { target } = (waiting ?? fixes[0])?.scope ?? scopeOf(states[0]?.proof.hits ?? [], matches);
  return target.isAmbiguous ? installations : [];
}

/** A StatefulSet touches no member while an earlier one fails, so a later member's fix would wait in vain. */
function inStartingOrder(leading: Finding[]): Finding[] {
  const [first = "", second = ""] = leading.map(({ proof }) => decidingHits(proof).find(({ pod }) => pod)?.pod);
  const ordinalOf = (pod: string): number => Number(/-(\d+)$/.exec(pod)?.[1]);
  const isBehind = workloadOf(first) === workloadOf(second) && ordinalOf(first) > ordinalOf(second);
  return isBehind && leading[0]?.confidence === leading[1]?.confidence ? leading.toReversed() : leading;
}

function toFixScope({ id, proof, confidence }: Finding, matches: Matches): FixScope {
  const hitsBySignal = proof.signals.map(({ hits }) => hits);
  return {
    matches,
    target: findTarget(hitsBySignal, matches),
    hits: proof.hits,
    cause: matches.knowledge.causes.get(id) as Cause,
    isConfirmed: confidence === "confirmed",
  };
}

/** The first state whose text can be filled. */
function describeState(states: readonly FailingState[], matches: Matches): Advice["state"] {
  for (const { id, proof } of states) {
    const text = fillText(matches.knowledge.states.get(id) ?? {}, [scopeOf(proof.hits, matches)]);
    if (text) return { id, text, proof: withoutHeadings(proof, matches) };
  }
  return undefined;
}

/** A template's heading can help to show that a post is a complaint, but is nothing to quote. */
function withoutHeadings(proof: Proof, { facts }: Matches): Proof {
  const headings = new Set(facts.readings.flatMap(({ sections }) => sections.map(({ line }) => line)));
  const keep = (hits: Hit[]): Hit[] => hits.filter(({ line }) => !headings.has(line));
  return { signals: proof.signals.map(({ name, hits }) => ({ name, hits: keep(hits) })), hits: keep(proof.hits) };
}

function listCrashingDependants({ facts, knowledge }: Matches): string[] {
  const crashing = facts.rows.filter(
    ({ table, role, status }) =>
      table === "pods" && knowledge.subject.roles[role ?? ""]?.dependant && CRASHING.test(status ?? ""),
  );
  return [...new Set(crashing.map((row) => workloadOf(row.name)))];
}
