import { readTypedCommand } from "../output/commands.ts";
import { isProgramLine, isTableHeader, startsField, startsRecord } from "../output/shapes.ts";
import { isClearlyProse } from "../prose/sentences.ts";
import type { Line, RawLine } from "../types.ts";

/** How a line goes on in the next: cut at a terminal's edge, wrapped at a space, or perhaps not at all. */
type LineBreak = "cut" | "wrapped" | "perhaps" | null;

const MIN_WINDOW_WIDTH = 60;
/** A long word that moves to the next line can leave every line shorter than the window. */
const MIN_WRAPPED_LENGTH = 50;
const MAX_WRAP_WIDTH = 135;
const USUAL_WIDTHS = new Set([80, 100, 120, 132, 160]);
const MAX_DOUBTFUL_BREAKS = 8;

/** Joins wrapped lines. Where a break may or may not be a wrap, the joined forms are kept beside the line. */
export function unwrap(rawLines: readonly RawLine[], cleanLine: (raw: RawLine) => Line): Line[] {
  const lines = paragraphs(rawLines).flatMap((paragraph) => {
    const width = paragraph.reduce((widest, { text }) => Math.max(widest, text.length), 0);
    if (width < MIN_WRAPPED_LENGTH || paragraph.length < 2) return paragraph.map(cleanLine);
    return join(paragraph, classifyBreaks(paragraph, width), cleanLine);
  });
  return lines.filter((line) => line.text);
}

/** Runs of lines that may share a width: a person's sentences are not wrapped with the output beside them. */
function paragraphs(rawLines: readonly RawLine[]): RawLine[][] {
  const result: RawLine[][] = [];
  let previous: { fence: number; isProse: boolean } | undefined;
  for (const raw of rawLines) {
    const { text, fence } = raw;
    const plain = text.trim().replace(/ {2,}/g, " ");
    if (plain === "" || raw.cells || raw.object || raw.isComment) {
      if (plain !== "") result.push([raw]);
      previous = undefined;
      continue;
    }
    const isProse =
      !/^[a-z]/.test(plain) && !isProgramLine(plain) && !startsField(plain) && isClearlyProse({ plain, fence });
    const followsFullLine = previous?.isProse === false && USUAL_WIDTHS.has(result.at(-1)?.at(-1)?.text.length ?? 0);
    const goesOn =
      previous?.fence === fence &&
      (previous.isProse === isProse ||
        (followsFullLine && !/^[A-Z]|\p{sc=Han}/u.test(plain)) ||
        (previous.isProse && /^[a-z]+ [a-z]+ /.test(plain) && !/[.:!?。]$/.test(result.at(-1)?.at(-1)?.text ?? "")));
    if (goesOn) result.at(-1)?.push(raw);
    else {
      result.push([raw]);
      previous = { fence, isProse };
    }
  }
  return result;
}

function classifyBreaks(paragraph: readonly RawLine[], width: number): LineBreak[] {
  const follows = paragraph.map(({ text }, at) => {
    const next = paragraph[at + 1]?.text;
    if (next === undefined || (isTableHeader(text.trim().replace(/ {2,}/g, " ")) && !/^[A-Z ]+$/.test(next)))
      return false;
    const firstWord = next.includes(" ") ? next.indexOf(" ") : next.length;
    return (
      text.length + 1 + firstWord > width &&
      (text.endsWith(":") || !alike(text, next)) &&
      !startsRecord(next.trim()) &&
      !/^ *[-*] /.test(next)
    );
  });
  // Several different lines of exactly the full width mean that a terminal cut them; word wrap leaves ragged ends.
  const full = paragraph.filter(({ text }, at) => follows[at] && text.length === width);
  const isEdge =
    USUAL_WIDTHS.has(width) || (full.length >= 3 && full.some(({ text }) => !alike(text, full[0]?.text ?? "")));
  const wasCut = isEdge && full.length === follows.filter(Boolean).length;
  return paragraph.map(({ text }, at) => {
    if (!follows[at]) return null;
    if (width < MIN_WINDOW_WIDTH) return "perhaps";
    if (wasCut) return "cut";
    const next = paragraph[at + 1]?.text.trim() ?? "";
    const isOpen =
      width <= MAX_WRAP_WIDTH && !/^[A-Z<>*-]/.test(next) && !startsField(next) && !readTypedCommand(text.trim());
    return isOpen ? "wrapped" : "perhaps";
  });
}

/** Repeated log lines are equally long, and are not each other's continuation. */
function alike(a: string, b: string): boolean {
  const shape = (text: string): string => text.slice(0, 12).replace(/\d/g, "0");
  return shape(a) === shape(b);
}

function join(paragraph: readonly RawLine[], breaks: readonly LineBreak[], cleanLine: (raw: RawLine) => Line): Line[] {
  const lines: Line[] = [];
  for (let first = 0; first < paragraph.length; ) {
    let last = first;
    while (breaks[last] === "cut" || breaks[last] === "wrapped") last += 1;
    let furthest = last;
    while (breaks[furthest] && furthest - last < MAX_DOUBTFUL_BREAKS) furthest += 1;
    const raw = paragraph[first] as RawLine;
    const readAs = (end: number, glue: string): Line => {
      const pieces = paragraph.slice(first, end + 1).map(({ text }) => text);
      return cleanLine({ ...raw, text: pieces.join(glue) });
    };
    const line = readAs(last, breaks[first] === "cut" ? "" : " ");
    if (furthest > first)
      line.unwrapped = [readAs(furthest, " ").text, readAs(furthest, "").text].filter((text) => text !== line.text);
    if (breaks[first - 1]) line.restOf = lines.at(-1)?.restOf ?? lines.at(-1);
    lines.push(line);
    first = last + 1;
  }
  return lines;
}
