import { type Cause, type Knowledge, OUTAGE } from "../knowledge/index.ts";
import { type Reading, workloadOf } from "../read/index.ts";
import { advise, fillText, NO_ADVICE } from "./advice/index.ts";
import { type Facts, gatherFacts } from "./facts/facts.ts";
import { decideFailure, type Matches, matchFacts, type State } from "./failure.ts";
import { findCauses, independentFindings, rank } from "./ranking.ts";
import { isSurer, type Matcher } from "./signals/matcher.ts";
import type { Diagnosis, Failure, Finding, Hit } from "./types.ts";

export interface DiagnoseOptions {
  /** Findings that it turns down are left out. */
  accepts?: (finding: Finding) => boolean;
  /** The failure is known, so that a case whose evidence has expired stays open. */
  wasFailing?: boolean;
  /** A person has decided that this is a failure, whatever the texts say. */
  assumeFailing?: boolean;
  /** Evidence that the poster has answered in words, or cannot get. It is not asked for. */
  answered?: ReadonlySet<string>;
}

type Examination = { matches: Matches; found: Finding[]; diagnoses: Map<string, Diagnosis> };

/** By the last of their readings. */
const examinations = new WeakMap<Reading, Examination>();

const CRASHING = /^(?:CrashLoopBackOff|Error|Init:\d)/;

/** Diagnoses one person's texts, oldest first. */
export function diagnose(
  readings: readonly Reading[],
  knowledge: Knowledge,
  { accepts = () => true, wasFailing, assumeFailing, answered }: DiagnoseOptions = {},
): Diagnosis {
  const isOnTopic = assumeFailing || readings.some((reading) => reading.onTopic);
  if (!isOnTopic) return unrelated(gatherFacts(readings, knowledge), { state: "not-failing", reason: "off-topic" }, []);
  const { matches, found, diagnoses } = examine(readings, knowledge);
  const { matcher } = matches;
  const decided = decideFailure(matches, found, wasFailing);
  const failure: Failure =
    assumeFailing && decided.state !== "failing" ? { state: "failing", reason: "assumed" } : decided;
  if (failure.state !== "failing") return unrelated(matcher.facts, failure, [...matcher.provided]);

  const findings = found.filter(accepts);
  const key = JSON.stringify([failure.reason, findings.map(({ id }) => id), [...(answered ?? [])]]);
  const diagnosis = diagnoses.get(key) ?? conclude(matches, failure, freeEffects(findings, found, matcher), answered);
  diagnoses.set(key, diagnosis);
  return diagnosis;
}

/** What a cause that was turned down explained is a fault of its own, if it shows in a later text than that cause. */
function freeEffects(kept: Finding[], found: readonly Finding[], { facts, knowledge }: Matcher): Finding[] {
  const lastShown = ({ proof }: Finding): number =>
    facts.readings.findLastIndex(({ blockOf }) => proof.signals[0]?.hits.some(({ line }) => blockOf.has(line)));
  const freed = kept.map((finding) => {
    const root = found.find((one) => one.id === finding.explainedBy && !kept.includes(one));
    return root && lastShown(finding) > lastShown(root) ? { ...finding, explainedBy: undefined } : finding;
  });
  return freed.some((finding, at) => finding !== kept[at]) ? rank(freed, knowledge) : kept;
}

function conclude(matches: Matches, failure: Failure, findings: Finding[], answered?: ReadonlySet<string>): Diagnosis {
  const { matcher, states } = matches;
  const { facts, knowledge } = matcher;
  const outdated = listOutdated(matcher);
  const causeOf = ({ id }: Finding): Cause => knowledge.causes.get(id) as Cause;
  const leading = independentFindings(findings);
  // The pod has moved on since its output was pasted. Ask for that again, unless newer output shows a failing state.
  const isCurrent = states.some(({ proof }) => proof.hits.some(({ prose, line }) => !prose && !facts.dated.has(line)));
  const askAgain = leading.length === 0 && !isCurrent ? outdated : [];
  const situation = {
    findings,
    leading,
    states: states.length > 0 || leading.length > 0 ? states : lastState(knowledge),
    askAgain,
    answered,
  };
  return {
    ...unrelated(facts, failure, [...matcher.provided]),
    verdict: leading.length > 0 ? "diagnosed" : "needs-evidence",
    distribution: matcher.distribution,
    findings,
    ...advise(situation, matcher),
    state: describeState(states, matcher),
    dependants: leading.some((finding) => causesOutage(causeOf(finding))) ? crashingDependants(facts, knowledge) : [],
    outdated,
    notes: [...knowledge.notes.values()].flatMap(
      (note) => (matcher.prove(note.if) && fillText(note, [], matcher)) || [],
    ),
    onlyScreenshots: leading.length === 0 && hasOnlyUnreadImages(facts.readings),
  };
}

