import { matchPattern, type Pattern, WORD } from "../knowledge/index.ts";
import type { Found, Line, LineIndex } from "./types.ts";

/** Indexes lines by word, so that a pattern costs one look-up in a post that lacks it. */
export function indexLines(lines: readonly Line[]): LineIndex {
  const lowered = lines.map((line) => [line.text, ...line.unwrapped].join("\n").toLowerCase());
  const wholeText = lowered.join("\n");
  const byWord = new Map<string, Line[]>();
  lines.forEach((line, at) => {
    for (const word of new Set(lowered[at]?.match(WORD))) {
      const holders = byWord.get(word);
      if (holders) holders.push(line);
      else byWord.set(word, [line]);
    }
  });

  /** The lines with the pattern's rarest word. A pattern with no whole word, such as a Chinese one, is searched for. */
  function listCandidates({ words, literal }: Pattern): readonly Line[] {
    if (words.some((word) => !byWord.has(word))) return [];
    if (words.length > 0)
      return words.map((word) => byWord.get(word) ?? []).reduce((a, b) => (b.length < a.length ? b : a));
    return wholeText.includes(literal) ? lines.filter((_, at) => lowered[at]?.includes(literal)) : [];
  }

  function search(patterns: readonly Pattern[]): Found[] {
    const byLine = new Map<Line, Found>();
    for (const pattern of patterns) {
      for (const line of listCandidates(pattern)) {
        const found = byLine.has(line) ? null : matchLine(pattern, line);
        if (found) byLine.set(line, found);
      }
    }
    return [...byLine.values()].sort((a, b) => a.line.number - b.line.number);
  }

  // A case is diagnosed again after each of its posts, so each list of patterns is searched for only once.
  const searched = new Map<readonly Pattern[], Found[]>();
  function find(patterns: readonly Pattern[]): Found[] {
    const found = searched.get(patterns) ?? search(patterns);
    searched.set(patterns, found);
    return found;
  }

  return { find };
}

function matchLine(pattern: Pattern, line: Line): Found | null {
  for (const text of [line.text, ...line.unwrapped]) {
    const match = matchPattern(pattern, text);
    // In a joined form, a match that starts past this line's end belongs to the next line.
    if (match && (text === line.text || match.start < line.text.length)) return { ...match, line, text };
  }
  return null;
}
