import { z } from "zod";

/**
 * Ways of saying one thing. A phrase is like a pattern, and may also have a choice `(a|b)`, another `{list}`,
 * and a `?` that makes the character or bracket before it optional.
 */
export const wordList = z
  .array(z.string().trim().min(1).refine(isBalanced, "close each bracket"))
  .describe("Phrases that mean the same; those of every file and folder are added together");

/** The ids of the lists that a list's phrases use. */
export function listsUsedIn(phrases: readonly string[]): string[] {
  return [...new Set(phrases.join(" ").match(/(?<=\{)[a-z0-9-]+(?=\})/g))];
}

function isBalanced(phrase: string): boolean {
  let depth = 0;
  for (const character of phrase.normalize("NFKC")) {
    depth += Number(character === "(") - Number(character === ")");
    if (depth < 0) return false;
  }
  return depth === 0;
}
