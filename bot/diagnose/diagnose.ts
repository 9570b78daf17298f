import type { Cause, Knowledge } from "../knowledge/schema.ts";
import { OUTAGE } from "../knowledge/terms.ts";
import { workloadOf } from "../read/shapes.ts";
import type { Block, Line, Reading } from "../read/types.ts";
import { advise, versionsThatMatter } from "./advice.ts";
import { type Facts, gatherFacts, NO_PRESUMPTION, narrowFacts, presume } from "./facts.ts";
import { fillText } from "./fill.ts";
import { findCauses, independentFindings } from "./findings.ts";
import { ceilingOf, Matcher } from "./matcher.ts";
import { type Asker, chooseRequests } from "./requests.ts";
import type { Diagnosis, Finding, Proof } from "./types.ts";

interface State {
  id: string;
  proof: Proof;
}

export interface DiagnoseOptions {
  /** Findings that it turns down are left out. */
  accepts?: (finding: Finding) => boolean;
  /** The failure is known, so that a case whose evidence has expired stays open. */
  wasFailing?: boolean;
}

const LEADING_CANDIDATES = 4;
const CRASHING = /^(?:CrashLoopBackOff|Error|Init:\d)/;

/** Diagnoses one person's texts, oldest first. */
export function diagnose(
  readings: readonly Reading[],
  knowledge: Knowledge,
  { accepts = () => true, wasFailing = false }: DiagnoseOptions = {},
): Diagnosis {
  const facts = gatherFacts(readings, knowledge);
  if (!readings.some((reading) => reading.onTopic)) return unrelated(facts, []);
  const { matcher, states } = matchFacts(facts, knowledge);
  const found = findCauses(matcher).filter((finding) => !isDated(finding, facts));
  const outdated = listOutdated(matcher);
  const isOpen = isFailing(states, found) || (wasFailing && facts.overtaken.length > 0);
  if (!isOpen || isSilenced(matcher)) return unrelated(facts, [...matcher.provided]);

  const findings = found.filter(accepts);
  const causeOf = ({ id }: Finding): Cause => knowledge.causes.get(id) as Cause;
  const leading = independentFindings(findings);
  // A state that rests on fresh output knows better what to ask for than the stage that the pod has left.
  const isCurrent = states.some(({ proof }) => proof.hits.some(({ prose, line }) => !prose && !facts.dated.has(line)));
  const afresh = leading.length === 0 && !isCurrent ? [{ ask: outdated, weight: 6, hits: [] }] : [];
  const requests = chooseRequests([...afresh, ...askersFor(leading, findings, states, knowledge)], matcher);
  return {
    ...unrelated(facts, [...matcher.provided]),
    verdict: leading.length > 0 ? "diagnosed" : "needs-evidence",
    distribution: matcher.distribution,
    findings,
    faults: leading.map((finding) => advise(finding, causeOf(finding), requests, matcher)),
    state: describeState(states, matcher),
    dependants: leading.some((finding) => causesOutage(causeOf(finding))) ? crashingDependants(facts, knowledge) : [],
    requests,
    outdated,
    versionsWanted: [...new Set(leading.flatMap((finding) => versionsThatMatter(causeOf(finding), matcher)))],
    notes: [...knowledge.notes.values()].flatMap(
      (note) => (matcher.prove(note.if) && fillText(note, [], matcher)) || [],
    ),
    onlyScreenshots: readings.some((reading) => reading.screenshots > 0) && leading.length === 0,
  };
}

/** Whether the lines that `counts` picks show the watched program failing, with no help from the others. */
export function showsFailure(
  readings: readonly Reading[],
  knowledge: Knowledge,
  counts: (line: Line, block: Block) => boolean,
): boolean {
  const { matcher, states } = matchFacts(narrowFacts(gatherFacts(readings, knowledge), counts), knowledge);
  return isFailing(states, findCauses(matcher));
}

export function isSaidToBeSolved(readings: readonly Reading[], knowledge: Knowledge): boolean {
  return isSilenced(new Matcher({ facts: gatherFacts(readings, knowledge), presumption: NO_PRESUMPTION, knowledge }));
}

