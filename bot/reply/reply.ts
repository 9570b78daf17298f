import type { Diagnosis } from "../diagnose/types.ts";
import type { Knowledge } from "../knowledge/schema.ts";
import {
  candidatesPart,
  doubtPart,
  evidencePart,
  fixPart,
  footerPart,
  notesPart,
  type Page,
  requestsPart,
  verdictPart,
} from "./parts.ts";
import { createVoice } from "./voice.ts";

export interface ReplyOptions {
  /** The bot's account, which the footer tells people to address. */
  botName: string;
}

/** The first answer to a case, in Markdown. Null when there is nothing to say. */
export function writeReply(diagnosis: Diagnosis, knowledge: Knowledge, { botName }: ReplyOptions): string | null {
  if (diagnosis.verdict === "unrelated") return null;
  const page = { diagnosis, knowledge, voice: createVoice(diagnosis.language, knowledge) };
  const body = diagnosis.verdict === "diagnosed" ? diagnosedParts(page) : openParts(page);
  return [...body, notesPart(page), footerPart(page, botName)].filter(Boolean).join("\n\n");
}

function diagnosedParts(page: Page): string[] {
  const { faults } = page.diagnosis;
  const firstUnsure = faults.find(({ confidence }) => confidence !== "confirmed");
  return faults.flatMap((fault) => [
    verdictPart(fault, page),
    evidencePart(fault.proof, page),
    doubtPart(fault, page),
    fault === firstUnsure ? requestsPart(page) : "",
    fixPart(fault, page),
  ]);
}

function openParts(page: Page): string[] {
  const { diagnosis, voice } = page;
  const { state, requests } = diagnosis;
  // The poster's own words need no quoting back.
  const shown = state?.proof.signals.filter(({ hits }) => hits.some((hit) => !hit.hinted || hit.anchors)) ?? [];
  return [
    `**${voice.say("open")}**\n${voice.sentences([state && voice.text(state.text), candidatesPart(page)])}`,
    evidencePart({ signals: shown, hits: [] }, page),
    requests.length > 0 ? requestsPart(page) : voice.say("nothing-to-ask"),
  ];
}
