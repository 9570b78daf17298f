import type { Diagnosis, Proof } from "../diagnose/index.ts";
import type { Attachment } from "../files/index.ts";
import { DISCOURSE_DIALECT, type Dialect } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import { filesSection } from "./conversation/obstacles.ts";
import { bold, type Document, group, render } from "./document.ts";
import { fixSection } from "./fix.ts";
import {
  candidatesSection,
  doubtSection,
  evidenceSection,
  footerSection,
  notesSection,
  type ReplyContext,
  requestsSection,
  verdictSection,
} from "./sections.ts";
import { createVoice } from "./voice.ts";

export interface ReplyOptions {
  /** The bot's account, which the footer tells people to address. */
  botName: string;
  /** Discourse's by default. */
  dialect?: Dialect;
  /** The post's files. The reply names those that could not be read. */
  attachments?: readonly Attachment[];
  /** Nobody else has seen the text, so a password in it calls for no warning. */
  isPrivate?: boolean;
}

/** The first answer to a case, in a forum's Markdown. Null when there is nothing to say. */
export function writeReply(diagnosis: Diagnosis, knowledge: Knowledge, options: ReplyOptions): string | null {
  if (diagnosis.verdict === "unrelated") return null;
  const { botName, dialect = DISCOURSE_DIALECT, attachments = [], isPrivate } = options;
  const context = { diagnosis, knowledge, isPrivate, voice: createVoice(diagnosis.language, knowledge) };
  const files = filesSection({ files: attachments, skippedPosts: false }, context);
  const notes = files ? [{ [diagnosis.language]: files }, ...diagnosis.notes] : diagnosis.notes;
  // An unreadable image is named with its reason, which says more than the general note on screenshots.
  const onlyScreenshots =
    diagnosis.onlyScreenshots && !attachments.some((file) => file.fromImage && file.state !== "read");
  return render(composeReply({ ...context, diagnosis: { ...diagnosis, notes, onlyScreenshots } }, botName), dialect);
}

export function composeReply(context: ReplyContext, botName: string): Document {
  const body = context.diagnosis.verdict === "diagnosed" ? composeDiagnosed(context) : composeUndiagnosed(context);
  return [...body, ...notesSection(context), footerSection(context, botName)];
}

function composeDiagnosed(context: ReplyContext): Document {
  const { faults } = context.diagnosis;
  const firstUnsure = faults.find(({ confidence }) => confidence !== "confirmed");
  const sections = faults.flatMap((fault) => [
    verdictSection(fault, context),
    evidenceSection(withPodRow(fault.proof, context.diagnosis), context),
    doubtSection(fault, context),
    ...(fault === firstUnsure ? requestsSection(context) : []),
    ...fixSection(fault, context),
  ]);
  // With every cause confirmed, a request can only be for the names that a fix still needs.
  return [...sections, ...(firstUnsure ? [] : requestsSection(context))];
}

function composeUndiagnosed(context: ReplyContext): Document {
  const { diagnosis, voice } = context;
  const { state, requests } = diagnosis;
  return [
    group(bold(voice.say("open")), voice.sentences([state && voice.text(state.text), candidatesSection(context)])),
    state && evidenceSection(state.proof, context),
    ...(requests.length > 0 ? requestsSection(context) : [voice.say("nothing-to-ask")]),
  ];
}

/** A message reads best beside the table row of the pod that printed it. */
function withPodRow(proof: Proof, { state }: Diagnosis): Proof {
  const pods = new Set(proof.hits.map((hit) => hit.pod));
  const hits = state?.proof.hits.filter(({ pod, text }) => pod && pods.has(pod) && text.includes(pod)) ?? [];
  return { ...proof, signals: [...proof.signals, { name: "state", hits: hits.slice(0, 1) }] };
}
