import { compilePhrase, type Knowledge } from "../../knowledge/index.ts";
import { oncePer } from "../once-per.ts";

const compiledPhrases = oncePer((_: Knowledge["words"]) => new Map<string, RegExp>());

/** Where the text first has a phrase of this list in knowledge/words/. */
export function findWords(list: string, text: string, knowledge: Knowledge): { start: number; end: number } | null {
  const found = matchPhrase(`{${list}}`, text, knowledge);
  return found ? { start: found.index + found[0].search(/\S|$/), end: found.index + found[0].length } : null;
}

export function hasWords(list: string, text: string, knowledge: Knowledge): boolean {
  return findWords(list, text, knowledge) !== null;
}

/** Whether the text is a phrase of this list, and nothing more. */
export function isWords(list: string, text: string, knowledge: Knowledge): boolean {
  return matchPhrase(`^{${list}}$`, text, knowledge) !== null;
}

function matchPhrase(phrase: string, text: string, { words }: Knowledge): RegExpExecArray | null {
  const compiled = compiledPhrases(words);
  if (!compiled.has(phrase)) compiled.set(phrase, compilePhrase(phrase, words));
  // Round brackets group words in a phrase, so a phrase writes a post's as square ones.
  return compiled.get(phrase)?.exec(text.replaceAll("(", "[").replaceAll(")", "]")) ?? null;
}
