import type { View } from "../types.ts";
import { type Html, html } from "../view/html.ts";

const BLANK_OR_FENCE = /^(?:```\w*)?$/;
const CONTEXT = 1;
const SHORTEST_FOLD = 3;
const LONGEST_UNFOLDED = 12;
const LONGEST_FOLD = 500;
const LONGEST_LINE = 2000;
const MOST_MARKED = 100;

/** A post with its deciding lines marked, and the stretches between them folded. `marks` names each line's signals. */
export function markPost(
  { say }: View,
  text: string,
  marks: ReadonlyMap<number, ReadonlySet<string>>,
  hideSecrets: (line: string) => string,
): Html {
  const lines = text
    .split(/\r\n?|\n/)
    .flatMap((line, at) => (!BLANK_OR_FENCE.test(line.trim()) ? { number: at + 1, line } : []));
  const marked = lines.flatMap(({ number }, at) => (marks.has(number) ? at : [])).slice(0, MOST_MARKED);
  const shown = new Set(marked.flatMap((at) => [at - CONTEXT, at, at + CONTEXT]));

  const stretches: { isShown: boolean; rows: typeof lines }[] = [];
  for (const [at, row] of lines.entries()) {
    const last = stretches.at(-1);
    if (last?.isShown === shown.has(at)) last.rows.push(row);
    else stretches.push({ isShown: shown.has(at), rows: [row] });
  }

  const drawLine = ({ number, line }: (typeof lines)[number]): Html => {
    const signals = marks.get(number);
    const cut = hideSecrets(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)} ...` : line);
    const body = signals ? html`<mark title="${[...signals].join(", ")}">${cut}</mark>` : cut;
    return html`<div class="line"><span>${number}</span><span>${body}</span></div>`;
  };
  return html`<div class="post">${stretches.map(({ isShown, rows }) => {
    if (isShown || rows.length < SHORTEST_FOLD || lines.length <= LONGEST_UNFOLDED) return rows.map(drawLine);
    const label = say.try.folded(rows.length);
    if (rows.length > LONGEST_FOLD) return html`<p class="fold">${label}</p>`;
    return html`<details><summary class="fold">${label}</summary>${rows.map(drawLine)}</details>`;
  })}</div>`;
}
