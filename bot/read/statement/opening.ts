import { classify, isWatched, type Knowledge } from "../../knowledge/index.ts";
import type { Clause, Line, Mention, Statement } from "../types.ts";
import { passesWordTest } from "../word-test.ts";
import { sentencesOf } from "./clauses.ts";
import { findWords, hasWords } from "./words.ts";

/** A clause in the form that phrases are written for: `<program>` is the watched program, `<other>` any other. */
interface Marked {
  clause: Clause;
  text: string;
  /** The last thing named, in this clause or before it. */
  topic?: typeof PROGRAM | typeof OTHER;
}

const PROGRAM = "<program>";
const OTHER = "<other>";

/** Someone who asks for help says early what is wrong. Further on, a symptom is more often part of a manual. */
const MAX_CLAUSES_BEFORE_REPORT = 20;
/** A text with more prose than this is a document, whatever it says. */
const MAX_CLAUSES_IN_A_POST = 100;
/** How much the whole post must resemble the examples of a failure: to back up a loose clause, or to ask a moderator. */
const MIN_TO_BACK_UP = 0.7;
const MIN_TO_REVIEW = 0.4;

/** What the words of a case's first posts say: that the watched program is failing, that it no longer is, or neither. */
export function readOpening(clauses: readonly Clause[], lines: readonly Line[], knowledge: Knowledge): Statement {
  if (clauses.length === 0) return { says: "other", isUnmistakable: false };
  const solved = findSolved(clauses, knowledge);
  if (solved) return { says: "solved", isUnmistakable: true, clause: solved };

  const marked = markNames(clauses, knowledge);
  const resemblance = measureResemblance(clauses, knowledge);
  const report = findReport(marked.slice(0, MAX_CLAUSES_BEFORE_REPORT), resemblance, knowledge);
  // A form's headings and its one-word answers are no part of the prose.
  const isOtherForm = lines.some(({ text }) => hasWords("request-form", text, knowledge));
  const contrary = isOtherForm
    ? clauses[0]
    : (marked.find((candidate) => speaksAgainst(candidate, knowledge))?.clause ?? clauses[MAX_CLAUSES_IN_A_POST]);
  if (report) return { says: "failing", isUnmistakable: !contrary, clause: report.clause };
  if (contrary) return { says: "other", isUnmistakable: true, clause: contrary };

  const symptoms = marked.filter(({ text }) => hasWords("symptom", text, knowledge));
  const isPlausible = resemblance >= MIN_TO_REVIEW;
  const own =
    symptoms.find(({ text }) => text.includes(PROGRAM)) ??
    (isPlausible ? (marked.find(({ topic }) => topic === PROGRAM) ?? findUnnamed(marked, knowledge)) : undefined);
  if (own) return { says: "failing", isUnmistakable: false, clause: own.clause };
  const trouble = symptoms[0]?.clause ?? (isPlausible ? clauses[0] : undefined);
  return { says: trouble ? "trouble" : "other", isUnmistakable: false, clause: trouble };
}

/** The first clause which says that the program has a symptom now. A loose wording needs the whole post behind it. */
function findReport(marked: readonly Marked[], resemblance: number, knowledge: Knowledge): Marked | undefined {
  const own = marked.filter(({ text, topic }) => text.includes(PROGRAM) || topic === PROGRAM);
  const find = (list: string): Marked | undefined => own.find((candidate) => statesAsFact(candidate, list, knowledge));
  return find("failure") ?? (resemblance >= MIN_TO_BACK_UP ? find("loose-failure") : undefined);
}

