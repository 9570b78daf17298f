import type { Diagnosis } from "../../diagnose/index.ts";
import type { Knowledge } from "../../knowledge/index.ts";
import { type Block, bold, type Document, group, list, smallPrint } from "../document.ts";
import { composeReply } from "../reply.ts";
import { evidenceSection, footerSection, notesSection, type ReplyContext } from "../sections.ts";
import { createVoice } from "../voice.ts";
import { nameCauses, nameEvidence } from "../words.ts";
import {
  failedCommandSection,
  filesSection,
  followUpSection,
  hasMovedOn,
  type PreviousReply,
  type Update,
} from "./follow-up.ts";

export interface CaseReplyInput extends Omit<Update, "previous"> {
  diagnosis: Diagnosis;
  /** Null when the poster can see no earlier reply, so that this one has to stand alone. */
  previous: Update["previous"] | null;
  /** The bot will not speak again unasked. */
  isLast: boolean;
  botName: string;
}

type CaseReply = { document: Document; isSummary: boolean };

/** A reply at any point in a case that shows a failure: a first answer, a follow-up, or a summary. */
export function writeCaseReply(input: CaseReplyInput, knowledge: Knowledge): CaseReply {
  const { diagnosis, previous, obstacles, isLast, botName } = input;
  const context = { diagnosis, knowledge, voice: createVoice(diagnosis.language, knowledge) };
  const [fault] = diagnosis.faults;
  const isStuck = diagnosis.requests.length === 0 && (!fault || previous?.faults.includes(fault.id) === true);
  const isSummary = fault?.confidence !== "confirmed" && (isLast || isStuck);
  const files = filesSection(obstacles, context);
  if (!previous && !isSummary && !isLast) {
    const notes = files ? [{ [diagnosis.language]: files }, ...diagnosis.notes] : diagnosis.notes;
    return { document: composeReply({ ...context, diagnosis: { ...diagnosis, notes } }, botName), isSummary };
  }

  const update = { ...input, previous: previous ?? { findings: [], faults: [], requests: [] } };
  const document = [
    ...followUpSection(update, isSummary, context),
    input.hasEvidence && failedCommandSection(obstacles, context),
    input.hasEvidence && files,
    ...(isSummary ? summarySection(update.previous, hasMovedOn(input.before, diagnosis), context) : []),
    ...notesSection(previous ? withNewNotes(input.before, context) : context),
    isLast || isSummary ? closingSection(context, botName) : footerSection(context, botName),
  ];
  return { document, isSummary };
}

function withNewNotes(before: Diagnosis, context: ReplyContext): ReplyContext {
  const { notes, secrets, versionsWanted } = context.diagnosis;
  const fresh = {
    onlyScreenshots: false,
    notes: notes.filter((note) => !before.notes.some(({ en, zh }) => en === note.en && zh === note.zh)),
    secrets: secrets.length > before.secrets.length ? secrets : [],
    versionsWanted: versionsWanted.filter((key) => !before.versionsWanted.includes(key)),
  };
  return { ...context, diagnosis: { ...context.diagnosis, ...fresh } };
}

/** The usual footer promises another look, which this reply cannot. */
function closingSection({ diagnosis, voice }: ReplyContext, bot: string): Block {
  const parts = [voice.say("automatic"), diagnosis.faults.length > 0 && voice.say("footer-wrong", { bot })];
  return smallPrint(parts.filter(Boolean).join(" · "));
}

const MOST_CAUSES = 3;

/** Where an undecided case stands, so that a person need not read the whole topic to take it over. */
function summarySection(previous: PreviousReply, hasMovedOn: boolean, context: ReplyContext): Document {
  const { diagnosis, knowledge, voice } = context;
  const { state, findings, faults, provided, requests } = diagnosis;
  const causes = (ids: string[]): string => nameCauses(ids.slice(0, MOST_CAUSES), voice, knowledge);
  const open = findings.map(({ id }) => id);
  const evidence = (ids: string[]): string => nameEvidence(ids, voice, knowledge);
  const read = evidence(provided.filter((id) => !knowledge.evidence.get(id)?.refines));
  // What was found before a change may well have been right, and been fixed.
  if (hasMovedOn)
    return [writeList("moved-on", { setup: nameVersions(context), earlier: causes(previous.faults), read }, context)];
  const rows = {
    setup: nameVersions(context),
    state: state ? voice.text(state.text) : "",
    read,
    candidates: causes(open.filter((id) => !faults.some((fault) => fault.id === id))),
    dropped: causes(previous.findings.map(({ id }) => id).filter((id) => !open.includes(id))),
    missing: evidence(requests.map(({ id }) => id)),
  };
  const lines = state && faults.length === 0 ? evidenceSection(state.proof, context) : "";
  return [writeList(faults.length > 0 ? "likely" : "open", rows, context), lines];
}

function writeList(heading: string, rows: Record<string, string>, { voice }: ReplyContext): Block {
  const items = Object.entries(rows).flatMap(([name, value]) => (value ? voice.say(`summary-${name}`, { value }) : []));
  return group(bold(voice.say(`summary-${heading}`)), list(items));
}

export function nameVersions({ diagnosis, knowledge, voice }: ReplyContext): string {
  const versions = Object.entries(diagnosis.versions);
  return voice.list(versions.map(([key, version]) => `${knowledge.versions.get(key)?.title ?? key} ${version}`));
}
