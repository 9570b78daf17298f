import type { Diagnosis, Fault } from "../../diagnose/index.ts";
import { type Block, bold, code, codeSpan, type Document, group } from "../document.ts";
import { maskSecrets } from "../mask.ts";
import {
  candidatesSection,
  doubtSection,
  evidenceSection,
  fixSection,
  type ReplyContext,
  requestsSection,
  verdictSection,
} from "../sections.ts";
import { nameCauses, nameEvidence } from "../words.ts";

/** What the last reply said. */
export interface PreviousReply {
  findings: { id: string; confidence: string }[];
  faults: string[];
  requests: string[];
}

/** What has happened since. */
export interface Update {
  previous: PreviousReply;
  /** The diagnosis without the new posts. */
  before: Diagnosis;
  hasEvidence: boolean;
  obstacles: Obstacles;
}

const MOST_RULED_OUT = 3;

/** What the new posts showed or ruled out, and the next step. Whatever the last reply said is only referred to. */
export function followUpSection(update: Update, isSummary: boolean, context: ReplyContext): Document {
  const { diagnosis, voice } = context;
  const requests = isSummary ? [] : nextStepSection(update, context);
  if (!update.hasEvidence) {
    const { obstacles } = update;
    const screenshot = obstacles.screenshot ? voice.say("only-screenshot") : "";
    return [screenshot, failedCommandSection(obstacles, context), filesSection(obstacles, context), ...requests];
  }
  // Even a last reply asks for the fresh output, since whoever helps will want it too.
  if (hasMovedOn(update.before, diagnosis))
    return [...openSection(update, context), ...nextStepSection(update, context)];
  if (diagnosis.faults.length === 0) return isSummary ? [] : [...openSection(update, context), ...requests];
  const firstUnsure = diagnosis.faults.find(({ confidence }) => confidence !== "confirmed");
  return diagnosis.faults.flatMap((fault) =>
    faultSection(fault, update, fault === firstUnsure ? requests : [], isSummary, context),
  );
}

export function hasMovedOn(before: Diagnosis, { faults, outdated }: Diagnosis): boolean {
  return faults.length === 0 && outdated.some((id) => !before.outdated.includes(id));
}

function faultSection(
  fault: Fault,
  { previous, before }: Update,
  requests: Document,
  isSummary: boolean,
  context: ReplyContext,
): Document {
  const { diagnosis, knowledge, voice } = context;
  if (!previous.faults.includes(fault.id)) {
    const dropped = previous.faults.filter((id) => !diagnosis.faults.some((one) => one.id === id));
    const isFirst = fault === diagnosis.faults[0] && dropped.length > 0;
    return [
      verdictSection(fault, context),
      isFirst ? voice.say("replaces", { causes: nameCauses(dropped, voice, knowledge) }) : "",
      evidenceSection(fault.proof, context),
      doubtSection(fault, context),
      ...requests,
      ...fixSection(fault, context),
    ];
  }

  const old = before.faults.find(({ id }) => id === fault.id);
  const wasConfirmed = previous.findings.some(({ id, confidence }) => id === fault.id && confidence === "confirmed");
  const isConfirmed = fault.confidence === "confirmed";
  const verdict = isConfirmed && !wasConfirmed ? "now-confirmed" : `still-${fault.confidence}`;
  const doubt = doubtSection(fault, context);
  const isSameDoubt = old !== undefined && doubt === doubtSection(old, { ...context, diagnosis: before });
  const isSameFix = JSON.stringify(old?.fix) === JSON.stringify(fault.fix);
  return [
    bold(voice.say(verdict, { title: voice.text(fault.title) })),
    verdict === "now-confirmed" ? evidenceSection(fault.proof, context) : "",
    isConfirmed || isSummary ? "" : voice.sentences([ruledOutSection(previous, context), !isSameDoubt && doubt]),
    ...requests,
    ...(isSameFix ? [isConfirmed && voice.say(wasConfirmed ? "fix-stands" : "fix-now")] : fixSection(fault, context)),
  ];
}

function openSection({ previous, before }: Update, context: ReplyContext): Document {
  const { diagnosis, knowledge, voice } = context;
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
      : ruledOutSection(previous, context),
    isNewState && state && voice.text(state.text),
    hasNewCandidates && candidatesSection(context),
  ]);
  const nothing = read.length > 0 ? voice.say("nothing-in", { evidence: nameEvidence(read, voice, knowledge) }) : "";
  return [
    group(bold(voice.say(heading)), explanation || nothing),
    isNewState && state ? evidenceSection(state.proof, context) : "",
  ];
}

function ruledOutSection(previous: PreviousReply, { diagnosis, knowledge, voice }: ReplyContext): string {
  const gone = previous.findings.map(({ id }) => id).filter((id) => !diagnosis.findings.some((one) => one.id === id));
  const causes = nameCauses(gone.slice(0, MOST_RULED_OUT), voice, knowledge);
  return causes && voice.say("ruled-out", { causes });
}

/** New requests in full, and those that the last reply spelt out by name only. */
function nextStepSection({ previous }: Update, context: ReplyContext): Document {
  const { diagnosis, knowledge, voice } = context;
  const requests = diagnosis.requests.filter(({ id }) => !previous.requests.includes(id));
  const waiting = diagnosis.requests.map(({ id }) => id).filter((id) => previous.requests.includes(id));
  const reminder =
    waiting.length > 0 && voice.say("still-wanted", { evidence: nameEvidence(waiting, voice, knowledge) });
  return [...requestsSection({ ...context, diagnosis: { ...diagnosis, requests } }), reminder];
}

/** What kept the bot from reading all that a person meant to show. */
export interface Obstacles {
  /** There is a screenshot, and no evidence beside it. */
  screenshot: boolean;
  failedCommands: string[];
  unreadable: { name: string; reason: string }[];
  /** The files of which only the head and the tail were read. */
  cut: string[];
  skippedPosts: boolean;
}

const MOST_NAMED = 3;
const LONGEST_NAME = 80;
const LONGEST_FAILURE = 240;

export function filesSection({ unreadable, cut, skippedPosts }: Obstacles, context: ReplyContext): string {
  const { voice } = context;
  const name = (names: readonly string[]): string =>
    voice.list(names.slice(0, MOST_NAMED).map((one) => codeSpan(quote(one, LONGEST_NAME, context))));
  const reasons = [...new Set(unreadable.map(({ reason }) => reason))];
  return voice.sentences([
    ...reasons.map((reason) => {
      const names = unreadable.flatMap((file) => (file.reason === reason ? file.name : []));
      return voice.say(`file-${reason}`, { names: name(names) });
    }),
    reasons.length > 0 && voice.say("paste-file"),
    cut.length > 0 && voice.say("file-cut", { names: name(cut) }),
    skippedPosts && voice.say("posts-skipped"),
  ]);
}

export function failedCommandSection({ failedCommands }: Obstacles, context: ReplyContext): Block {
  if (failedCommands.length === 0) return "";
  const lines = [...new Set(failedCommands)].slice(0, MOST_NAMED).map((line) => quote(line, LONGEST_FAILURE, context));
  return group(context.voice.say("command-failed"), code(lines, "text"), context.voice.say("command-failed-advice"));
}

function quote(text: string, longest: number, { knowledge, diagnosis }: ReplyContext): string {
  const masked = maskSecrets(text, knowledge, diagnosis.secrets);
  return masked.length > longest ? `${masked.slice(0, longest)} ...` : masked;
}
