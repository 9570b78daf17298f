import type { Hit, Proof } from "../diagnose/index.ts";
import { type Knowledge, matchAny } from "../knowledge/index.ts";
import { clauseAround, SECRET_WORD } from "../read/index.ts";
import { applyMasks, findMasks, MASK } from "./mask.ts";
import { isSpeltLikeWord, MEASURE, splitToken } from "./spelling.ts";

export interface Quote {
  line: number;
  text: string;
  /** It was read from a screenshot, and may be misread. */
  fromImage?: true;
}

/**
 * How strictly a word is judged: `raised` in a line that mentions a secret, `high` right after a mask or "password".
 */
type Caution = "low" | "raised" | "high";
type Matched = Pick<Hit, "text" | "start" | "end" | "values" | "pod" | "form">;

const MAX_QUOTES = 4;
const MAX_QUOTES_PER_SIGNAL = 2;
const MAX_SCANNED_HITS = 50;
const MAX_QUOTE_LENGTH = 260;
const LEAD_IN = 60;
const TAIL = 100;
const GAP = "...";
const GAPS = /\.{3}(?: \.{3})+/g;

const TOKEN = /[!-~]+/g;

/** The lines to quote as evidence: a few for each signal, with whatever might be a secret taken out. */
export function quoteProof({ signals }: Proof, knowledge: Knowledge, secrets: readonly string[]): Quote[] {
  const seen = new Set<string>();
  const perSignal = signals.map(({ hits }, at) => {
    const chosen: Hit[] = [];
    for (const hit of quotable(hits.slice(0, MAX_SCANNED_HITS), at === 0)) {
      // Repeats of one message differ only in their time stamps and counters.
      const key = `${hit.pod ?? ""} ${hit.text.slice(hit.start, hit.end + 2).replace(/\d+/g, "0")}`;
      if (chosen.length === MAX_QUOTES_PER_SIGNAL || seen.has(key) || seen.has(hit.text)) continue;
      seen.add(key).add(hit.text);
      chosen.push(hit);
    }
    return chosen;
  });
  const firsts = perSignal.flatMap((hits) => hits.slice(0, 1));
  return [...new Set([...firsts, ...perSignal.flat()])]
    .slice(0, MAX_QUOTES)
    .sort((a, b) => a.line.number - b.line.number)
    .map((hit) => ({
      line: hit.line.number,
      text: quoteLine(hit, knowledge, secrets),
      ...(hit.line.fromImage && { fromImage: true }),
    }));
}

/**
 * Keeps what the signal matched. Of the rest of the line it keeps only words, names and numbers that are known to be
 * harmless, because masking cannot recognise every way to write a password.
 */
export function quoteLine(hit: Matched, knowledge: Knowledge, secrets: readonly string[]): string {
  const masks = findMasks(hit.text, knowledge, secrets);
  const masked = applyMasks(hit.text, masks);
  const placeOf = (at: number): number => (masks.length > 0 ? applyMasks(hit.text.slice(0, at), masks).length : at);
  const [from = 0, to] =
    hit.form === "pasted" ? [0, masked.length] : clauseAround(hit.text, hit.start, hit.end, knowledge).map(placeOf);
  // When a program echoes a line of its configuration, the whole quoted setting counts as matched. Its secret arguments
  // are already masked.
  const isEcho = matchAny(knowledge.subject.settings?.line ?? [], masked) !== null;
  const [start, end] = [placeOf(hit.start), Math.max(placeOf(hit.end), isEcho ? masked.search(/['"][^'"]*$/) : 0)];
  const trusted = [hit.pod, ...Object.values(hit.values)];
  const matched = masked.slice(start, end);
  const usual = masks.length > 0 || SECRET_WORD.test(masked) ? "raised" : "low";

  let previous = "";
  let followsSecret = false;
  const kept = masked.slice(from, to).replace(TOKEN, (token, offset: number) => {
    const at = from + offset;
    const isMatched = at < end && at + token.length > start;
    // A password may hold a space, so the words after a mask may be the rest of it.
    const caution = !isMatched && (followsSecret || SECRET_WORD.test(previous)) ? "high" : usual;
    const isSafe = (piece: string): boolean =>
      trusted.includes(piece) || (isMatched && matched.includes(piece)) || isHarmless(piece, caution, knowledge);
    const isKept = (at >= start && at + token.length <= end) || splitToken(token).every(isSafe);
    followsSecret = token.includes(MASK) || (followsSecret && !isMatched);
    previous = token;
    return isKept ? token : token.includes(MASK) ? MASK : GAP;
  });
  return shorten(kept.trim().replace(GAPS, GAP), matched).replace(GAPS, GAP);
}

/**
 * Prefers programs' output. The poster's own sentence is quoted only if it holds the message that decides the cause.
 */
function quotable(hits: readonly Hit[], isDeciding: boolean): Hit[] {
  const output = hits.filter((hit) => hit.form === "pasted").sort((a, b) => Number(b.isOurs) - Number(a.isOurs));
  return output.length > 0 || !isDeciding ? output : hits.filter((hit) => hit.form !== "said").slice(0, 1);
}

function isHarmless(piece: string, caution: Caution, knowledge: Knowledge): boolean {
  if (MEASURE.test(piece)) return caution !== "high";
  const isWord = (word: string): boolean =>
    knowledge.knownWords.has(word.toLowerCase()) ||
    (caution === "low" && /^(?:[A-Z]?[a-z]+|[A-Z]+)$/.test(word) && isSpeltLikeWord(word, knowledge));
  const isLongWord = (word: string): boolean => word.length > 2 && isWord(word);
  const parts = piece.split(/[_./-]+/).filter(Boolean);
  // Words may be run together, as in `FailedMount`, or stand beside a port, as in `6379/TCP`.
  const isPhrase = parts.every(
    (part) => isWord(part) || part.split(/(?<=[a-z])(?=[A-Z])/).every(isLongWord) || piece.startsWith(`${+part}/`),
  );
  // A name, a path or an image, such as `orders-db-0`, is in lower case and has a word among its parts.
  const names = caution === "low" ? [piece] : piece.split("/").filter(Boolean);
  const isName = /^[a-z0-9_./-]+$/.test(piece) && names.every((name) => name.split(/[_./-]/).some(isLongWord));
  return isPhrase || (isName && caution !== "high");
}

function shorten(whole: string, matched: string): string {
  if (whole.length <= MAX_QUOTE_LENGTH) return whole;
  const at = Math.max(0, whole.indexOf(matched));
  const opening = at + matched.length <= MAX_QUOTE_LENGTH - TAIL ? 0 : wordStart(whole, at - LEAD_IN, at);
  const rest = whole.slice(opening);
  const lead = opening > 0 && !rest.startsWith(GAP) ? `${GAP} ` : "";
  if (rest.length <= MAX_QUOTE_LENGTH) return lead + rest;
  // The middle is cut, since a wrapped error gives its real reason at the end.
  const head = rest.slice(0, wordStart(rest, MAX_QUOTE_LENGTH - TAIL, MAX_QUOTE_LENGTH - TAIL + 20)).trimEnd();
  return `${lead}${head} ${GAP} ${rest.slice(wordStart(rest, rest.length - TAIL, rest.length - TAIL + 40))}`;
}

/** The start of the first word between `earliest` and `latest`, or `latest` if none starts there. */
function wordStart(text: string, earliest: number, latest: number): number {
  if (earliest <= 0) return 0;
  const space = text.indexOf(" ", earliest);
  return space >= 0 && space < latest ? space + 1 : latest;
}
