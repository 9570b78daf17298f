import type { Knowledge } from "../knowledge/index.ts";
import { oncePer } from "../read/index.ts";

const trigramsOf = oncePer((knowledge: Knowledge) => new Set([...knowledge.knownWords].flatMap(splitTrigrams)));

/**
 * Whether the letters look like a word, judged by their trigrams. "getaddrinfo" does, and a random password does not.
 */
export function isSpeltLikeWord(letters: string, knowledge: Knowledge): boolean {
  const trigrams = splitTrigrams(letters.toLowerCase());
  const unknown = trigrams.filter((trigram) => !trigramsOf(knowledge).has(trigram));
  return unknown.length <= (trigrams.length + 1) / 3;
}

function splitTrigrams(word: string): string[] {
  return Array.from({ length: word.length - 2 }, (_, at) => word.slice(at, at + 3));
}