/** The part of a diagnosis that no option changes. It is kept, since a case is diagnosed again at each step of a plan. */
function examine(readings: readonly Reading[], knowledge: Knowledge): Examination {
  const last = readings.at(-1);
  const known = last && examinations.get(last);
  const { facts, knowledge: used } = known?.matches.matcher ?? {};
  const isSame = facts?.readings.length === readings.length && facts.readings.every((one, at) => one === readings[at]);
  if (known && isSame && used === knowledge) return known;

  const matches = matchFacts(gatherFacts([...readings], knowledge), knowledge);
  const examination = { matches, found: findWithImages(matches.matcher), diagnoses: new Map() };
  if (last) examinations.set(last, examination);
  return examination;
}

/** A screenshot may be misread, so it can add a finding, but neither confirms one nor takes one away. */
function findWithImages(matcher: Matcher): Finding[] {
  const { facts, knowledge } = matcher;
  const texts = facts.readings.filter((reading) => !reading.fromImage);
  const found = findCurrentCauses(matcher);
  if (texts.length === facts.readings.length) return found;
  const fromText = findCurrentCauses(matchFacts(gatherFacts(texts, knowledge), knowledge).matcher);
  const capped = found.map((one): Finding => (one.confidence === "confirmed" ? { ...one, confidence: "likely" } : one));
  const best = new Map<string, Finding>();
  for (const { id, confidence, ranksAs, proof } of [...fromText, ...capped]) {
    const held = best.get(id);
    if (!held || isSurer(confidence, held.confidence)) best.set(id, { id, confidence, ranksAs, proof });
  }
  return rank([...best.values()], knowledge);
}

function findCurrentCauses(matcher: Matcher): Finding[] {
  return findCauses(matcher).filter((finding) => !restsOnOldLines(finding, matcher.facts));
}

/** With no state to go by, the requests are those of the last, which is the most general. */
function lastState({ states }: Knowledge): State[] {
  return [...states.keys()].slice(-1).map((id) => ({ id, proof: { signals: [], hits: [] } }));
}

function hasOnlyUnreadImages(readings: readonly Reading[]): boolean {
  const images = readings.filter((reading) => reading.fromImage);
  const isUseful = ({ blocks }: Reading): boolean => blocks.some(({ evidence }) => evidence.length > 0);
  return (images.length > 0 || readings.some(({ screenshots }) => screenshots > 0)) && !images.some(isUseful);
}

/** Logs, descriptions and pod tables are worth asking for again; other output does not change with the pod. */
function listOutdated({ provided, facts, knowledge }: Matcher): string[] {
  return [...new Set(facts.overtaken.flatMap((block) => block.evidence))].filter((id) => {
    const { from, table, refines } = knowledge.evidence.get(id) ?? {};
    return !provided.has(id) && !refines && (from ?? table) !== undefined;
  });
}

function restsOnOldLines({ proof }: Finding, { dated }: Facts): boolean {
  const deciding = proof.signals.find(({ hits }) => hits.length > 0);
  return deciding?.hits.every((hit) => dated.has(hit.line)) ?? false;
}

function unrelated({ readings, versions }: Facts, failure: Failure, provided: string[]): Diagnosis {
  return {
    language: readings.find((reading) => reading.language)?.language ?? "en",
    verdict: "unrelated",
    failure,
    versions,
    provided,
    findings: [],
    ...NO_ADVICE,
    dependants: [],
    outdated: [],
    notes: [],
    onlyScreenshots: false,
    secrets: readings.flatMap((reading) => reading.secrets),
  };
}

function describeState(states: readonly State[], matcher: Matcher): Diagnosis["state"] {
  for (const { id, proof } of states) {
    const text = fillText(matcher.knowledge.states.get(id) ?? {}, proof.hits, matcher);
    if (!text) continue;
    // A template's heading can help to show that a post is a complaint, but is nothing to quote.
    const headings = new Set(matcher.facts.readings.flatMap(({ sections }) => sections.map(({ line }) => line)));
    const own = (hits: Hit[]): Hit[] => hits.filter(({ line }) => !headings.has(line));
    const signals = proof.signals.map(({ name, hits }) => ({ name, hits: own(hits) }));
    return { id, text, proof: { signals, hits: own(proof.hits) } };
  }
  return undefined;
}

function causesOutage(cause: Cause): boolean {
  return cause.explains.includes(OUTAGE);
}

function crashingDependants({ rows }: Facts, knowledge: Knowledge): string[] {
  const crashing = rows.filter(
    (row) =>
      row.table === "pods" && knowledge.subject.roles[row.role ?? ""]?.dependant && CRASHING.test(row.status ?? ""),
  );
  return [...new Set(crashing.map((row) => workloadOf(row.name)))];
}
