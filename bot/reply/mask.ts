import { stripVTControlCharacters } from "node:util";
import { escapeRegExp, type Knowledge } from "../knowledge/index.ts";
import { findSecretSpans, listLinesBefore } from "../read/index.ts";

export const MASK = "******";

const PRIVATE_KEY = /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)[^-]*/g;
// Control characters but for tab and newline, and the marks that reorder or hide text.
const CONTROL = /[^\P{Cc}\t\n]|[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;
const MAX_SECRETS = 200;

type Range = { start: number; end: number };

/**
 * Masks secrets and removes control characters. A poster's text must pass through here before it reaches a reply, a
 * terminal, a page or a log. `known` are secrets found elsewhere in the post, which a line may repeat unlabelled.
 */
export function safeText(text: string, knowledge: Knowledge, known: readonly string[] = []): string {
  const lines = stripVTControlCharacters(text).replace(CONTROL, "").replace(PRIVATE_KEY, `$1${MASK}`).split("\n");
  return lines
    .map((line, at) => applyMasks(line, findMasks(line, knowledge, known, listLinesBefore(lines, at))))
    .join("\n");
}

/** The stretches of a line to hide, in order. */
export function findMasks(line: string, knowledge: Knowledge, known: readonly string[], before?: string[]): Range[] {
  const spans = findSecretSpans(line, knowledge, before);
  // Looking for the repeats of one secret costs a pass over the line, so a line with very many is masked whole.
  if (spans.length > MAX_SECRETS) return [{ start: 0, end: line.length }];
  const own = spans.flatMap(({ start, end, isSecret }) => (isSecret ? line.slice(start, end) : []));
  const repeats = [...own, ...known.slice(0, MAX_SECRETS)].flatMap((secret) => findRepeats(line, secret, knowledge));
  return [...spans, ...repeats].sort((a, b) => a.start - b.start);
}

export function applyMasks(line: string, masks: readonly Range[]): string {
  let masked = "";
  let from = 0;
  for (const { start, end } of masks) {
    if (start >= line.length) break;
    if (start > from || masked === "") masked += line.slice(from, start) + MASK;
    from = Math.max(from, end);
  }
  return masked + line.slice(from);
}

function findRepeats(line: string, secret: string, knowledge: Knowledge): Range[] {
  // A password that is an ordinary word, such as "redis", is masked only where it is labelled as a password. Masking
  // the word everywhere would let readers guess it.
  if (!line.includes(secret) || /^\d{1,4}$|^.$/.test(secret) || knowledge.knownWords.has(secret)) return [];
  const edge = /^[a-z]+$/.test(secret) ? "[A-Za-z0-9-]" : "[A-Za-z0-9]";
  const repeats = line.matchAll(new RegExp(`(?<!${edge})${escapeRegExp(secret)}(?!${edge})`, "g"));
  return [...repeats].map(({ index }) => ({ start: index, end: index + secret.length }));
}
