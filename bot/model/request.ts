/** Decides whether a post goes to the language model, and what of it may. */
import type { Diagnosis } from "../diagnose/index.ts";
import { keepEnds } from "../files/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import { blankForeignText, type Reading } from "../read/index.ts";
import { maskText, safeText } from "../reply/index.ts";

/** Where the bot's replies have left a case, by the ids of causes and evidence. */
export interface LastReply {
  causes: readonly string[];
  requests: readonly string[];
  /** What it has asked the poster since, if anything. */
  question: "asked-if-solved" | "asked-if-failing" | null;
}

/** Plain data, so that it can be sent from another thread. */
export interface ModelRequest {
  /** The post, masked and shortened. */
  shown: string;
  /** The post as it stands. It is never sent, and only gives the numbers of the quoted lines. */
  original: string;
  /** Null before the bot's first reply. */
  lastReply: LastReply | null;
}

/** With the prompt, this fits a context of 16,000 tokens. */
const MAX_POST_LENGTH = 12_000;

/** `diagnosis` is the case's, with this post and without the model's reading of it. */
export function needsModel(reading: Reading, diagnosis: Diagnosis, isFollowUp: boolean): boolean {
  const { onTopic, clauses, statement, blocks } = reading;
  const { failure, faults } = diagnosis;
  const isUnclear = clauses.length > 0 && !statement.isUnmistakable;
  if (isFollowUp) return isUnclear || (faults.length === 0 && blocks.some(({ kind }) => kind === "output"));
  if (!onTopic) return false;
  if (failure.state !== "failing") return isUnclear || failure.state === "unsure";
  return faults.length === 0 || (isUnclear && failure.reason !== "output");
}

/** `secrets` are those of the whole case, which this post may repeat with no label. */
export function writeRequest(
  text: string,
  lastReply: LastReply | null,
  secrets: readonly string[],
  knowledge: Knowledge,
): ModelRequest {
  const original = blankForeignText(text.replace(/\r\n?/g, "\n"));
  const masked = safeText(maskText(original, knowledge), knowledge, secrets);
  return { shown: keepEnds(masked.trim(), MAX_POST_LENGTH), original, lastReply };
}
