import type { Knowledge } from "../knowledge/index.ts";
import { foldCharacters } from "./text/characters.ts";

/** Whether the text holds one of the subject's `words`. A post that does not is never read further. */
export function passesWordTest(text: string, knowledge: Knowledge): boolean {
  const holdsWord = (candidate: string): boolean => {
    const lowered = candidate.toLowerCase();
    return knowledge.subject.words.some((word) => lowered.includes(word));
  };
  // A terminal may have cut the word in two.
  return holdsWord(text) || holdsWord(foldCharacters(text.replace(/\r?\n/g, "")));
}
