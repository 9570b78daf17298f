import type { Fault, Request } from "../../diagnose/index.ts";
import { bold, type Document, group } from "../document.ts";
import { fixSection } from "../fix.ts";
import {
  candidatesSection,
  doubtSection,
  evidenceSection,
  MAX_CANDIDATES,
  type ReplyContext,
  requestsSection,
  verdictSection,
} from "../sections.ts";
import { explainFailure, failedCommandSection, filesSection } from "./obstacles.ts";
import { listRuledOut, type Said, type Turn } from "./turn.ts";

type FollowUp = Turn & { previous: Said };

/** What a poster can say of the last diagnosis. Each has a phrase `after-…`. */
const REACTIONS = ["wrong-paste", "changed", "disagrees"];

/** What the new posts showed or ruled out, and the next step. Whatever the last reply said is only referred to. */
export function followUpSection(turn: FollowUp, context: ReplyContext): Document {
  const { diagnosis, voice } = context;
  const { obstacles, previous } = turn;
  const requests = nextStepSection(turn, context);
  const obstacleNotes = [failedCommandSection(obstacles, context), filesSection(obstacles, context)];
  const [fault] = diagnosis.faults;
  if (fault && turn.move === "explained") return proofSection(fault, context);
  if (fault && turn.move === "climbed" && turn.tried.length === 0) {
    if (turn.rung === previous.rung) return [voice.say("next-rung-held-back"), ...obstacleNotes, ...requests];
    return [bold(voice.say("next-rung")), ...fixSection(fault, context, { rung: turn.rung }), ...obstacleNotes];
  }
  const hasReaction = REACTIONS.some((label) => turn.heard.has(label));
  const isSame = `${diagnosis.faults.map(({ id }) => id)}` === `${previous.faults}`;
  if (!turn.hasNewOutput && !hasReaction && isSame && turn.move !== "climbed" && !hasNewFix(turn, fault))
    return [
      ...(obstacleNotes.some(Boolean) ? obstacleNotes : [voice.say(fault ? "noted-likely" : "noted")]),
      ...requests,
    ];
  if (!fault) return [...undiagnosedSection(turn, context), ...obstacleNotes, ...requests];

  const added = diagnosis.faults.filter(({ id }) => !previous.faults.includes(id));
  const faults = added.length > 0 ? added : diagnosis.faults;
  const asking = faults.find(({ confidence }) => confidence !== "confirmed") ?? faults[0];
  const section = added.length > 0 ? newFaultSection : knownFaultSection;
  return [
    ...faults.flatMap((given) => section(given, turn, given === asking ? requests : [], context)),
    ...obstacleNotes,
  ];
}

function proofSection({ title, proof }: Fault, context: ReplyContext): Document {
  const { voice } = context;
  return [
    bold(voice.say("stands", { title: voice.text(title) })),
    evidenceSection(proof, context),
    voice.say("or-a-person"),
  ];
}

/** Whether the rung that the poster is at has other commands than before, as it has once they name the namespace. */
function hasNewFix({ before, rung }: FollowUp, fault: Fault | undefined): boolean {
  const old = before.faults.find(({ id }) => id === fault?.id);
  return JSON.stringify(old?.rungs[rung]) !== JSON.stringify(fault?.rungs[rung]);
}

function newFaultSection(fault: Fault, turn: FollowUp, requests: Document, context: ReplyContext): Document {
  const { diagnosis } = context;
  const isFirst = fault === diagnosis.faults[0];
  const fix = fixSection(fault, context);
  return [
    verdictSection(fault, context),
    isFirst && (reactionSection(turn, context) || nameEarlier(turn, context)),
    evidenceSection(fault.proof, context),
    doubtSection(fault, context),
    ...(fault.confidence === "confirmed" ? [...fix, ...requests] : [...requests, ...fix]),
  ];
}

/** Says whether the new diagnosis replaces the last one or adds to it. */
function nameEarlier({ previous }: FollowUp, { diagnosis, voice }: ReplyContext): string {
  const dropped = previous.faults.filter((id) => !diagnosis.faults.some((fault) => fault.id === id));
  const causes = voice.nameCauses(dropped.length > 0 ? dropped : previous.faults);
  return causes && voice.say(dropped.length > 0 ? "replaces" : "adds-to", { causes });
}