/** First finds what fails from output whose pod is known; output that names no pod is then taken to be about that. */
export function matchFacts(facts: Facts, knowledge: Knowledge): { matcher: Matcher; states: State[] } {
  const strict = new Matcher({ facts, presumption: NO_PRESUMPTION, knowledge });
  const states: State[] = [];
  for (const [id, state] of knowledge.states) {
    const proof = strict.prove(state.if);
    if (proof && ceilingOf(proof) !== "possible") states.push({ id, proof });
  }
  if (states.length === 0) return { matcher: strict, states };
  const roles = states.flatMap(({ proof }) => proof.hits.map((hit) => hit.role));
  return { matcher: new Matcher({ facts, presumption: presume(roles, facts, knowledge), knowledge }, strict), states };
}

function isFailing(states: readonly State[], findings: readonly Finding[]): boolean {
  return (
    states.length > 0 ||
    findings.some(({ confidence, proof }) => confidence !== "possible" && proof.hits.some((hit) => hit.anchors))
  );
}

/** "It is solved" holds until a later post brings output again. */
function isSilenced(matcher: Matcher): boolean {
  const { facts, knowledge } = matcher.around;
  const proof = matcher.prove(knowledge.subject.silent);
  if (!proof) return false;
  const saidAt = facts.readings.findLastIndex(({ blockOf }) => proof.hits.some(({ line }) => blockOf.has(line)));
  const nextPost = facts.readings.findIndex(({ origin }, at) => at > saidAt && origin === "post");
  const later = saidAt < 0 || nextPost < 0 ? [] : facts.readings.slice(nextPost);
  return !later.some(({ blocks }) => blocks.some(({ kind, evidence }) => kind === "output" && evidence.length > 0));
}

/** Logs, descriptions and pod tables are worth asking for again; other output does not change with the pod. */
function listOutdated({ provided, around: { facts, knowledge } }: Matcher): string[] {
  return [...new Set(facts.overtaken.flatMap((block) => block.evidence))].filter((id) => {
    const { from, table, refines } = knowledge.evidence.get(id) ?? {};
    return !provided.has(id) && !refines && (from ?? table) !== undefined;
  });
}

function isDated({ proof }: Finding, { dated }: Facts): boolean {
  const deciding = proof.signals.find(({ hits }) => hits.length > 0);
  return deciding?.hits.every((hit) => dated.has(hit.line)) ?? false;
}

function unrelated({ readings, versions }: Facts, provided: string[]): Diagnosis {
  return {
    language: readings.find((reading) => reading.language)?.language ?? "en",
    verdict: "unrelated",
    versions,
    provided,
    findings: [],
    faults: [],
    dependants: [],
    requests: [],
    outdated: [],
    versionsWanted: [],
    notes: [],
    onlyScreenshots: false,
    secrets: readings.flatMap((reading) => reading.secrets),
  };
}

function askersFor(
  leading: readonly Finding[],
  findings: readonly Finding[],
  states: readonly State[],
  knowledge: Knowledge,
): Asker[] {
  const asker = ({ id, proof }: Finding, weight: number): Asker => {
    const cause = knowledge.causes.get(id) as Cause;
    return { ask: cause.proof ? [cause.proof.from, ...cause.ask] : cause.ask, weight, hits: proof.hits };
  };
  const rivals = findings
    .filter((finding) => !leading.includes(finding) && !finding.explainedBy)
    .slice(0, LEADING_CANDIDATES);
  if (leading.length > 0) {
    const open = leading.filter(({ confidence }) => confidence !== "confirmed");
    return open.length === 0
      ? []
      : [...open.map((finding) => asker(finding, 4)), ...rivals.map((finding) => asker(finding, 1))];
  }
  return [
    ...states.map(({ id, proof }, place) => ({
      ask: knowledge.states.get(id)?.ask ?? [],
      weight: 4 / (1 + place) ** 2,
      hits: proof.hits,
    })),
    ...rivals.map((finding) => asker(finding, 1)),
  ];
}

function describeState(states: readonly State[], matcher: Matcher): Diagnosis["state"] {
  for (const { id, proof } of states) {
    const text = fillText(matcher.around.knowledge.states.get(id) ?? {}, proof.hits, matcher);
    if (text) return { id, text, proof };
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
