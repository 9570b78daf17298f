import type { Knowledge } from "../../knowledge/index.ts";
import { findWords, isWords } from "./words.ts";

/** A mention of a user, and an emoji of thanks or cheer, as a character or as the forum's code for it. */
const NOT_WORDS = /(?<!\w)@[\w.-]+|[👍🙏🎉😊😄😀🙂👌❤✅]\p{Emoji_Modifier}?\uFE0F?|:(?:\+1|pray|tada|smile|heart):?/gu;

/** Whether the text is a phrase of the list and nothing else, but for greetings and thanks at its ends. */
export function isPolitely(list: string, text: string, knowledge: Knowledge): boolean {
  // Each form is tried, since "ok" is politeness in "ok it works" and the statement itself in "ok了".
  return listShorterForms(text, knowledge).some((form) => isWords(list, form, knowledge));
}

export function withoutPoliteness(text: string, knowledge: Knowledge): string {
  return listShorterForms(text, knowledge).at(-1) ?? "";
}

/** The text, and what is left of it as each polite word is taken off: first from its end, and then from its start. */
function listShorterForms(text: string, knowledge: Knowledge): string[] {
  let form = text.replace(NOT_WORDS, "").trim();
  const forms = [form];
  for (;;) {
    const found = findWords("closing-words", form, knowledge) ?? findWords("opening-words", form, knowledge);
    if (!found || found.end <= found.start) return forms;
    form = (form.slice(0, found.start) + form.slice(found.end)).trim();
    forms.push(form);
  }
}
