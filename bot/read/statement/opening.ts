import { classify, isWatched, type Knowledge } from "../../knowledge/index.ts";
import type { Clause, Mention, Statement } from "../types.ts";
import { findWords, hasWords } from "./words.ts";

/** Someone who asks for help says early what is wrong. Further on, a symptom is more often part of a manual. */
const MAX_CLAUSES_BEFORE_REPORT = 20;
/** How much the whole post must resemble the examples of a failure: to back up a loose clause, or to ask a moderator. */
const MIN_TO_BACK_UP = 0.7;
const MIN_TO_REVIEW = 0.35;

/** What the words of a case's first posts say: that the watched program is failing, that it no longer is, or neither. */
export function readOpening(clauses: readonly Clause[], knowledge: Knowledge): Statement {
  const solved = findSolved(clauses, knowledge);
  if (solved) return { says: "solved", isUnmistakable: true, clause: solved };

  const naming = listNaming(clauses, knowledge);
  const early = naming.filter((clause) => clauses.indexOf(clause) < MAX_CLAUSES_BEFORE_REPORT);
  const resemblance = measureResemblance(clauses, knowledge);
  const report =
    early.find((clause) => reportsFailure(clause, "failure", knowledge)) ??
    early.find((clause) => resemblance >= MIN_TO_BACK_UP && reportsFailure(clause, "loose-failure", knowledge));
  const against = findContrary(clauses, knowledge);
  if (report) return { says: "failing", isUnmistakable: !against, clause: report };
  if (against && resemblance < MIN_TO_BACK_UP) return { says: "other", isUnmistakable: true, clause: against };

  const trouble = clauses.find(({ text }) => hasWords("symptom", text, knowledge));
  const mayFail = resemblance >= MIN_TO_REVIEW || naming.some(({ text }) => hasWords("symptom", text, knowledge));
  if (naming.length > 0 && mayFail) return { says: "failing", isUnmistakable: false, clause: naming[0] };
  return { says: trouble || mayFail ? "trouble" : "other", isUnmistakable: false, clause: trouble ?? clauses[0] };
}

/** Whether the clause has one of the list's wordings, and says it of the program itself, as a fact, and of now. */
function reportsFailure(clause: Clause, list: string, knowledge: Knowledge): boolean {
  const text = withNamesMarked(clause, knowledge);
  const found = findWords(list, text, knowledge);
  if (!found) return false;
  const sentence = clause.sentence.text;
  return !(
    hasWords("not-its-symptom", text.slice(0, found.start).trimEnd(), knowledge) ||
    hasWords("breaks-report", text.slice(found.start, found.end), knowledge) ||
    hasWords("not-an-event", text.slice(found.end), knowledge) ||
    hasWords("asks-whether", clause.text, knowledge) ||
    hasWords("hypothetical", sentence, knowledge) ||
    hasWords("past", sentence, knowledge)
  );
}

/** A clause which shows that the post is no call for help, or says that all is well. */
function findContrary(clauses: readonly Clause[], knowledge: Knowledge): Clause | undefined {
  return clauses.find((clause) => {
    const { text, sentence, isQuestion } = clause;
    if (sentence.line.number === 1 && hasWords("another-kind-of-title", text, knowledge)) return true;
    if (isQuestion) return false;
    const saysWorking = hasWords("working", withNamesMarked(clause, knowledge), knowledge);
    return hasWords("another-kind", text, knowledge) || (saysWorking && !hasWords("except", sentence.text, knowledge));
  });
}

/** The classifier has seen only made-up posts and is too sure on real ones, so this alone never brings a reply. */
function measureResemblance(clauses: readonly Clause[], knowledge: Knowledge): number {
  const sentences = [...new Set(clauses.map(({ sentence }) => sentence))].map(({ text }) => text);
  return sentences.length > 0 ? (classify(sentences.join("\n"), knowledge, "failure").failing ?? 0) : 0;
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

/** The clauses that name the program. None if it goes only by a name that others have too, and one of those is meant. */
function listNaming(clauses: readonly Clause[], knowledge: Knowledge): Clause[] {
  const names = clauses.flatMap((clause) => listNames(clause, knowledge).map((name) => textOf(name, clause)));
  const isShared = names.every((name) => hasWords("shared-name", name, knowledge));
  if (isShared && clauses.some(({ text }) => hasWords("namesake", text, knowledge))) return [];
  return clauses.filter((clause) => listNames(clause, knowledge).length > 0);
}

/** Where the clause names the watched program or one of its pods. */
function listNames(clause: Clause, knowledge: Knowledge): Mention[] {
  return clause.mentions.filter(
    (mention) => isWatched(mention.role, knowledge) && !hasWords("look-alike", textOf(mention, clause), knowledge),
  );
}

/** The clause as phrases write it, with `<program>` for the watched program and `<other>` for any other. */
function withNamesMarked(clause: Clause, knowledge: Knowledge): string {
  const own = listNames(clause, knowledge);
  return clause.mentions.reduceRight((text, mention) => {
    const mark = own.includes(mention) ? "<program>" : "<other>";
    return text.slice(0, mention.start - clause.start) + mark + text.slice(mention.end - clause.start);
  }, clause.text);
}

function textOf({ start, end }: Mention, { sentence }: Clause): string {
  return sentence.line.text.slice(start, end);
}
