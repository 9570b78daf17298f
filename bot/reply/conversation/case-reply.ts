import type { Diagnosis } from "../../diagnose/index.ts";
import type { Knowledge } from "../../knowledge/index.ts";
import { footerPart, notesPart, type Page } from "../parts.ts";
import { writeReply } from "../reply.ts";
import { createVoice } from "../voice.ts";
import { followUpParts, hasMovedOn, type Sequel } from "./follow-up.ts";
import { failedCommandPart, filesPart } from "./obstacles.ts";
import { summaryPart } from "./summary.ts";

export interface Occasion extends Omit<Sequel, "previous"> {
  diagnosis: Diagnosis;
  /** Null when the poster can see no earlier reply, so that this one has to stand alone. */
  previous: Sequel["previous"] | null;
  /** The bot will not speak again unasked. */
  isLast: boolean;
  botName: string;
}

/** A reply at any point in a case that shows a failure: a first answer, a follow-up, or a summing-up. */
export function writeCaseReply(occasion: Occasion, knowledge: Knowledge): { text: string; isSummary: boolean } {
  const { diagnosis, previous, obstacles, isLast, botName } = occasion;
  const page = { diagnosis, knowledge, voice: createVoice(diagnosis.language, knowledge) };
  const [fault] = diagnosis.faults;
  const isStuck = diagnosis.requests.length === 0 && (!fault || previous?.faults.includes(fault.id) === true);
  const isSummary = fault?.confidence !== "confirmed" && (isLast || isStuck);
  const files = filesPart(obstacles, page);
  if (!previous && !isSummary && !isLast) {
    const notes = files ? [{ [diagnosis.language]: files }, ...diagnosis.notes] : diagnosis.notes;
    return { text: writeReply({ ...diagnosis, notes }, knowledge, { botName }) ?? "", isSummary };
  }

  const sequel = { ...occasion, previous: previous ?? { findings: [], faults: [], requests: [] } };
  const parts = [
    ...followUpParts(sequel, isSummary, page),
    occasion.hasEvidence ? failedCommandPart(obstacles, page) : "",
    occasion.hasEvidence ? files : "",
    isSummary ? summaryPart(sequel.previous, hasMovedOn(occasion.before, diagnosis), page) : "",
    notesPart(previous ? withNewNotes(occasion.before, page) : page),
    isLast || isSummary ? closingPart(page, botName) : footerPart(page, botName),
  ];
  return { text: parts.filter(Boolean).join("\n\n"), isSummary };
}

function withNewNotes(before: Diagnosis, page: Page): Page {
  const { notes, secrets, versionsWanted } = page.diagnosis;
  const fresh = {
    onlyScreenshots: false,
    notes: notes.filter((note) => !before.notes.some(({ en, zh }) => en === note.en && zh === note.zh)),
    secrets: secrets.length > before.secrets.length ? secrets : [],
    versionsWanted: versionsWanted.filter((key) => !before.versionsWanted.includes(key)),
  };
  return { ...page, diagnosis: { ...page.diagnosis, ...fresh } };
}

/** The usual footer promises another look, which this reply cannot. */
function closingPart({ diagnosis, voice }: Page, bot: string): string {
  const parts = [voice.say("automatic"), diagnosis.faults.length > 0 && voice.say("footer-wrong", { bot })];
  return `<small>${parts.filter(Boolean).join(" · ")}</small>`;
}