/** Whether the clause has one of the list's wordings, and says it of the program itself, as a fact, and of now. */
function statesAsFact({ clause, text }: Marked, list: string, knowledge: Knowledge): boolean {
  const found = findWords(list, text, knowledge);
  if (!found) return false;
  // What follows the clause does not change it, as in "it is down, could that be DNS?"
  const soFar = clause.sentence.text.slice(0, endOf(clause));
  return !(
    hasWords("not-its-symptom", text.slice(0, found.start).trimEnd(), knowledge) ||
    hasWords("breaks-report", text.slice(found.start, found.end), knowledge) ||
    hasWords("not-an-event", text.slice(found.end), knowledge) ||
    hasWords("asks-whether", text, knowledge) ||
    hasWords("asks-how", text, knowledge) ||
    hasWords("hypothetical", soFar, knowledge) ||
    hasWords("past", soFar, knowledge)
  );
}

/** A post that names no program at all may still use words that only the watched one has. */
function findUnnamed(marked: readonly Marked[], knowledge: Knowledge): Marked | undefined {
  return marked.at(-1)?.topic ? undefined : marked.find(({ text }) => passesWordTest(text, knowledge));
}

/** Whether the clause shows that the post is no call for help, or says that all is well. */
function speaksAgainst({ clause, text }: Marked, knowledge: Knowledge): boolean {
  const { sentence, isQuestion } = clause;
  if (sentence.line.number === 1 && hasWords("another-kind-of-title", text, knowledge)) return true;
  const rest = sentence.text.slice(endOf(clause));
  const saysWorking =
    hasWords("working", text, knowledge) &&
    !hasWords("except", sentence.text, knowledge) &&
    !hasWords("contrast", rest, knowledge);
  return !isQuestion && (saysWorking || hasWords("another-kind", text, knowledge));
}

/** The classifier has seen only made-up posts and is too sure on real ones, so this alone never brings a reply. */
function measureResemblance(clauses: readonly Clause[], knowledge: Knowledge): number {
  return classify(sentencesOf(clauses).join("\n"), knowledge, "failure").failing ?? 0;
}

function findSolved(clauses: readonly Clause[], knowledge: Knowledge): Clause | undefined {
  const has = (list: string, text: string): boolean => hasWords(list, text, knowledge);
  const failsAgainAt = clauses.findLastIndex(({ text }) => has("failing-again", text));
  return clauses.find(({ text, sentence, isQuestion }, at) => {
    if (isQuestion) return false;
    if (has("marked-solved", text) || (has("write-up", text) && !has("asks-for-help", sentence.text))) return true;
    return at > failsAgainAt && has("declared-solved", text) && !has("solved-another", sentence.text);
  });
}

/** Counted in its sentence. */
function endOf({ start, text, sentence }: Clause): number {
  return start + text.length - sentence.start;
}

function markNames(clauses: readonly Clause[], knowledge: Knowledge): Marked[] {
  const own = listOwnNames(clauses, knowledge);
  const markOf = (mention: Mention): NonNullable<Marked["topic"]> => (own.has(mention) ? PROGRAM : OTHER);
  let topic: Marked["topic"];
  return clauses.map((clause) => {
    const last = clause.mentions.at(-1);
    if (last) topic = markOf(last);
    const text = clause.mentions.reduceRight(
      (rest, name) => rest.slice(0, name.start - clause.start) + markOf(name) + rest.slice(name.end - clause.start),
      clause.text,
    );
    return { clause, text, topic };
  });
}

/** None, if the post uses only a name that other programs have too, and shows that it means one of those. */
function listOwnNames(clauses: readonly Clause[], knowledge: Knowledge): Set<Mention> {
  const names = clauses
    .flatMap(({ mentions, sentence }) =>
      mentions.map((mention) => ({ mention, text: sentence.line.text.slice(mention.start, mention.end) })),
    )
    .filter(({ mention, text }) => isWatched(mention.role, knowledge) && !hasWords("look-alike", text, knowledge));
  const isShared = names.every(({ text }) => hasWords("shared-name", text, knowledge));
  const isNamesake = isShared && clauses.some(({ text }) => hasWords("namesake", text, knowledge));
  return new Set(isNamesake ? [] : names.map(({ mention }) => mention));
}
