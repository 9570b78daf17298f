import type { Diagnosis } from "../../diagnose/index.ts";
import type { Knowledge } from "../../knowledge/index.ts";
import { type Block, type Document, smallPrint } from "../document.ts";
import { composeReply } from "../reply.ts";
import { footerSection, notesSection, type ReplyContext } from "../sections.ts";
import { createVoice } from "../voice.ts";
import { followUpSection, hasMovedOn, type Update } from "./follow-up.ts";
import { failedCommandSection, filesSection } from "./obstacles.ts";
import { summarySection } from "./summary.ts";

export interface CaseReplyInput extends Omit<Update, "previous"> {
  diagnosis: Diagnosis;
  /** Null when the poster can see no earlier reply, so that this one has to stand alone. */
  previous: Update["previous"] | null;
  /** The bot will not speak again unasked. */
  isLast: boolean;
  botName: string;
}

/** A reply at any point in a case that shows a failure: a first answer, a follow-up, or a summary. */
export function writeCaseReply(
  input: CaseReplyInput,
  knowledge: Knowledge,
): { document: Document; isSummary: boolean } {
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
