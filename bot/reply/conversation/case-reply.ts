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

/** The reply to a case: a first answer, a follow-up, a handover, or an aside. An answer to a question comes first. */
export function composeCaseReply(turn: Turn, knowledge: Knowledge): Document {
  const { diagnosis, previous, botName, move, answer } = turn;
  const voice = createVoice(diagnosis.language, knowledge, turn.formerTitles);
  const context = { diagnosis, knowledge, voice };
  if (turn.isAside) return [answer ?? "", composeAside(move, context), smallPrint(voice.say("automatic"))];
  const files = filesSection(turn.obstacles, context);
  const notes = notesSection(previous ? withNewNotes(turn.before, context) : context);
  if (turn.handover) return [...handoverSection(turn, context), files, ...notes, smallPrint(voice.say("automatic"))];
  if (previous)
    return [
      answer ?? "",
      ...followUpSection({ ...turn, previous }, context),
      ...notes,
      footerSection(context, botName),
    ];
  return [move === "reopened" && describeRelapse(turn, context), ...composeReply(context, botName, files)];
}

function composeAside(move: string, { diagnosis, voice }: ReplyContext): string {
  if (move === "answered") return "";
  const evidence = voice.nameEvidence(diagnosis.requests.map(({ id }) => id));
  return voice.say(move === "asked-for-text" ? "only-screenshot" : move, { evidence });
}

function describeRelapse({ said }: Turn, { diagnosis, voice }: ReplyContext): string {
  const causes = diagnosis.faults.length === 0 && voice.nameCauses(said.at(-1)?.faults ?? []);
  return voice.sentences([voice.say("reopened"), causes && voice.say("reopened-after", { causes })]);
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
