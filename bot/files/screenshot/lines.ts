import type { ScreenRow } from "./engine.ts";
import { isPodRow } from "./pod-rows.ts";

const MIN_TERMINAL_COLUMNS = 60;
const MAX_TITLE_ROWS = 3;
/** Below this, a row that the engine read may be noise. */
export const MIN_CONFIDENCE = 60;

const PROMPT = /^(?:\[?[\w.-]+@[^#$]{1,60}|\/\S* )?[#$] /;
/** What starts a new line, and almost never the rest of a wrapped one: a log's prefix, an event, a label. */
const LINE_START =
  /^(?:\d+:[A-Z] |\d{4}[-/]\d\d|\d\d:\d\d:|[[<(][A-Za-z]+[\]>)]|(?:Warning|Normal|NAME\w*) |[A-Z][\w ]{2,20}: )/;
const TABLE_ROW = / {2}\S.* {2}\S/;

/** Leaves out the window's title and menus, and joins the rows of each line that the terminal wrapped. */
export function toLines(screen: readonly ScreenRow[]): string[] {
  const start = screen.findIndex((row, at) => at >= MAX_TITLE_ROWS || !isWindowFrame(row));
  const rows = screen.slice(Math.max(start, 0)).map((row) => ({ ...row, text: repairCharacters(row.text) }));
  const column = median(rows.map(({ left, right, text }) => (right - left) / Math.max(1, text.length))) || 1;
  const leftEdge = findEdge(
    rows.map(({ left }) => left),
    Math.min,
    column,
  );
  const rightEdge = findEdge(
    rows.map(({ right }) => right),
    Math.max,
    column,
  );
  const indentOf = (row: ScreenRow): number => Math.max(0, Math.round((row.left - leftEdge) / column));
  const spareOf = (row: ScreenRow): number => Math.max(0, Math.round((rightEdge - row.right) / column));
  const isFull = (row: ScreenRow): boolean =>
    spareOf(row) <= 1 && rightEdge - leftEdge >= MIN_TERMINAL_COLUMNS * column;
  // A single full row may just be the longest line. With two, their end is the terminal's edge.
  const isEdgeKnown = rows.filter(isFull).length > 1;

  const lines: string[] = [];
  for (const [at, row] of rows.entries()) {
    const [above, line] = [rows[at - 1], lines.at(-1) ?? ""];
    const isNextTableRow = TABLE_ROW.test(row.text) && spareOf(row) < row.text.length / 2;
    const startsLine =
      indentOf(row) > 1 || isNextTableRow || opensLine(row.text, line) || (!isEdgeKnown && PROMPT.test(line));
    if (!above || !isFull(above) || startsLine) lines.push(" ".repeat(indentOf(row)) + row.text);
    // In doubt, join with a space: `repairMessages` removes an extra one, but words run together match nothing.
    else lines[lines.length - 1] += isEdgeKnown && spareOf(above) + indentOf(row) === 0 ? row.text : ` ${row.text}`;
  }
  return lines;
}

/** Where the outermost rows end. A speck may stick out from one of them. */
function findEdge(ends: readonly number[], outermost: typeof Math.min, column: number): number {
  const outer = outermost(...ends);
  return median(ends.filter((end) => Math.abs(end - outer) < column));
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** Chinese tabs and menus come out as noise. */
function isWindowFrame({ text, confidence }: ScreenRow): boolean {
  return confidence < MIN_CONFIDENCE && !isPodRow(text) && !PROMPT.test(text) && !LINE_START.test(text);
}

function opensLine(text: string, lineAbove: string): boolean {
  const isRepeat = text.length > 12 && lineAbove.startsWith(text.slice(0, 12));
  return isRepeat || PROMPT.test(text) || LINE_START.test(text) || isPodRow(text);
}

/** Only misreadings that no terminal would print. */
function repairCharacters(text: string): string {
  return text
    .replace(/^["'.~|](?=\d+:[A-Z] )/, "") // a speck before a log line
    .replace(/^(\[[\w.-]+@[\w.-]+ \S+?)[1lJ|]?\]?#/, "$1]#") // a prompt's bracket
    .replace(/(?<![a-z])@(?![a-z])/gi, "0") // a dotted zero
    .replace(/\bKubectl(?= [a-z-])/g, "kubectl")
    .replace(/ [~_]+(?= )/g, (noise) => " ".repeat(noise.length)) // specks between columns
    .replace(/ \|$/, ""); // a cursor, or a box's edge
}
