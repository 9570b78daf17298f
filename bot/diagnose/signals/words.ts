import { type Match, matchAny, type Pattern, type SaysSignal } from "../../knowledge/index.ts";
import { clauseAround, sentenceAround, stanceAt } from "../../read/index.ts";
import type { Facts } from "../facts/facts.ts";
import type { Hit } from "../types.ts";
import { type FoundLine, findLines, nearestMention } from "./lines.ts";

const MOST_REPEATS = 6;

/** The poster's own statements, each about whatever its clause names. */
export function findStatements(signal: SaysSignal, facts: Facts): Hit[] {
  return signal.says.flatMap((pattern) =>
    findLines([pattern], facts)
      .filter(({ block }) => block.kind === "prose")
      .flatMap((candidate) =>
        repeats(pattern, candidate).flatMap((span) => toStatement(signal, candidate, span) ?? []),
      ),
  );
}

/** A paragraph is one line, so the same word may stand in several of its sentences. */
function repeats(pattern: Pattern, { found }: FoundLine): Match[] {
  const spans: Match[] = [found];
  for (let { end } = found; spans.length < MOST_REPEATS; ) {
    const next = pattern.match(found.text.slice(end));
    if (!next) break;
    spans.push({ start: end + next.start, end: end + next.end, values: {} });
    end += next.end;
  }
  return spans;
}

function toStatement(
  signal: SaysSignal,
  { found: { line, text }, block }: FoundLine,
  { start, end }: Match,
): Hit | null {
  const [from, to] = clauseAround(text, start, start + 1);
  if (end > to + 1) return null;
  const inClause = block.mentions.filter((mention) => mention.start >= from && mention.start < to);
  const { role, pod } = nearestMention(inClause, start) ?? {};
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
    isOurs: false,
    prose: "said",
  };
}
