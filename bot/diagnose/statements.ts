import { type Match, matchAny, type Pattern, type SaysSignal } from "../knowledge/index.ts";
import { clauseAround, sentenceAround, stanceAt } from "../read/index.ts";
import type { Facts } from "./facts.ts";
import { findPlaces, nearest, type Place } from "./line-hits.ts";
import type { Hit } from "./types.ts";

const MOST_REPEATS = 6;

/** The poster's own statements, each about whatever its clause names. */
export function findStatements(signal: SaysSignal, facts: Facts): Hit[] {
  const hits: Hit[] = [];
  for (const pattern of signal.says) {
    for (const place of findPlaces([pattern], facts)) {
      if (place.block.kind !== "prose") continue;
      for (const span of repeats(pattern, place)) {
        const hit = toStatement(signal, place, span);
        if (hit) hits.push(hit);
      }
    }
  }
  return hits;
}

/** A paragraph is one line, and may use a word of several things. */
function repeats(pattern: Pattern, { found }: Place): Match[] {
  const spans: Match[] = [found];
  for (let { end } = found; spans.length < MOST_REPEATS; ) {
    const next = pattern.match(found.text.slice(end));
    if (!next) break;
    spans.push({ start: end + next.start, end: end + next.end, values: {} });
    end += next.end;
  }
  return spans;
}

function toStatement(signal: SaysSignal, { found: { line, text }, block }: Place, { start, end }: Match): Hit | null {
  const [from, to] = clauseAround(text, start, start + 1);
  if (end > to + 1) return null;
  const inClause = block.mentions.filter((mention) => mention.start >= from && mention.start < to);
  const { role, pod } = nearest(inClause, start) ?? {};
  if (signal.of && !signal.of.includes(role ?? "")) return null;
  if (stanceAt(text, start) !== "stated") return null;
  if (signal.except && matchAny(signal.except, text.slice(...sentenceAround(text, start, end)))) return null;
  return {
    line,
    text,
    start,
    end,
    values: {},
    role,
    pod,
    hinted: true,
    ceiling: "likely",
    anchors: false,
    prose: "said",
  };
}
