import { isFailingPod } from "../../diagnose/index.ts";
import { classify, type Knowledge } from "../../knowledge/index.ts";
import type { Reading } from "../../read/index.ts";
import { holdsOutput, showsErrors } from "./output.ts";

/** What an author says about their case. Each is a label of the set `follow-up` in knowledge/statements/. */
export type Statement =
  | "solved"
  | "still-failing"
  | "moved-on"
  | "wants-person"
  | "stop"
  | "cannot-run"
  | "wrong-paste"
  | "disagrees"
  | "asks-about-fix"
  | "describes";

/** How probable a label must be for a whole post, and for one of its sentences or clauses. */
const SURE_OF_POST = 0.45;
/** These take more: the first leaves the author alone, and the others would answer a mere nudge. */
const SURER_OF: Readonly<Record<string, number>> = { solved: 0.55, describes: 0.55, "asks-about-fix": 0.75 };
const SURE_OF_PART = 0.7;
const LEANING = 0.2;
/** One sentence is enough for these. The others sum a post up, and a later sentence often reverses an earlier one. */
const SAID_IN_PASSING = ["wants-person", "stop", "cannot-run", "wrong-paste", "disagrees"];
/** "Is it fixed?" does not say that it is. */
const NEVER_ASKED = ["solved", "moved-on", "wrong-paste"];
const QUESTION = /(?:[?？吗]|^)\s*$/;
const MAX_PARTS = 20;

/** `readings` are a post's own text and then its attachments. */
export function readStatements(readings: readonly Reading[], knowledge: Knowledge): Set<Statement> {
  const words = readings.slice(0, 1).map(readWords).join();
  const inParts = split(words).map((part) => findLabel(part, "follow-up", SURE_OF_PART, knowledge));
  const whole = holdsOutput(readings) ? readBesideOutput(words, readings, knowledge) : readWhole(words, knowledge);
  const labels = new Set([whole, ...inParts.filter((label) => whole !== "solved" && SAID_IN_PASSING.includes(label))]);
  labels.delete("other");
  if (split(words).every((sentence) => QUESTION.test(sentence))) for (const label of NEVER_ASKED) labels.delete(label);
  // Whoever pastes output or asks for something else still wants an answer.
  if (labels.size > 1 || holdsOutput(readings)) labels.delete("stop");
  if (holdsOutput(readings)) labels.delete("asks-about-fix");
  // "I gave the wrong version" corrects only the version.
  if (!holdsOutput(readings) && Object.keys(readings[0]?.versions ?? {}).length > 0)
    for (const label of ["wrong-paste", "disagrees"]) labels.delete(label);
  return labels as Set<Statement>;
}

/** Words beside output mostly just introduce it, so they have to be plain. */
function readBesideOutput(words: string, readings: readonly Reading[], knowledge: Knowledge): string {
  const { solved = 0, "moved-on": movedOn = 0 } = words.trim() ? classify(words, knowledge, "follow-up") : {};
  // Output outranks wording: "that worked" beside an error means that only the first fault is gone.
  if (solved + movedOn >= SURE_OF_PART && showsErrors(readings, knowledge)) return "moved-on";
  const label = findLabel(words, "follow-up", SURE_OF_PART, knowledge);
  // "But look now:" tells of no new fault when what follows is a table of ready pods.
  const pods = readings.flatMap(({ tables }) => tables.flatMap(({ kind, rows }) => (kind === "pods" ? rows : [])));
  const introducesHealth = /[:：]\s*$/.test(words) && pods.length > 0 && !pods.some(isFailingPod);
  return label === "moved-on" && introducesHealth ? "other" : label;
}

/** A long post dilutes its point. Its last clause that gives a result then decides, if the whole leans that way too. */
function readWhole(words: string, knowledge: Knowledge): string {
  const whole = findLabel(words, "follow-up", SURE_OF_POST, knowledge);
  if (whole !== "other" && whole !== "describes") return whole;
  const result = split(words)
    .flatMap((sentence) => sentence.split(/ but |但是?|可是/))
    .map((part) => findLabel(part, "follow-up", SURE_OF_PART, knowledge))
    .findLast((label) => label === "solved" || label === "still-failing");
  return result && (classify(words, knowledge, "follow-up")[result] ?? 0) >= LEANING ? result : whole;
}

/** The ids of the evidence that a post describes in words, and `empty` if it says that a command printed nothing. */
export function readReports(reading: Reading, knowledge: Knowledge): string[] {
  const clauses = split(readWords(reading)).flatMap((sentence) => sentence.split(/[,，]/));
  // Chinese that runs English words into its text has spaces only between clauses.
  const parts = new Set([...clauses, ...clauses.flatMap((clause) => clause.split(/(?<=\p{sc=Han}) /u, MAX_PARTS))]);
  return [...parts].map((part) => findLabel(part, "evidence", SURE_OF_PART, knowledge)).filter((id) => id !== "other");
}

/** Whether a staff post only keeps the forum in order. In doubt it takes the case up, and the bot steps back. */
export function isAside(reading: Reading, knowledge: Knowledge): boolean {
  if (reading.blocks.some(({ kind }) => kind !== "prose")) return false;
  const words = readWords(reading);
  const takesOver = (part: string): boolean => findLabel(part, "staff", SURE_OF_PART, knowledge) === "takes-over";
  return findLabel(words, "staff", 0.5, knowledge) === "aside" && !split(words).some(takesOver);
}

function readWords({ blocks }: Reading): string {
  const lines = blocks.flatMap(({ kind, lines }) => (kind === "prose" ? lines : []));
  return lines.map(({ plain }) => plain.replace(/(?<!\w)@[\w.-]+/g, "")).join("\n");
}

/** In casual Chinese a space ends a clause. */
function split(words: string): string[] {
  return words.split(/(?<=[.!?])\s|(?<=[。！？\n])|(?<=\p{sc=Han}) (?=\p{sc=Han})/u, MAX_PARTS);
}

function findLabel(text: string, set: string, least: number, knowledge: Knowledge): string {
  if (!/\p{L}/u.test(text)) return "other";
  const [label, probability] = Object.entries(classify(text, knowledge, set)).sort((a, b) => b[1] - a[1])[0] ?? [];
  return label && (probability ?? 0) >= Math.max(least, SURER_OF[label] ?? 0) ? label : "other";
}
