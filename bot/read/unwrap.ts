import { readTypedCommand } from "./commands.ts";
import { isClearlyProse } from "./prose.ts";
import { isProgramLine, isTableHeader, startsField, startsRecord } from "./shapes.ts";
import type { Line } from "./types.ts";

/** A line as it was pasted, with its spaces. */
export interface Draft {
  number: number;
  text: string;
  fence: number;
}

/** How a line goes on in the next: cut at a terminal's edge, wrapped at a space, or perhaps not at all. */
type Seam = "cut" | "wrapped" | "perhaps" | null;

const NARROWEST_WINDOW = 60;
const WIDEST_WORD_WRAP = 135;
const USUAL_WIDTHS = new Set([80, 100, 120, 132, 160]);
const MOST_SEAMS = 8;

/** Joins wrapped lines. Where a seam is in doubt, the other readings of it are kept for matching. */
export function unwrap(drafts: readonly Draft[], finish: (draft: Draft) => Line): Line[] {
  return paragraphs(drafts)
    .flatMap((paragraph) => {
      const width = paragraph.reduce((widest, { text }) => Math.max(widest, text.length), 0);
      return width < NARROWEST_WINDOW || paragraph.length < 2
        ? paragraph.map(finish)
        : join(paragraph, findSeams(paragraph, width), finish);
    })
    .filter((line) => line.text);
}

/** Runs of lines that may share a width: a person's sentences are not wrapped with the output beside them. */
function paragraphs(drafts: readonly Draft[]): Draft[][] {
  const result: Draft[][] = [];
  let previous: { fence: number; isProse: boolean } | undefined;
  for (const draft of drafts) {
    const { text, fence } = draft;
    const plain = text.trim().replace(/ {2,}/g, " ");
    if (plain === "") {
      previous = undefined;
      continue;
    }
    const isProse =
      !/^[a-z]/.test(plain) && !isProgramLine(plain) && !startsField(plain) && isClearlyProse({ plain, fence });
    const goesOn =
      previous?.fence === fence &&
      (previous.isProse === isProse ||
        (previous.isProse && /^[a-z]+ [a-z]+ /.test(plain) && !/[.:!?。]$/.test(result.at(-1)?.at(-1)?.text ?? "")));
    if (goesOn) result.at(-1)?.push(draft);
    else {
      result.push([draft]);
      previous = { fence, isProse };
    }
  }
  return result;
}

function findSeams(paragraph: readonly Draft[], width: number): Seam[] {
  const follows = paragraph.map(({ text }, at) => {
    const next = paragraph[at + 1]?.text;
    if (next === undefined || (isTableHeader(text.trim().replace(/ {2,}/g, " ")) && !/^[A-Z ]+$/.test(next)))
      return false;
    const firstWord = next.includes(" ") ? next.indexOf(" ") : next.length;
    return (
      text.length + 1 + firstWord > width && !alike(text, next) && !startsRecord(next.trim()) && !/^ *[-*] /.test(next)
    );
  });
  // A word wrapper fills a line to the brim only by chance, and commands that differ in a digit are equally long.
  const full = paragraph.filter(({ text }, at) => follows[at] && text.length === width);
  const isEdge =
    USUAL_WIDTHS.has(width) || (full.length >= 3 && full.some(({ text }) => !alike(text, full[0]?.text ?? "")));
  const wasCut = isEdge && full.length === follows.filter(Boolean).length;
  return paragraph.map(({ text }, at) => {
    if (!follows[at]) return null;
    if (wasCut) return "cut";
    const next = paragraph[at + 1]?.text.trim() ?? "";
    const isOpen =
      width <= WIDEST_WORD_WRAP && !/^[A-Z<>*-]/.test(next) && !startsField(next) && !readTypedCommand(text.trim());
    return isOpen ? "wrapped" : "perhaps";
  });
}

/** Repeated log lines are equally long, and are not each other's continuation. */
function alike(a: string, b: string): boolean {
  const shape = (text: string): string => text.slice(0, 12).replace(/\d/g, "0");
  return shape(a) === shape(b);
}

function join(paragraph: readonly Draft[], seams: readonly Seam[], finish: (draft: Draft) => Line): Line[] {
  const lines: Line[] = [];
  for (let first = 0; first < paragraph.length; ) {
    let last = first;
    while (seams[last] === "cut" || seams[last] === "wrapped") last += 1;
    let furthest = last;
    while (seams[furthest] && furthest - last < MOST_SEAMS) furthest += 1;
    const draft = paragraph[first] as Draft;
    const readAs = (end: number, glue: string): Line => {
      const pieces = paragraph.slice(first, end + 1).map(({ text }) => text);
      return finish({ ...draft, text: pieces.join(glue) });
    };
    const line = readAs(last, seams[first] === "cut" ? "" : " ");
    if (furthest > first)
      line.unwrapped = [readAs(furthest, " ").text, readAs(furthest, "").text].filter((text) => text !== line.text);
    if (seams[first - 1]) line.restOf = lines.at(-1)?.restOf ?? lines.at(-1);
    lines.push(line);
    first = last + 1;
  }
  return lines;
}
