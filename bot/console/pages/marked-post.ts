import type { View } from "../types.ts";
import { type Html, html } from "../view/html.ts";

const BLANK_OR_FENCE = /^(?:```\w*)?$/;
const MIN_FOLD_LINES = 3;
const MAX_UNFOLDED_LINES = 12;
const MAX_FOLD_LINES = 500;
const MAX_LINE_CHARACTERS = 2000;
const MAX_MARKED_LINES = 100;

/** A post with its deciding lines marked, and the stretches between them folded. `marks` names each line's signals. */
export function markPost(
  { say }: View,
  text: string,
  marks: ReadonlyMap<number, ReadonlySet<string>>,
  mask: (line: string) => string,
): Html {
  const lines = text
    .split(/\r\n?|\n/)
    .flatMap((line, at) => (!BLANK_OR_FENCE.test(line.trim()) ? { number: at + 1, line } : []));
  const marked = lines.flatMap(({ number }, at) => (marks.has(number) ? at : [])).slice(0, MAX_MARKED_LINES);
  const shown = new Set(marked.flatMap((at) => [at - 1, at, at + 1]));

  const stretches: { isShown: boolean; rows: typeof lines }[] = [];
  for (const [at, row] of lines.entries()) {
    const last = stretches.at(-1);
    if (last?.isShown === shown.has(at)) last.rows.push(row);
    else stretches.push({ isShown: shown.has(at), rows: [row] });
  }

  const drawLine = ({ number, line }: (typeof lines)[number]): Html => {
    const signals = marks.get(number);
    const cut = mask(line.length > MAX_LINE_CHARACTERS ? `${line.slice(0, MAX_LINE_CHARACTERS)} ...` : line);
    const body = signals ? html`<mark title="${[...signals].join(", ")}">${cut}</mark>` : cut;
    return html`<div class="line"><span>${number}</span><span>${body}</span></div>`;
  };
  return html`<div class="post">${stretches.map(({ isShown, rows }) => {
    if (isShown || rows.length < MIN_FOLD_LINES || lines.length <= MAX_UNFOLDED_LINES) return rows.map(drawLine);
    const label = say.try.folded(rows.length);
    if (rows.length > MAX_FOLD_LINES) return html`<p class="fold">${label}</p>`;
    return html`<details><summary class="fold">${label}</summary>${rows.map(drawLine)}</details>`;
  })}</div>`;
}
