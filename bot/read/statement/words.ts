import type { Knowledge } from "../../knowledge/index.ts";
import { oncePer } from "../once-per.ts";
import { type Choice, findEnds, parsePhrases } from "./phrases.ts";

const parsedLists = oncePer((_: Knowledge["words"]) => new Map<string, Choice>());

/** Where the text first has a phrase of this list in knowledge/words/. */
export function findWords(list: string, text: string, knowledge: Knowledge): { start: number; end: number } | null {
  const [phrases, prepared] = [parseList(list, knowledge), prepare(text)];
  for (let start = 0; start <= prepared.length; start++) {
    const [end] = findEnds(phrases, prepared, start);
    if (end !== undefined) return { start: start + prepared.slice(start, end).search(/\S|$/), end };
  }
  return null;
}

export function hasWords(list: string, text: string, knowledge: Knowledge): boolean {
  return findWords(list, text, knowledge) !== null;
}

/** Whether the text is a phrase of this list, and nothing more. */
export function isWords(list: string, text: string, knowledge: Knowledge): boolean {
  return matchesWhole(parseList(list, knowledge), text);
}

/** The same, for phrases that are in no list. */
export function isPhrase(phrases: readonly string[], text: string, knowledge: Knowledge): boolean {
  return matchesWhole(
    parsePhrases(phrases, (used) => parseList(used, knowledge)),
    text,
  );
}

function matchesWhole(phrases: Choice, text: string): boolean {
  return findEnds(phrases, prepare(text), 0).includes(text.length);
}

/** An unknown or empty list matches nothing. */
function parseList(id: string, knowledge: Knowledge): Choice {
  const parsed = parsedLists(knowledge.words);
  const list = parsed.get(id) ?? parsePhrases(knowledge.words.get(id) ?? [], (used) => parseList(used, knowledge));
  parsed.set(id, list);
  return list;
}

/**
 * Round brackets group words in a phrase, so a phrase writes a post's as square ones. "İ" is the one letter that grows
 * in lower case, which would shift every place after it.
 */
function prepare(text: string): string {
  return text.replaceAll("(", "[").replaceAll(")", "]").replaceAll("İ", "i").toLowerCase();
}
