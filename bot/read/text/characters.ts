import { decodeHTMLStrict } from "entities/decode";

const NOT_PLAIN_ASCII = /[^ -~]/;
// Colour codes survive a paste with their escape character whole, spelt out, or lost.
const COLOUR =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the escape character is what is being removed
  /(?:\x1b|\^\[|\\u001b|\\x1b|\\033|\uFFFD|␛)\[[0-9;?]{0,20}[A-Za-z]|\[[0-9]{1,2}(?:;[0-9]{1,3}){0,4}m(?![s\]])/g;
const INVISIBLE = /[\p{Cc}\p{Cf}]/gu;
// Word makes a dash of a flag's one hyphen as well as of its two.
const SHORT_FLAG_DASH = /(?<= )[–—](?=[a-z](?: |$))/gi;
const LONG_FLAG_DASH = /(?<= )—(?=[a-z])/g;
const TYPOGRAPHY: Readonly<Record<string, string>> = { "⁄": "/", "–": "--", "‐": "-", "−": "-", "→": "->" };

/** Undoes what terminals, browsers, input methods and a forum's typographer do to characters. */
export function foldCharacters(line: string): string {
  let text = line.includes("&") ? decodeHTMLStrict(line) : line;
  const isPlain = !NOT_PLAIN_ASCII.test(text);
  if (!isPlain) text = text.normalize("NFKC");
  if (text.includes("[")) text = text.replace(COLOUR, "");
  if (isPlain) return text;
  return text
    .replace(/\s/g, " ")
    .replace(INVISIBLE, "")
    .replace(SHORT_FLAG_DASH, "-")
    .replace(LONG_FLAG_DASH, "--")
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[⁄–‐−→]/g, (character) => TYPOGRAPHY[character] ?? character);
}
