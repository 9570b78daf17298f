import type { Hit, Proof } from "../diagnose/types.ts";
import type { Knowledge } from "../knowledge/schema.ts";
import { sentenceAround } from "../read/prose.ts";
import { maskSecrets } from "./mask.ts";

export interface Quote {
  line: number;
  text: string;
}

const MOST_QUOTES = 4;
const MOST_PER_SIGNAL = 2;
const LONGEST_QUOTE = 220;
const LEAD_IN = 60;
const MOST_SCANNED = 50;

/** The few lines that decide a finding: some for each signal, masked, and cut to the part that matters. */
export function quoteProof({ signals }: Proof, knowledge: Knowledge, secrets: readonly string[]): Quote[] {
  const seen = new Set<string>();
  const perSignal = signals.map(({ hits }) => {
    const chosen: Hit[] = [];
    for (const hit of hits.slice(0, MOST_SCANNED).sort((a, b) => Number(b.anchors) - Number(a.anchors))) {
      // Repeats of one message differ only in their time stamps and counters.
      const message = hit.text.slice(hit.start, hit.end + LEAD_IN).replace(/\d+/g, "0");
      const key = `${hit.pod ?? ""} ${message}`;
      if (chosen.length === MOST_PER_SIGNAL || seen.has(key) || seen.has(hit.text)) continue;
      seen.add(key).add(hit.text);
      chosen.push(hit);
    }
    return chosen;
  });
  const firsts = perSignal.flatMap((hits) => hits.slice(0, 1));
  const kept = new Set([...firsts, ...perSignal.flat()]);
  return [...kept]
    .slice(0, MOST_QUOTES)
    .sort((a, b) => a.line.number - b.line.number)
    .map((hit) => ({ line: hit.line.number, text: excerpt(hit, (text) => maskSecrets(text, knowledge, secrets)) }));
}

function excerpt({ text, start, end }: Hit, mask: (text: string) => string): string {
  if (text.length <= LONGEST_QUOTE) return mask(text);
  // Cut at a space, and mask before the last cut, so that no secret is left half shown.
  const earliest = Math.max(
    sentenceAround(text, start, end)[0],
    Math.min(start - LEAD_IN, end + LEAD_IN - LONGEST_QUOTE),
  );
  const wanted = end + LEAD_IN <= LONGEST_QUOTE ? 0 : Math.min(start, Math.max(earliest, start - LEAD_IN));
  const from = wanted === 0 ? 0 : Math.max(text.lastIndexOf(" ", wanted) + 1, wanted - LEAD_IN);
  const rest = mask(text.slice(from, from + 20 * LONGEST_QUOTE));
  return `${from > 0 ? "... " : ""}${rest.slice(0, LONGEST_QUOTE)}${rest.length > LONGEST_QUOTE ? " ..." : ""}`;
}
