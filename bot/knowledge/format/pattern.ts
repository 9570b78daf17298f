import { RE2JS } from "re2js";

/**
 * The knowledge base's pattern language: plain text that ignores case, `*` for any run of characters,
 * `{name}` for a value to capture, and `^` or `$` at either end. Matching time is linear in the line.
 * A pattern is plain data, like all knowledge, so that it can be sent to another thread.
 */
export interface Pattern {
  readonly kind: "text" | "whole" | "regex";
  readonly source: string;
  /** Whole words that every matching line holds, by which candidate lines are looked up. */
  readonly words: readonly string[];
  /** Lower-case text that every matching line holds. */
  readonly literal: string;
  readonly captures: readonly string[];
}

export interface Match {
  start: number;
  end: number;
  values: Readonly<Record<string, string>>;
}

type MatchText = (text: string) => Match | null;

export const PLACEHOLDER = /(?<!\$)\{([a-z][a-z_]*)\}/g;
export const WORD = /[a-z0-9]+/g;

const NO_VALUES: Match["values"] = {};
const NAME_START = "(?<![\\w.-])";
const NAME = "(?<NAME>[a-z0-9](?:[a-z0-9-]{0,120}[a-z0-9])?)";
const CAPTURE_KINDS: Readonly<Record<string, string>> = {
  n: "(?<![0-9])(?<NAME>[0-9]{1,12})",
  ordinal: "(?<![0-9])(?<NAME>[0-9]{1,3})",
  ip: "(?<![0-9.])(?<NAME>[0-9]{1,3}(?:\\.[0-9]{1,3}){3})",
  version: "v?(?<NAME>[0-9]{1,3}(?:\\.[0-9]{1,3}){1,2})",
  image: "(?<NAME>[a-z0-9][\\w./:@-]{0,250}[a-z0-9])",
  secret: "[\"']?(?<NAME>[^\\s\"']{1,200})",
};

const compiled = new WeakMap<Pattern, MatchText>();

export function compilePattern(source: string): Pattern {
  const text = normalize(source);
  const pieces = text.replace(/^\^|\$$/g, "").split(/\*|(?<!\$)\{[a-z][a-z_]*\}/);
  const literal = pieces.reduce((longest, piece) => (piece.length > longest.length ? piece : longest), "");
  return {
    kind: "text",
    source,
    words: pieces.flatMap((piece, index) => wholeWords(piece, index === 0, index === pieces.length - 1)),
    literal,
    captures: placeholdersIn(text).filter((name) => name !== "n"),
  };
}

/** A pattern that must match a whole cell or name. */
export function compileWholePattern(source: string): Pattern {
  return { ...compilePattern(`^${source}$`), kind: "whole", source };
}

/** A maintainer's regular expression. Throws if RE2 does not support it. */
export function compileRegex(source: string): Pattern {
  compileRe2(source);
  return { kind: "regex", source, words: [], literal: "", captures: [] };
}

export function matchPattern(pattern: Pattern, text: string): Match | null {
  let match = compiled.get(pattern);
  if (!match) {
    // Most patterns never meet a line that holds their literal, so each is compiled only when it does.
    if (!text.toLowerCase().includes(pattern.literal)) return null;
    match = compileMatch(pattern);
    compiled.set(pattern, match);
  }
  return match(text);
}

export function matchAny(patterns: readonly Pattern[], text: string): Match | null {
  for (const pattern of patterns) {
    const match = matchPattern(pattern, text);
    if (match) return match;
  }
  return null;
}

export function placeholdersIn(text: string): string[] {
  return text.includes("{") ? [...text.matchAll(PLACEHOLDER)].map((found) => found[1] as string) : [];
}

/** Puts known values into a whole-name pattern. Its other placeholders go on capturing. */
export function fillPattern(pattern: Pattern, values: Readonly<Record<string, string>>): Pattern {
  if (!pattern.captures.some((name) => name in values)) return pattern;
  return compileWholePattern(pattern.source.replace(PLACEHOLDER, (written, name: string) => values[name] ?? written));
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** RE2 runs a regular expression in linear time, and throws on what it does not support. */
function compileRe2(source: string): RE2JS {
  try {
    return RE2JS.compile(source, RE2JS.CASE_INSENSITIVE);
  } catch (error) {
    const reason = (error as Error).message.replace("error parsing regexp: ", "");
    throw new Error(
      `RE2 refuses this (${reason}); it has no look-around or back-references, so try \`line\` with \`except\``,
    );
  }
}

function normalize(source: string): string {
  return source.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

function compileMatch({ kind, source }: Pattern): MatchText {
  if (kind === "regex") {
    const regex = compileRe2(source);
    return (text) => {
      const matcher = regex.matcher(text);
      return matcher.find() ? { start: matcher.start(), end: matcher.end(), values: NO_VALUES } : null;
    };
  }
  const segments = compileSegments(normalize(kind === "whole" ? `^${source}$` : source));
  return (text) => matchSegments(segments, text);
}

/** A word that touches a `*` or a capture may be part of a longer one. */
function wholeWords(piece: string, first: boolean, last: boolean): string[] {
  const words: string[] = piece.match(WORD) ?? [];
  if (!last && /[a-z0-9]$/.test(piece)) words.pop();
  if (!first && /^[a-z0-9]/.test(piece)) words.shift();
  return words;
}

function compileSegments(text: string): RegExp[] {
  const parts = text.replace(/^\^|\$$/g, "").split("*");
  const opening = text.startsWith("^") ? "^" : /^[a-z0-9]/.test(text) ? "(?<![a-z0-9])" : "";
  const closing = text.endsWith("$") ? "$" : /(?:[a-z0-9]|\{[a-z_]+\})$/.test(text) ? "(?![a-z0-9])" : "";
  return parts.map((part, index) => {
    const body = part
      .split(PLACEHOLDER)
      .map((piece, at, pieces) => (at % 2 === 0 ? escapeRegExp(piece) : captureSource(piece, pieces[at - 1] ?? "")))
      .join("");
    return new RegExp(`${index === 0 ? opening : ""}${body}${index === parts.length - 1 ? closing : ""}`, "gi");
  });
}

function captureSource(name: string, before: string): string {
  // A name starts at the edge of a word, unless the pattern gives its prefix, as in `data-{fn}`.
  const shape = CAPTURE_KINDS[name] ?? (/\w-$/.test(before) ? NAME : NAME_START + NAME);
  // A bare number is often needed twice in one pattern, and is never used as a value.
  return shape.replace("?<NAME>", name === "n" ? "?:" : `?<${name}>`);
}

function matchSegments(segments: readonly RegExp[], text: string): Match | null {
  let start = -1;
  let end = 0;
  let values = NO_VALUES;
  for (const segment of segments) {
    segment.lastIndex = end;
    const found = segment.exec(text);
    if (!found) return null;
    if (start < 0 && found[0]) start = found.index;
    end = found.index + found[0].length;
    if (found.groups) values = { ...values, ...found.groups };
  }
  return { start: Math.max(start, 0), end, values };
}
