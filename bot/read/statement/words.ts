import { compileWordList, type Knowledge } from "../../knowledge/index.ts";
import { oncePer } from "../once-per.ts";

const compiledLists = oncePer((_: Knowledge["words"]) => new Map<string, RegExp>());

/** Where the text first has a phrase of this list in knowledge/words/. */
export function findWords(list: string, text: string, { words }: Knowledge): { start: number; end: number } | null {
  const compiled = compiledLists(words);
  if (!compiled.has(list)) compiled.set(list, compileWordList(list, words));
  const found = compiled.get(list)?.exec(text);
  return found ? { start: found.index + found[0].search(/\S|$/), end: found.index + found[0].length } : null;
}
