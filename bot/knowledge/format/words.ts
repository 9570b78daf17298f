import { z } from "zod";
import { condition, oneOrMore, textFields } from "./fields.ts";

/**
 * A phrase is like a pattern, and may also have a choice `(a|b)`, another `{list}`,
 * and a `?` that makes the character or bracket before it optional.
 */
const phrase = z.string().trim().min(1).refine(isBalanced, "close each bracket");

export const wordList = z
  .array(phrase)
  .describe("Phrases that mean the same; those of every file and folder are added together");

/** A question that askers put, and its answer. */
export const question = z.strictObject({
  asks: oneOrMore(phrase).describe("Its wordings, as phrases; one of them must match the whole question"),
  if: condition.optional(),
  ...textFields,
});

/** The ids of the lists that a list's phrases use. */
export function listsUsedIn(phrases: readonly string[]): string[] {
  return [...new Set(phrases.join(" ").match(/(?<=\{)[a-z0-9-]+(?=\})/g))];
}

/** A text as a phrase writes it when that phrase stands for several clauses. */
export function withoutPunctuation(text: string): string {
  return text
    .normalize("NFKC")
    .replaceAll("’", "'")
    .replace(/[\s,.;:!?。、~…"“”(){}|*^$]+/g, " ")
    .trim();
}

function isBalanced(phrase: string): boolean {
  let depth = 0;
  for (const character of phrase.normalize("NFKC")) {
    depth += Number(character === "(") - Number(character === ")");
    if (depth < 0) return false;
  }
  return depth === 0;
}
