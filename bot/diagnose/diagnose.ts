import { type Cause, type Knowledge, OUTAGE } from "../knowledge/index.ts";
import { type Reading, workloadOf } from "../read/index.ts";
import { advise, fillText, NO_ADVICE } from "./advice/index.ts";
import { type Facts, gatherFacts } from "./facts/facts.ts";
import { isFailing, isSilenced, matchFacts, type State } from "./failure.ts";
import { findCauses, independentFindings } from "./ranking.ts";
import type { Matcher } from "./signals/matcher.ts";
import type { Diagnosis, Finding } from "./types.ts";

export interface DiagnoseOptions {
  /** Findings that it turns down are left out. */
  accepts?: (finding: Finding) => boolean;
  /** The failure is known, so that a case whose evidence has expired stays open. */
  wasFailing?: boolean;
}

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
  const found = findCauses(matcher).filter((finding) => !restsOnOldLines(finding, facts));
  const outdated = listOutdated(matcher);
  const isOpen = isFailing(states, found) || (wasFailing && facts.overtaken.length > 0);
  if (!isOpen || isSilenced(matcher)) return unrelated(facts, [...matcher.provided]);

  const findings = found.filter(accepts);
  const causeOf = ({ id }: Finding): Cause => knowledge.causes.get(id) as Cause;
  const leading = independentFindings(findings);
  // The pod has moved on since its output was pasted. Ask for that again, unless newer output shows a failing state.
  const isCurrent = states.some(({ proof }) => proof.hits.some(({ prose, line }) => !prose && !facts.dated.has(line)));
  const askAgain = leading.length === 0 && !isCurrent ? outdated : [];
  return {
    ...unrelated(facts, [...matcher.provided]),
    verdict: leading.length > 0 ? "diagnosed" : "needs-evidence",
    distribution: matcher.distribution,
    findings,
    ...advise({ findings, leading, states, askAgain }, matcher),
    state: describeState(states, matcher),
    dependants: leading.some((finding) => causesOutage(causeOf(finding))) ? crashingDependants(facts, knowledge) : [],
    outdated,
    notes: [...knowledge.notes.values()].flatMap(
      (note) => (matcher.prove(note.if) && fillText(note, [], matcher)) || [],
    ),
    onlyScreenshots: readings.some((reading) => reading.screenshots > 0) && leading.length === 0,
  };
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

function unrelated({ readings, versions }: Facts, provided: string[]): Diagnosis {
  return {
    language: readings.find((reading) => reading.language)?.language ?? "en",
    verdict: "unrelated",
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
