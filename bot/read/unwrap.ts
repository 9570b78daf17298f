import { startsRecord } from "./shapes.ts";
import type { Line } from "./types.ts";

/** A line as it was pasted, with its spaces. */
export interface Draft {
  number: number;
  text: string;
  fence: number;
}

const NARROWEST_WINDOW = 60;
const USUAL_WIDTHS = new Set([80, 100, 120, 132, 160]);
const MOST_CONTINUATIONS = 4;

/**
 * Mends wrapped lines. Where a terminal clearly cut them at its edge they are joined. Where a line only
 * may go on in the next, both stay, and the joined forms are kept for matching.
 */
export function unwrap(drafts: readonly Draft[], finish: (draft: Draft) => Line): Line[] {
  return paragraphs(drafts).flatMap((paragraph) => {
    const width = paragraph.reduce((widest, { text }) => Math.max(widest, text.length), 0);
    if (width < NARROWEST_WINDOW) return paragraph.map(finish).filter((line) => line.text);
    const cut = wasCutAt(width, paragraph);
    const pieces = cut ? joinAt(width, paragraph) : paragraph;
    const lines = pieces.map(finish);
    if (!cut) addUnwrappedForms(lines, pieces, width);
    return lines.filter((line) => line.text);
  });
}

function paragraphs(drafts: readonly Draft[]): Draft[][] {
  const result: Draft[][] = [];
  let previous: Draft | undefined;
  for (const draft of drafts) {
    if (draft.text.trim() === "") previous = undefined;
    else {
      if (previous?.fence === draft.fence) result.at(-1)?.push(draft);
      else result.push([draft]);
      previous = draft;
    }
  }
  return result;
}

function wasCutAt(width: number, paragraph: readonly Draft[]): boolean {
  const seams = paragraph.flatMap(({ text }, at) => {
    const next = paragraph[at + 1]?.text;
    return next !== undefined && continues(text, next, width) ? [{ text, next }] : [];
  });
  // A word wrapper fills a line to the brim only by chance, and leaves no space at the seam.
  const cuts = seams.filter(({ text }) => text.length === width);
  if (cuts.length * 2 <= seams.length) return false;
  if (USUAL_WIDTHS.has(width) && cuts.some(({ text, next }) => text.endsWith(" ") || next.startsWith(" "))) return true;
  const differ = cuts.some(({ text }) => !alike(text, cuts[0]?.text ?? ""));
  return cuts.length >= (USUAL_WIDTHS.has(width) ? 2 : 3) && differ;
}

function continues(text: string, next: string, width: number): boolean {
  const firstWord = next.indexOf(" ") < 0 ? next.length : next.indexOf(" ");
  return text.length + 1 + firstWord > width && !startsRecord(next.trim()) && !alike(text, next);
}

/** Repeated log lines are equally long, and are not each other's continuation. */
function alike(a: string, b: string): boolean {
  const shape = (text: string): string => text.slice(0, 12).replace(/\d/g, "0");
  return shape(a) === shape(b);
}

function joinAt(width: number, paragraph: readonly Draft[]): Draft[] {
  const joined: Draft[] = [];
  paragraph.forEach((draft, at) => {
    const before = paragraph[at - 1]?.text ?? "";
    const last = joined.at(-1);
    if (last && before.length === width && continues(before, draft.text, width)) last.text += draft.text;
    else joined.push({ ...draft });
  });
  return joined;
}

function addUnwrappedForms(lines: readonly Line[], drafts: readonly Draft[], width: number): void {
  const goesOn = drafts.map(({ text }, at) => {
    const next = drafts[at + 1];
    return next !== undefined && continues(text, next.text, width);
  });
  lines.forEach((line, at) => {
    let last = at;
    while (goesOn[last] && last - at < MOST_CONTINUATIONS) last += 1;
    if (last === at) return;
    const parts = lines.slice(at, last + 1).map(({ text }) => text);
    line.unwrapped = drafts[at]?.text.length === width ? [parts.join(" "), parts.join("")] : [parts.join(" ")];
  });
}
