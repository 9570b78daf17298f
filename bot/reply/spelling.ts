import type { Knowledge } from "../knowledge/index.ts";
import { oncePer } from "../read/index.ts";

const SEPARATORS = /[=,;:?"'`()[\]{}<>|+\\]+|\*{6}@?|@(?=sha256)/;
// A host with its port, or an IPv6 address.
const ADDRESS =
  /(?<![\w.-])(?:(?:[0-9a-f]{0,4}:){2,8}[0-9a-f]{1,4}|[a-z0-9][a-z0-9.-]{0,252}:\d{2,5}(?:\/\d\d?)?)(?![\w-])/g;
// A count, an address, a version, a size, an age or a piece of a time stamp.
export const MEASURE =
  /^[vxIWEF-]?\d{1,5}(?:[./-]\d{1,9})*(?:[KMGT]i?B?|[kmg]b?|ms|Z|T\d\d|[smhdy](?:\d{1,2}(?:\.\d+)?[smhd]){0,2})?$/;

const trigramsOf = oncePer((knowledge: Knowledge) => new Set([...knowledge.knownWords].flatMap(splitTrigrams)));

/** The parts of a token that could be a secret: not its punctuation, and not a host with its port. */
export function splitToken(token: string): string[] {
  const pieces = token.replace(ADDRESS, "").split(SEPARATORS);
  return pieces
    .map((piece) => piece.replace(/^[#*.]{1,6}|[!#*.%]{1,6}$/g, ""))
    .filter((piece) => /[A-Za-z0-9]/.test(piece));
}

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
