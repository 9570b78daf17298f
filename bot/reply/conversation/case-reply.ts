import type { Diagnosis } from "../../diagnose/index.ts";
import type { Knowledge } from "../../knowledge/index.ts";
import { type Document, smallPrint } from "../document.ts";
import { composeReply } from "../reply.ts";
import { footerSection, notesSection, type ReplyContext } from "../sections.ts";
import { createVoice } from "../voice.ts";
import { followUpSection } from "./follow-up.ts";
import { handoverSection } from "./handover.ts";
import { filesSection } from "./obstacles.ts";
import type { Turn } from "./turn.ts";

/** The reply to a case: a first answer, a follow-up, or a handover. */
export function composeCaseReply(turn: Turn, knowledge: Knowledge): Document {
  const { diagnosis, previous, botName } = turn;
  const voice = createVoice(diagnosis.language, knowledge, turn.formerTitles);
  const context = { diagnosis, knowledge, voice };
  const files = filesSection(turn.obstacles, context);
  const notes = notesSection(previous ? withNewNotes(turn.before, context) : context);
  if (turn.handover) return [...handoverSection(turn, context), files, ...notes, smallPrint(voice.say("automatic"))];
  if (previous) return [...followUpSection({ ...turn, previous }, context), ...notes, footerSection(context, botName)];

  const opening = turn.move === "reopened" && voice.say("reopened");
  return [opening, ...composeReply(context, botName, files)];
}

/** Leaves out the notes that the last reply has already given. */
function withNewNotes(before: Diagnosis, context: ReplyContext): ReplyContext {
  const { notes, alsoFailing, secrets, versionsWanted, sectionsWanted } = context.diagnosis;
  const fresh = {
    onlyScreenshots: false,
    notes: notes.filter((note) => !before.notes.some(({ en, zh }) => en === note.en && zh === note.zh)),
    alsoFailing: alsoFailing.filter(({ name }) => !before.alsoFailing.some((pod) => pod.name === name)),
    secrets: secrets.filter((secret) => !before.secrets.includes(secret)),
    versionsWanted: versionsWanted.filter((key) => !before.versionsWanted.includes(key)),
    sectionsWanted: sectionsWanted.filter((heading) => !before.sectionsWanted.includes(heading)),
  };
  return { ...context, diagnosis: { ...context.diagnosis, ...fresh } };
}
