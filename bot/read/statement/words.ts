import { compileWordList, type Knowledge } from "../../knowledge/index.ts";
import { oncePer } from "../once-per.ts";

const compiledLists = oncePer((_: Knowledge["words"]) => new Map<string, RegExp>());

/** Where the text first has a phrase of this list in knowledge/words/. */
export function findWords(list: string, text: string, { words }: Knowledge): { start: number; end: number } | null {
  const compiled = compiledLists(words);
  if (!compiled.has(list)) compiled.set(list, compileWordList(list, words));
  // Round brackets group words in a phrase, so a phrase writes a post's as square ones.
  const found = compiled.get(list)?.exec(text.replaceAll("(", "[").replaceAll(")", "]"));
  return found ? { start: found.index + found[0].search(/\S|$/), end: found.index + found[0].length } : null;
}

export function hasWords(list: string, text: string, knowledge: Knowledge): boolean {
  return findWords(list, text, knowledge) !== null;
}
