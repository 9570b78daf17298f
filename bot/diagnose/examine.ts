import { type Knowledge, listSignals } from "../knowledge/index.ts";
import { type Block, type Line, mayShareNamespace, type Reading, type Row } from "../read/index.ts";
import { type Facts, gatherFacts, ignoreAges, keepLines } from "./facts/facts.ts";
import { areSeparate, findAskedAbout, leaveOut, listMixedPods, pickOneOfEach } from "./facts/installations.ts";
import { presumeOwners } from "./facts/owners.ts";
import { isStuckPod } from "./facts/pod-rows.ts";
import { addScreenshotFindings, findCauses } from "./findings/causes.ts";
import { type FailingState, findStates, isShownByOutput } from "./findings/failure.ts";
import { chooseLeading, type Finding } from "./findings/ranking.ts";
import { decidingHits } from "./hits/conditions.ts";
import { type Matches, matchSignals } from "./hits/matches.ts";
import { chooseDistribution } from "./target/distribution.ts";

/** What the texts show, before anything is decided about a reply. */
export interface Examination {
  matches: Matches;
  states: FailingState[];
  /** Ranked, the surest first. */
  findings: Finding[];
}

export interface CaseExamination extends Examination {
  /** A failing pod of each other installation that the texts list. */
  alsoFailing: Row[];
}

/** The first three stages: facts, hits and findings. */
export function examine(readings: readonly Reading[], knowledge: Knowledge): CaseExamination {
  const examination = examineOneInstallation(gatherFacts(readings, knowledge), knowledge);
  const texts = readings.filter((reading) => !reading.fromImage);
  if (texts.length === readings.length) return examination;
  const fromText = examine(texts, knowledge).findings;
  return { ...examination, findings: addScreenshotFindings(fromText, examination.findings, knowledge) };
}

/** Whether the lines that `counts` picks show the watched program failing, with no help from the others. */
export function showsFailure(
  readings: readonly Reading[],
  knowledge: Knowledge,
  counts: (line: Line, block: Block) => boolean,
): boolean {
  const { states, findings } = examineFacts(keepLines(gatherFacts(readings, knowledge), counts), knowledge);
  return states.length > 0 || isShownByOutput(states, findings);
}

/**
 * Of several installations, the case is about the one that the poster names; else the one that the first finding
 * rests on; else those that are failing.
 */
function examineOneInstallation(facts: Facts, knowledge: Knowledge): CaseExamination {
  const pods = listMixedPods(facts, knowledge);
  if (pods.length === 0) return { ...examineFacts(facts, knowledge), alsoFailing: [] };

  let chosen = findAskedAbout(pods, facts, knowledge);
  if (chosen.length === 0) {
    const [first] = chooseLeading(examineFacts(facts, knowledge).findings);
    const hits = first ? decidingHits(first.proof) : [];
    chosen = pods.filter((pod) => hits.some((hit) => hit.pod === pod.name && mayShareNamespace(hit, pod)));
  }
  if (chosen.length === 0) chosen = pods.filter(isStuckPod);
  const others = pods.filter((pod) => chosen.length > 0 && chosen.every((own) => areSeparate(pod, own, knowledge)));
  return {
    ...examineFacts(leaveOut(others, chosen, facts, knowledge), knowledge),
    alsoFailing: pickOneOfEach(others.filter(isStuckPod), knowledge),
  };
}

/** Matches the shared signals to find the distribution and the failing roles, and then all signals. */
function examineFacts(stated: Facts, knowledge: Knowledge): Examination {
  const matchShared = (facts: Facts): Matches => matchSignals(knowledge.signals.values(), facts, knowledge);
  const shared = matchShared(stated);
  // Expired output still shows what is installed.
  const hasOldLines = [...stated.lines.values()].some(({ age }) => age !== "current");
  const distribution = chooseDistribution(hasOldLines ? matchShared(ignoreAges(stated)) : shared);
  // Output whose pod is known shows which roles are failing. Output that names no pod is then taken to be theirs.
  const states = findStates({ ...shared, facts: { ...stated, distribution } });
  const failingRoles = states.flatMap(({ proof }) => proof.hits.map((hit) => hit.role));
  const facts = { ...stated, distribution, presumedOwners: presumeOwners(failingRoles, stated, knowledge) };

  const matches = matchSignals(listSignals(knowledge), facts, knowledge);
  return { matches, states, findings: findCauses(matches) };
}