function knownFaultSection(fault: Fault, turn: FollowUp, requests: Document, context: ReplyContext): Document {
  const { previous, before, rung } = turn;
  const { voice } = context;
  const old = before.faults.find(({ id }) => id === fault.id);
  const wasConfirmed = previous.findings.some(({ id, confidence }) => id === fault.id && confidence === "confirmed");
  const isConfirmed = fault.confidence === "confirmed";
  const verdict = isConfirmed && !wasConfirmed ? "now-confirmed" : `still-${fault.confidence}`;
  const doubt = doubtSection(fault, context);
  const isSameDoubt = old !== undefined && doubt === doubtSection(old, { ...context, diagnosis: before });
  const isAsking = context.diagnosis.requests.length > 0;
  const reminder = verdict === "now-confirmed" ? "fix-now" : "fix-stands";
  return [
    turn.hasNewOutput || verdict === "now-confirmed"
      ? bold(voice.say(verdict, { title: voice.text(fault.title) }))
      : voice.say("with-commands"),
    verdict === "now-confirmed" && evidenceSection(fault.proof, context),
    !isConfirmed && voice.sentences([ruledOutSection(previous, context), !isSameDoubt && doubt]),
    ...requests,
    ...(hasNewFix(turn, fault)
      ? fixSection(fault, context, rung > 0 ? { rung } : {})
      : [!isAsking && voice.say(reminder)]),
  ];
}

function undiagnosedSection(turn: FollowUp, context: ReplyContext): Document {
  const { previous, before } = turn;
  const { diagnosis, knowledge, voice } = context;
  const { state, findings } = diagnosis;
  const outdated = diagnosis.outdated.filter((id) => !before.outdated.includes(id));
  const isTableOld = diagnosis.outdated.some((id) => knowledge.evidence.get(id)?.table);
  const isNewState =
    !isTableOld && state?.id !== before.state?.id && state?.proof.hits.some((hit) => hit.form === "pasted");
  const hasNewCandidates = findings
    .slice(0, MAX_CANDIDATES)
    .some(({ id }) => !previous.findings.some((finding) => finding.id === id));
  const read = diagnosis.provided.filter((id) => !before.provided.includes(id) && !knowledge.evidence.get(id)?.refines);
  const reaction = reactionSection(turn, context);
  const change = outdated.length > 0 ? "moved-on" : previous.faults.length > 0 ? "open-again" : undefined;
  const explanation = voice.sentences([
    outdated.length > 0
      ? voice.say("outdated", { evidence: voice.nameEvidence(outdated) })
      : !reaction && ruledOutSection(previous, context),
    isNewState && state && voice.text(state.text),
    hasNewCandidates && candidatesSection(context),
  ]);
  const nothing = read.length > 0 ? voice.say("nothing-in", { evidence: voice.nameEvidence(read) }) : "";
  // The first reply already said that the cause is unknown, so a follow-up starts with what is new.
  const heading = reaction || (change && voice.say(change));
  return [
    group(heading && bold(heading), explanation || nothing || (!heading && voice.say("still-open"))),
    isNewState && state ? evidenceSection(state.proof, context) : "",
  ];
}

function reactionSection({ heard, tried, previous }: FollowUp, { voice }: ReplyContext): string {
  const reaction = tried.length > 0 ? "tried" : REACTIONS.find((label) => heard.has(label));
  const causes = voice.nameCauses(previous.faults.slice(0, 1));
  return reaction && (causes || reaction === "wrong-paste") ? voice.say(`after-${reaction}`, { causes }) : "";
}

function ruledOutSection(previous: Said, context: ReplyContext): string {
  const { voice } = context;
  const causes = voice.nameCauses(listRuledOut([previous], context).slice(0, MAX_CANDIDATES));
  return causes && voice.say("ruled-out", { causes });
}

/** A command that an earlier reply printed is not printed again, unless the poster failed to run it. */
function nextStepSection({ requested, before, obstacles }: FollowUp, context: ReplyContext): Document {
  const { diagnosis, voice } = context;
  const isAbove = ({ id, command }: Request): boolean =>
    requested.includes(id) && before.requests.some((request) => request.command === command);
  const isCorrection = obstacles.failedCommands.length > 0 && diagnosis.requests.every(isAbove);
  const requests = isCorrection
    ? pickCorrected(diagnosis.requests, obstacles.failedCommands)
    : diagnosis.requests.filter((request) => !isAbove(request));
  const waiting = diagnosis.requests.flatMap((request) => (requests.includes(request) ? [] : request.id));
  const reminder = waiting.length > 0 && voice.say("still-wanted", { evidence: voice.nameEvidence(waiting) });
  return [...requestsSection({ ...context, diagnosis: { ...diagnosis, requests } }), reminder];
}

/**
 * Guesses which request the poster failed to run: the first, or the first with `-c` if kubectl asked for a container.
 */
function pickCorrected(requests: readonly Request[], failures: readonly string[]): Request[] {
  const lacksContainer = failures.some((line) => explainFailure(line) === "container");
  const fitting = requests.filter(({ command }) => !lacksContainer || command.includes(" -c "));
  return (fitting.length > 0 ? fitting : requests).slice(0, 1);
}
