import { type Match, type Pattern, WORD } from "../knowledge/pattern.ts";
import type { Line } from "./types.ts";

export interface Found extends Match {
  line: Line;
  /** The text that matched: the line's own, or one of its unwrapped forms. */
  text: string;
}

export interface LineIndex {
  /** The first match in each line that holds one of the patterns, in line order. */
  find(patterns: readonly Pattern[]): Found[];
}

const NO_LINES: readonly Line[] = [];

/** Indexes lines by word, so that a pattern costs one look-up in a post that lacks it. */
export function indexLines(lines: readonly Line[]): LineIndex {
  const byWord = new Map<string, Line[]>();
  const lowered = lines.map((line) => [line.text, ...line.unwrapped].join("\n").toLowerCase());
  const whole = lowered.join("\n");
  lines.forEach((line, at) => {
    for (const word of lowered[at]?.match(WORD) ?? []) {
      const holders = byWord.get(word);
      if (!holders) byWord.set(word, [line]);
      else if (holders.at(-1) !== line) holders.push(line);
    }
  });

  function candidates({ words, literal }: Pattern): readonly Line[] {
    let fewest: readonly Line[] | undefined;
    for (const word of words) {
      const holders = byWord.get(word);
      if (!holders) return NO_LINES;
      if (!fewest || holders.length < fewest.length) fewest = holders;
    }
    return fewest ?? (whole.includes(literal) ? lines.filter((_, at) => lowered[at]?.includes(literal)) : NO_LINES);
  }

  return {
    find(patterns) {
      let found: Map<Line, Found> | undefined;
      for (const pattern of patterns) {
        for (const line of candidates(pattern)) {
          const match = found?.has(line) ? null : matchLine(pattern, line);
          if (!match) continue;
          found ??= new Map();
          found.set(line, match);
        }
      }
      return found ? [...found.values()].sort((a, b) => a.line.number - b.line.number) : [];
    },
  };
}

function matchLine(pattern: Pattern, line: Line): Found | null {
  const own = pattern.match(line.text);
  if (own) return { ...own, line, text: line.text };
  for (const text of line.unwrapped) {
    const match = pattern.match(text);
    // A match that starts further on belongs to the line that it starts in.
    if (match && match.start < line.text.length) return { ...match, line, text };
  }
  return null;
}
