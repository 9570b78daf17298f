import type { Knowledge } from "../../knowledge/index.ts";
import type { Clause } from "../types.ts";
import { findWords, hasWords, isWords } from "./words.ts";

/** A mention of a user, and an emoji of thanks or cheer, as a character or as the forum's code for it. */
const NOT_WORDS = /(?<!\w)@[\w.-]+|[👍🙏🎉😊😄😀🙂👌❤✅]\p{Emoji_Modifier}?\uFE0F?|:(?:\+1|pray|tada|smile|heart):?/gu;
const MAX_POLITE_WORDS = 10;

/** A clause of a conversation, without the greetings and thanks at its ends. */
export interface Remark {
  clause: Clause;
  text: string;
  isQuestion: boolean;
  /** Whether it is a phrase of one of the lists, and nothing more. */
  is(...lists: string[]): boolean;
  /** Whether it has a phrase of one of the lists anywhere. */
  has(...lists: string[]): boolean;
}

/** Clauses that are mere politeness are left out. */
export function toRemarks(clauses: readonly Clause[], knowledge: Knowledge): Remark[] {
  return clauses.flatMap((clause) => {
    const forms = listShorterForms(clause.text, knowledge);
    const text = forms.at(-1);
    if (!text) return [];
    // Each form is tried, since "ok" is politeness in "ok it works" and the statement itself in "ok了".
    const is = (...lists: string[]): boolean =>
      lists.some((list) => forms.some((form) => isWords(list, form, knowledge)));
    const has = (...lists: string[]): boolean => lists.some((list) => hasWords(list, text, knowledge));
    const hasMark = /^ ?\?/.test(clause.sentence.line.text.slice(clause.start + clause.text.length));
    const isImplied = clause === clauses.at(-1) && is("implies-a-question");
    const isQuestion = hasMark || isImplied || ((clause.isQuestion || has("asks")) && !has("not-asking"));
    return { clause, text, isQuestion, is, has };
  });
}

/** The text, and what is left of it as each polite word is taken off: first from its end, and then from its start. */
function listShorterForms(text: string, knowledge: Knowledge): string[] {
  let form = text.replace(NOT_WORDS, "").trim();
  const forms = [form];
  while (forms.length <= MAX_POLITE_WORDS) {
    const found = findWords("closing-words", form, knowledge) ?? findWords("opening-words", form, knowledge);
    if (!found) break;
    form = (form.slice(0, found.start) + form.slice(found.end)).trim();
    forms.push(form);
  }
  return forms;
}
