import { z } from "zod";
import { escapeRegExp } from "./pattern.ts";

/** By the list's id. The lists are data, and `compilePhrase` makes a regular expression of them. */
export type WordLists = ReadonlyMap<string, readonly string[]>;

/** A `*` joins parts of one clause, and is bounded so that no phrase can make matching slow. */
const GAP = ".{0,40}?";
const TOKEN = /\{[a-z0-9-]+\}|\)\?|(?:[^{()|*^$ ]| \?)+|./g;
const LATIN = /[a-z0-9]/;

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

/** Matches the phrase in any case. An unknown or empty `{list}` matches nothing. */
export function compilePhrase(phrase: string, lists: WordLists): RegExp {
  return new RegExp(sourceOf([phrase], lists), "i");
}

function sourceOf(choices: readonly string[], lists: WordLists): string {
  const phrases = choices.map((phrase) => {
    const tokens = phrase.normalize("NFKC").toLowerCase().match(TOKEN) ?? [];
    return tokens.map((token, at) => compileToken(token, tokens[at - 1], tokens[at + 1], lists)).join("");
  });
  return phrases.length > 0 ? `(?:${phrases.join("|")})` : "(?!)";
}

/** Spaces are optional, because Chinese has none. Latin words still match only whole, unless a `*` touches them. */
function compileToken(token: string, before: string | undefined, after: string | undefined, lists: WordLists): string {
  if (token === " ") return "";
  if (token === "(") return "(?:";
  if (token === "*") return GAP;
  if (/^[)|^$]/.test(token)) return token;
  if (/^\{.+\}$/.test(token)) return sourceOf(lists.get(token.slice(1, -1)) ?? [], lists);
  const characters = escapeRegExp(token).replace(/(?<=[^?])\\\?/g, "?");
  const opening = LATIN.test(token.at(0) ?? "") && before !== "*" ? "(?<![a-z0-9])" : "";
  const closing = LATIN.test(token.replace(/\?$/, "").at(-1) ?? "") && after !== "*" ? "(?![a-z0-9])" : "";
  return ` ?${opening}${characters}${closing}`;
}

function isBalanced(phrase: string): boolean {
  let depth = 0;
  for (const character of phrase.normalize("NFKC")) {
    depth += Number(character === "(") - Number(character === ")");
    if (depth < 0) return false;
  }
  return depth === 0;
}
