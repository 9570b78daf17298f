import type { Hit, Proof } from "../diagnose/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import { clauseAround } from "../read/index.ts";
import { maskSecrets } from "./mask.ts";

export interface Quote {
  line: number;
  text: string;
}

const MOST_QUOTES = 4;
const MOST_PER_SIGNAL = 2;
const MOST_SCANNED = 50;
const LONGEST_QUOTE = 260;
const LEAD_IN = 60;
const TAIL = 100;

/** The few lines that decide a finding: some for each signal, masked, and cut to the part that matters. */
export function quoteProof({ signals }: Proof, knowledge: Knowledge, secrets: readonly string[]): Quote[] {
  const seen = new Set<string>();
  const perSignal = signals.map(({ hits }, at) => {
    const chosen: Hit[] = [];
    for (const hit of quotable(hits.slice(0, MOST_SCANNED), at === 0)) {
      // Repeats of one message differ only in their time stamps and counters.
      const key = `${hit.pod ?? ""} ${hit.text.slice(hit.start, hit.end + 2).replace(/\d+/g, "0")}`;
      if (chosen.length === MOST_PER_SIGNAL || seen.has(key) || seen.has(hit.text)) continue;
      seen.add(key).add(hit.text);
      chosen.push(hit);
    }
    return chosen;
  });
  const firsts = perSignal.flatMap((hits) => hits.slice(0, 1));
  return [...new Set([...firsts, ...perSignal.flat()])]
    .slice(0, MOST_QUOTES)
    .sort((a, b) => a.line.number - b.line.number)
    .map((hit) => ({ line: hit.line.number, text: excerpt(hit, (text) => maskSecrets(text, knowledge, secrets)) }));
}

/** Programs' output, where there is some. The poster's prose is quoted back only for the deciding message in it. */
function quotable(hits: readonly Hit[], isDeciding: boolean): Hit[] {
  const output = hits.filter((hit) => !hit.prose).sort((a, b) => Number(b.isOurs) - Number(a.isOurs));
  return output.length > 0 || !isDeciding ? output : hits.filter((hit) => hit.prose === "quoted").slice(0, 1);
}

function excerpt({ text, start, end, prose }: Hit, mask: (text: string) => string): string {
  const [from, to] = prose ? clauseAround(text, start, end) : [0, text.length];
  // The whole line is masked before any cut, so that no secret is left half shown or without its label.
  const masked = mask(text);
  const matched = mask(text.slice(start, end));
  const part = mask(text.slice(from, to)).trim();
  const whole = masked.includes(part) ? part : masked;
  if (whole.length <= LONGEST_QUOTE) return whole;

  const at = Math.max(0, whole.indexOf(matched));
  const opening = at + matched.length <= LONGEST_QUOTE - TAIL ? 0 : wordStart(whole, at - LEAD_IN, at);
  const rest = whole.slice(opening);
  const lead = opening > 0 ? "... " : "";
  if (rest.length <= LONGEST_QUOTE) return lead + rest;
  // An error's own reason comes last, after all the callers that passed it on.
  const head = rest.slice(0, wordStart(rest, LONGEST_QUOTE - TAIL, LONGEST_QUOTE - TAIL + 20)).trimEnd();
  return `${lead}${head} ... ${rest.slice(wordStart(rest, rest.length - TAIL, rest.length - TAIL + 40))}`;
}

/** The first place between the two where a word begins, or else the later one. */
function wordStart(text: string, earliest: number, latest: number): number {
  if (earliest <= 0) return 0;
  const space = text.indexOf(" ", earliest);
  return space >= 0 && space < latest ? space + 1 : latest;
}
