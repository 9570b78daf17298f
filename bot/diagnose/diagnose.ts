/**
 * One person's texts become a diagnosis in five stages. Each has a folder, takes values and returns one.
 *
 * 1. `facts`: what the texts say together, and for each line whose it is, how far it can be trusted, and its age.
 * 2. `hits`: the lines and table rows on which each signal of the knowledge holds.
 * 3. `findings`: the causes whose conditions those hits prove, how surely, and whether anything is failing at all.
 * 4. `target`: the pods and the namespace that a finding is about.
 * 5. `advice`: the cause's steps and requests, filled in for that target.
 *
 * No cause is written here: its signals and conditions are in knowledge/causes/ID.yaml.
 * `podmedic analyze --explain POST` prints what each stage made of a post.
 */
import type { Knowledge, Language } from "../knowledge/index.ts";
import type { Reading, Row } from "../read/index.ts";
import { type Advice, advise, NO_ADVICE } from "./advice/advise.ts";
import { examine } from "./examine.ts";
import { mergeVersions } from "./facts/facts.ts";
import { keepAccepted } from "./findings/causes.ts";
import { decideFailure, type Failure } from "./findings/failure.ts";
import { addModelCauses, showModelLine } from "./findings/model-causes.ts";
import type { Finding } from "./findings/ranking.ts";

export type Verdict = "diagnosed" | "needs-evidence" | "unrelated";

export interface Diagnosis extends Advice {
  language: Language;
  verdict: Verdict;
  failure: Failure;
  versions: Record<string, string>;
  distribution?: string;
  /** The ids of the evidence that the texts hold. */
  provided: string[];
  /** Ranked, the surest first. */
  findings: Finding[];
  /** A failing pod of each other installation that the texts list. */
  alsoFailing: Row[];
  secrets: string[];
}

export interface DiagnoseOptions {
  /** Findings that it turns down are left out. */
  accepts?: (finding: Finding) => boolean;
  /** The case is already open, or a person has decided that this is a failure, whatever the texts say. */
  assumeFailing?: boolean;
  /** Evidence that the poster has answered in words, or cannot get. It is not asked for. */
  answered?: ReadonlySet<string>;
}

/** Diagnoses one person's texts, oldest first. */
export function diagnose(readings: readonly Reading[], knowledge: Knowledge, options: DiagnoseOptions = {}): Diagnosis {
  const { accepts = () => true, assumeFailing = false, answered = new Set() } = options;
  const unrelated: Diagnosis = {
    ...NO_ADVICE,
    language: readings.find((reading) => reading.language)?.language ?? "en",
    verdict: "unrelated",
    failure: { state: "not-failing", reason: "off-topic" },
    versions: mergeVersions(readings),
    provided: [],
    findings: [],
    alsoFailing: [],
    secrets: readings.flatMap((reading) => reading.secrets),
  };
  const isOnTopic = assumeFailing || readings.some((reading) => reading.onTopic);
  if (!isOnTopic && !readings.some((reading) => reading.namesDependant)) return unrelated;

  const { matches, states, findings: found, alsoFailing } = examine(readings, knowledge);
  const provided = [...matches.provided];
  const decided = decideFailure(states, found, matches);
  // A dependant has faults of its own too, so with no word of the watched program only a moderator can tell.
  if (!isOnTopic)
    return decided.state === "not-failing"
      ? unrelated
      : { ...unrelated, failure: { state: "unsure", reason: "ambiguous-words" }, provided };
  const failure: Failure =
    assumeFailing && decided.state !== "failing" ? { state: "failing", reason: "assumed" } : decided;
  if (failure.state !== "failing") return { ...unrelated, failure, provided };

  const findings = addModelCauses(keepAccepted(found, accepts, matches), accepts, matches);
  const advice = advise(findings, states, answered, matches);
  const verdict = advice.faults.length > 0 ? "diagnosed" : "needs-evidence";
  const { distribution } = matches.facts;
  const shown = { findings: findings.map(showModelLine), faults: advice.faults.map(showModelLine) };
  return { ...unrelated, ...advice, ...shown, verdict, failure, provided, alsoFailing, distribution };
}
