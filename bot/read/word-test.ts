import type { Knowledge } from "../knowledge/index.ts";
import { foldCharacters } from "./text/characters.ts";

/** Whether the text holds one of the subject's `words`. */
export function passesWordTest(text: string, knowledge: Knowledge): boolean {
  const holdsWord = (candidate: string): boolean => {
    const lowered = candidate.toLowerCase();
    return knowledge.subject.words.some((word) => lowered.includes(word));
  };
  // A terminal may have cut the word in two.
  return holdsWord(text) || holdsWord(foldCharacters(text.replace(/\r?\n/g, "")));
}

/** The lines that name a program which fails when the watched one does. */
export function findDependantLines(text: string, { subject }: Knowledge): string[] {
  const dependants = Object.values(subject.roles).filter((role) => role.dependant);
  const names = dependants.flatMap((role) => role.pods.map((pattern) => pattern.literal));
  return text.split("\n").filter((line) => {
    const lowered = line.toLowerCase();
    return names.some((name) => lowered.includes(name));
  });
}
