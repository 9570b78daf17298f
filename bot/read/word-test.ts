import type { Knowledge } from "../knowledge/index.ts";
import { foldCharacters } from "./characters.ts";

/** The cheap first look that intake and diagnosis share: can this text be about the subject at all? */
export function passesWordTest(text: string, knowledge: Knowledge): boolean {
  const holdsWord = (candidate: string): boolean => {
    const lowered = candidate.toLowerCase();
    return knowledge.subject.words.some((word) => lowered.includes(word));
  };
  // A terminal may have cut the word in two.
  return holdsWord(text) || holdsWord(foldCharacters(text.replace(/\r?\n/g, "")));
}
