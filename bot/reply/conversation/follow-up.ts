import type { Diagnosis, Fault } from "../../diagnose/index.ts";
import { candidatesPart, doubtPart, evidencePart, fixPart, type Page, requestsPart, verdictPart } from "../parts.ts";
import { nameCauses, nameEvidence } from "../words.ts";
import { failedCommandPart, filesPart, type Obstacles } from "./obstacles.ts";

/** What the last reply said. */
export interface Said {
  findings: { id: string; confidence: string }[];
  faults: string[];
  requests: string[];
}

/** What has happened since. */
export interface Sequel {
  previous: Said;
  /** The diagnosis without the new posts. */
  before: Diagnosis;
  hasEvidence: boolean;
  obstacles: Obstacles;
}

const MOST_RULED_OUT = 3;

/** What the new posts showed or ruled out, and the next step. Whatever the last reply said is only referred to. */
export function followUpParts(sequel: Sequel, isSummary: boolean, page: Page): string[] {
  const { diagnosis, voice } = page;
  const requests = isSummary ? "" : nextStepPart(sequel, page);
  if (!sequel.hasEvidence) {
    const { obstacles } = sequel;
    const screenshot = obstacles.screenshot ? voice.say("only-screenshot") : "";
    return [screenshot, failedCommandPart(obstacles, page), filesPart(obstacles, page), requests];
  }
  // Even a last reply asks for the fresh output, since whoever helps will want it too.
  if (hasMovedOn(sequel.before, diagnosis)) return [...openParts(sequel, page), nextStepPart(sequel, page)];
  if (diagnosis.faults.length === 0) return isSummary ? [] : [...openParts(sequel, page), requests];
  const firstUnsure = diagnosis.faults.find(({ confidence }) => confidence !== "confirmed");
  return diagnosis.faults.flatMap((fault) =>
    faultParts(fault, sequel, fault === firstUnsure ? requests : "", isSummary, page),
  );
}

export function hasMovedOn(before: Diagnosis, { faults, outdated }: Diagnosis): boolean {
  return faults.length === 0 && outdated.some((id) => !before.outdated.includes(id));
}

function faultParts(
  fault: Fault,
  { previous, before }: Sequel,
  requests: string,
  isSummary: boolean,
  page: Page,
): string[] {
  const { diagnosis, knowledge, voice } = page;
  if (!previous.faults.includes(fault.id)) {
    const dropped = previous.faults.filter((id) => !diagnosis.faults.some((one) => one.id === id));
    const isFirst = fault === diagnosis.faults[0] && dropped.length > 0;
    return [
      verdictPart(fault, page),
      isFirst ? voice.say("replaces", { causes: nameCauses(dropped, voice, knowledge) }) : "",
      evidencePart(fault.proof, page),
      doubtPart(fault, page),
      requests,
      fixPart(fault, page),
    ];
  }

  const old = before.faults.find(({ id }) => id === fault.id);
  const wasConfirmed = previous.findings.some(({ id, confidence }) => id === fault.id && confidence === "confirmed");
  const isConfirmed = fault.confidence === "confirmed";
  const verdict = isConfirmed && !wasConfirmed ? "now-confirmed" : `still-${fault.confidence}`;
  const doubt = doubtPart(fault, page);
  const isSameDoubt = old !== undefined && doubt === doubtPart(old, { ...page, diagnosis: before });
  const isSameFix = JSON.stringify(old?.fix) === JSON.stringify(fault.fix);
  return [
    `**${voice.say(verdict, { title: voice.text(fault.title) })}**`,
    verdict === "now-confirmed" ? evidencePart(fault.proof, page) : "",
    isConfirmed || isSummary ? "" : voice.sentences([ruledOutPart(previous, page), !isSameDoubt && doubt]),
    requests,
    !isSameFix ? fixPart(fault, page) : isConfirmed ? voice.say(wasConfirmed ? "fix-stands" : "fix-now") : "",
  ];
}

function openParts({ previous, before }: Sequel, page: Page): string[] {
  const { diagnosis, knowledge, voice } = page;
  const { state, findings } = diagnosis;
  const outdated = diagnosis.outdated.filter((id) => !before.outdated.includes(id));
  const isTableOld = diagnosis.outdated.some((id) => knowledge.evidence.get(id)?.table);
  const isNewState = !isTableOld && state?.id !== before.state?.id && state?.proof.hits.some((hit) => !hit.prose);
  const hasNewCandidates = findings.some(({ id }) => !previous.findings.some((one) => one.id === id));
  const read = diagnosis.provided.filter((id) => !before.provided.includes(id) && !knowledge.evidence.get(id)?.refines);
  const heading = outdated.length > 0 ? "moved-on" : previous.faults.length > 0 ? "open-again" : "still-open";
  const explanation = voice.sentences([
    outdated.length > 0
      ? voice.say("outdated", { evidence: nameEvidence(outdated, voice, knowledge) })
      : ruledOutPart(previous, page),
    isNewState && state && voice.text(state.text),
    hasNewCandidates && candidatesPart(page),
  ]);
  const nothing = read.length > 0 ? voice.say("nothing-in", { evidence: nameEvidence(read, voice, knowledge) }) : "";
  return [
    `**${voice.say(heading)}**\n${explanation || nothing}`.trim(),
    isNewState && state ? evidencePart(state.proof, page) : "",
  ];
}

function ruledOutPart(previous: Said, { diagnosis, knowledge, voice }: Page): string {
  const gone = previous.findings.map(({ id }) => id).filter((id) => !diagnosis.findings.some((one) => one.id === id));
  const causes = nameCauses(gone.slice(0, MOST_RULED_OUT), voice, knowledge);
  return causes && voice.say("ruled-out", { causes });
}

/** New requests in full, and those that the last reply spelt out by name only. */
function nextStepPart({ previous }: Sequel, page: Page): string {
  const { diagnosis, knowledge, voice } = page;
  const requests = diagnosis.requests.filter(({ id }) => !previous.requests.includes(id));
  const waiting = diagnosis.requests.map(({ id }) => id).filter((id) => previous.requests.includes(id));
  const reminder =
    waiting.length > 0 && voice.say("still-wanted", { evidence: nameEvidence(waiting, voice, knowledge) });
  return [requestsPart({ ...page, diagnosis: { ...diagnosis, requests } }), reminder].filter(Boolean).join("\n\n");
}
