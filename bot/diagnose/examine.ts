import { type Knowledge, listSignals } from "../knowledge/index.ts";
import type { Block, Line, Reading } from "../read/index.ts";
import { type Facts, gatherFacts, ignoreAges, keepLines } from "./facts/facts.ts";
import { presumeOwners } from "./facts/owners.ts";
import { addScreenshotFindings, findCauses } from "./findings/causes.ts";
import { type FailingState, findStates, isShownByOutput } from "./findings/failure.ts";
import type { Finding } from "./findings/ranking.ts";
import { type Matches, matchSignals } from "./hits/matches.ts";
import { chooseDistribution } from "./target/distribution.ts";

/** What the texts show, before anything is decided about a reply. */
export interface Examination {
  matches: Matches;
  states: FailingState[];
  /** Ranked, the surest first. */
  findings: Finding[];
}

/** The first three stages: facts, hits and findings. */
export function examine(readings: readonly Reading[], knowledge: Knowledge): Examination {
  const examination = examineFacts(gatherFacts(readings, knowledge), knowledge);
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

/** Matches the shared signals to find the distribution, again to find the failing roles, and then all signals. */
function examineFacts(stated: Facts, knowledge: Knowledge): Examination {
  const matchShared = (facts: Facts): Matches => matchSignals(knowledge.signals.values(), facts, knowledge);
  // Expired output still shows what is installed.
  const distribution = chooseDistribution(matchShared(ignoreAges(stated)));
  // Output whose pod is known shows which roles are failing. Output that names no pod is then taken to be theirs.
  const states = findStates(matchShared({ ...stated, distribution }));
  const failingRoles = states.flatMap(({ proof }) => proof.hits.map((hit) => hit.role));
  const facts = { ...stated, distribution, presumedOwners: presumeOwners(failingRoles, stated, knowledge) };

  const matches = matchSignals(listSignals(knowledge), facts, knowledge);
  return { matches, states, findings: findCauses(matches) };
}
