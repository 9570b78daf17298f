import type { Cause, Knowledge } from "../knowledge/schema.ts";
import { OUTAGE } from "../knowledge/terms.ts";
import { workloadOf } from "../read/shapes.ts";
import type { Reading } from "../read/types.ts";
import { advise, versionsThatMatter } from "./advice.ts";
import { type Facts, gatherFacts, NO_PRESUMPTION, presume } from "./facts.ts";
import { fillText } from "./fill.ts";
import { findCauses, independentFindings } from "./findings.ts";
import { ceilingOf, Matcher } from "./matcher.ts";
import { type Asker, chooseRequests } from "./requests.ts";
import type { Diagnosis, Finding, Proof } from "./types.ts";

interface State {
  id: string;
  proof: Proof;
}

const LEADING_CANDIDATES = 4;
const CRASHING = /^(?:CrashLoopBackOff|Error|Init:\d)/;

/** Diagnoses one person's texts, oldest first. */
export function diagnose(readings: readonly Reading[], knowledge: Knowledge): Diagnosis {
  const facts = gatherFacts(readings);
  if (!readings.some((reading) => reading.onTopic)) return unrelated(facts, []);
  const { matcher, states } = matchFacts(facts, knowledge);
  const findings = findCauses(matcher);
  const isFailing =
    states.length > 0 ||
    findings.some(({ confidence, proof }) => confidence !== "possible" && proof.hits.some((hit) => hit.anchors));
  if (!isFailing || matcher.prove(knowledge.subject.silent)) return unrelated(facts, [...matcher.provided]);

  const causeOf = ({ id }: Finding): Cause => knowledge.causes.get(id) as Cause;
  const leading = independentFindings(findings);
  const requests = chooseRequests(askersFor(leading, findings, states, knowledge), matcher);
  return {
    ...unrelated(facts, [...matcher.provided]),
    verdict: leading.length > 0 ? "diagnosed" : "needs-evidence",
    distribution: matcher.distribution,
    findings,
    faults: leading.map((finding) => advise(finding, causeOf(finding), requests, matcher)),
    state: describeState(states, matcher),
    dependants: leading.some((finding) => causesOutage(causeOf(finding))) ? crashingDependants(facts, knowledge) : [],
    requests,
    versionsWanted: [...new Set(leading.flatMap((finding) => versionsThatMatter(causeOf(finding), matcher)))],
    notes: [...knowledge.notes.values()].flatMap(
      (note) => (matcher.prove(note.if) && fillText(note, [], matcher)) || [],
    ),
    onlyScreenshots: readings.some((reading) => reading.screenshots > 0) && leading.length === 0,
  };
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
  return { matcher: new Matcher({ facts, presumption: presume(roles, facts, knowledge), knowledge }), states };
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
      weight: 3 / (1 + place),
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
