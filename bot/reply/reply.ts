import type { Diagnosis, Proof } from "../diagnose/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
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
    evidencePart(withPodRow(fault.proof, page.diagnosis), page),
    doubtPart(fault, page),
    fault === firstUnsure ? requestsPart(page) : "",
    fixPart(fault, page),
  ]);
}

/** A message reads best beside the table row of the pod that printed it. */
function withPodRow(proof: Proof, { state }: Diagnosis): Proof {
  const pods = new Set(proof.hits.map((hit) => hit.pod));
  const hits = state?.proof.hits.filter(({ pod, text }) => pod && pods.has(pod) && text.includes(pod)) ?? [];
  return { ...proof, signals: [...proof.signals, { name: "state", hits: hits.slice(0, 1) }] };
}

function openParts(page: Page): string[] {
  const { diagnosis, voice } = page;
  const { state, requests } = diagnosis;
  return [
    `**${voice.say("open")}**\n${voice.sentences([state && voice.text(state.text), candidatesPart(page)])}`,
    state ? evidencePart(state.proof, page) : "",
    requests.length > 0 ? requestsPart(page) : voice.say("nothing-to-ask"),
  ];
}
