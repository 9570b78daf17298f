import { matchPattern, type Pattern, WORD } from "../knowledge/index.ts";
import type { Found, Line, LineIndex } from "./types.ts";

const NOTHING: readonly never[] = [];

/** Indexes lines by word, so that a pattern costs one look-up in a post that lacks it. */
export function indexLines(lines: readonly Line[]): LineIndex {
  const byWord = new Map<string, Line[]>();
  const lowered = lines.map((line) => [line.text, ...line.unwrapped].join("\n").toLowerCase());
  // Chinese makes a string twice as wide and much slower to search, so plain patterns search a copy without it.
  const whole = lowered.join("\n");
  const narrow = Buffer.from(whole, "latin1").toString("latin1");
  const searched = new Map<string, readonly Found[]>();
  lines.forEach((line, at) => {
    for (const word of lowered[at]?.match(WORD) ?? NOTHING) {
      const holders = byWord.get(word);
      if (!holders) byWord.set(word, [line]);
      else if (holders[holders.length - 1] !== line) holders.push(line);
    }
  });

  function byRarestWord(words: readonly string[]): readonly Line[] {
    let fewest: readonly Line[] = lines;
    for (const word of words) {
      const holders = byWord.get(word);
      if (!holders) return NOTHING;
      if (holders.length < fewest.length) fewest = holders;
    }
    return fewest;
  }

  function byLiteral(literal: string): readonly Line[] {
    const text = /[^ -~]/.test(literal) ? whole : narrow;
    const holders: Line[] = [];
    for (let at = 0, end = 0, found = text.indexOf(literal); found >= 0 && at < lines.length; at += 1) {
      end += (lowered[at]?.length ?? 0) + 1;
      if (found >= end) continue;
      holders.push(lines[at] as Line);
      found = text.indexOf(literal, end);
    }
    return holders;
  }

  function search(pattern: Pattern): readonly Found[] {
    const withWords = pattern.words.length > 0 ? byRarestWord(pattern.words) : undefined;
    if (withWords === NOTHING) return NOTHING;
    let found = searched.get(pattern.source);
    if (!found) {
      const candidates = withWords ?? byLiteral(pattern.literal);
      found = candidates.map((line) => matchLine(pattern, line)).filter((match) => match !== null);
      searched.set(pattern.source, found);
    }
    return found;
  }

  function find(patterns: readonly Pattern[]): readonly Found[] {
    let all: readonly Found[] = NOTHING;
    for (const pattern of patterns) {
      const found = search(pattern);
      if (found.length > 0) all = all.length === 0 ? found : mergeByLine(all, found);
    }
    return all;
  }

  return { find };
}

function mergeByLine(first: readonly Found[], second: readonly Found[]): Found[] {
  const taken = new Set(first.map(({ line }) => line));
  return first.concat(second.filter(({ line }) => !taken.has(line))).sort((a, b) => a.line.number - b.line.number);
}

function matchLine(pattern: Pattern, line: Line): Found | null {
  let text = line.text;
  let match = matchPattern(pattern, text);
  for (let at = 0; !match && at < line.unwrapped.length; at += 1) {
    text = line.unwrapped[at] as string;
    match = matchPattern(pattern, text);
    // A match that starts further on belongs to the line that it starts in.
    if (match && match.start >= line.text.length) match = null;
  }
  return match && { start: match.start, end: match.end, values: match.values, line, text };
}
