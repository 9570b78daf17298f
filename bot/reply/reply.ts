import type { Diagnosis, Proof } from "../diagnose/index.ts";
import type { Attachment } from "../files/index.ts";
import { DISCOURSE_DIALECT, type Dialect } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import { filesSection } from "./conversation/obstacles.ts";
import { bold, type Document, group, render } from "./document.ts";
import { fixSection } from "./fix.ts";
import {
  doubtSection,
  evidenceSection,
  footerSection,
  notesSection,
  type ReplyContext,
  requestsSection,
  suspectsSection,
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
  isPrivate?: ReplyContext["isPrivate"];
}

/** The first answer to a case, in a forum's Markdown. Null when there is nothing to say. */
export function writeReply(diagnosis: Diagnosis, knowledge: Knowledge, options: ReplyOptions): string | null {
  if (diagnosis.verdict === "unrelated") return null;
  const { botName, dialect = DISCOURSE_DIALECT, attachments = [], isPrivate } = options;
  const context = { diagnosis, knowledge, isPrivate, voice: createVoice(diagnosis.language, knowledge) };
  const files = filesSection({ files: attachments, skippedPosts: false }, context);
  return render(composeReply(context, botName, files), dialect);
}

export function composeReply(context: ReplyContext, botName: string, filesNote: string): Document {
  const body = context.diagnosis.verdict === "diagnosed" ? composeDiagnosed(context) : composeUndiagnosed(context);
  return [...body, ...notesSection(context, filesNote), !context.isPrivate && footerSection(context, botName)];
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
  // Requests stand under the first unconfirmed cause. With none, they ask for names that the fix needs, and come last.
  return [...sections, ...(firstUnsure ? [] : requestsSection(context))];
}

function composeUndiagnosed(context: ReplyContext): Document {
  const { diagnosis, voice } = context;
  const { state, requests } = diagnosis;
  return [
    group(bold(voice.say("open")), state && voice.text(state.text)),
    state && evidenceSection(state.proof, context),
    ...suspectsSection(context),
    ...(requests.length > 0 ? requestsSection(context) : [voice.say("nothing-to-ask")]),
    diagnosis.wantsError && voice.say("error-wanted"),
  ];
}

/** Adds the table row of the pod that printed the evidence, so that the reader sees which pod is meant. */
function withPodRow(proof: Proof, { state }: Diagnosis): Proof {
  const pods = new Set(proof.hits.map((hit) => hit.pod));
  const hits = state?.proof.hits.filter(({ pod, text }) => pod && pods.has(pod) && text.includes(pod)) ?? [];
  return { ...proof, signals: [...proof.signals, { name: "state", hits: hits.slice(0, 1) }] };
}
