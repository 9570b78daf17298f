import { type Block, isProgramLine, type Line, type Reading } from "../../read/index.ts";
import type { Trust } from "../confidence.ts";

/** "When the limit is hit, the server answers ..." says what can happen, and not that it has. */
const GENERAL_RULE =
  /^(?:When|Whenever|Once) (?![^.]*\b(?:I|we|my|our)\b)[^.]{1,200}, |(?:^|[。,])当[^。我]{1,100}时[^。我]{0,60}会/;
const HEADING = /^#{1,6} \S/;
const SENTENCE = /^.{30,}[.。]$/;
/** Several times what a long report of a failure has. */
const MIN_MANUAL_SENTENCES = 25;
const MIN_MANUAL_HEADINGS = 4;

/** The lines that explain a message and do not report it, each with the most that it can prove. */
export function findExplanations({ blocks }: Reading): [Line, Trust][] {
  const isManual = looksLikeManual(blocks);
  const typed = new Set(blocks.flatMap(({ kind, command }) => (kind === "command" ? [command] : [])));
  return blocks.flatMap(({ kind, command, lines }) =>
    lines.flatMap((line): [Line, Trust][] => {
      const isShown = kind !== "prose" && (line.fence !== 0 || typed.has(command) || isProgramLine(line.text));
      if (isManual && !isShown) return [[line, "possible"]];
      return kind === "prose" && GENERAL_RULE.test(line.text) ? [[line, "likely"]] : [];
    }),
  );
}

function looksLikeManual(blocks: readonly Block[]): boolean {
  const prose = blocks.flatMap(({ lines }) => lines).filter(({ fence, text }) => fence === 0 && !isProgramLine(text));
  const count = (shape: RegExp): number => prose.filter(({ text }) => shape.test(text)).length;
  return count(HEADING) >= MIN_MANUAL_HEADINGS && count(SENTENCE) >= MIN_MANUAL_SENTENCES;
}
