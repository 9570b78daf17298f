import type { MarkdownIt, StateBlock } from "markdown-it";

const OPENING = /^\[(details|quote|code)(?:=([^\]]*))?\]/i;

/** `[details]`, `[quote]` and `[code]`, with the tags alone on their lines or around one line. */
export function bbcodeBlocks(markdown: MarkdownIt): void {
  markdown.block.ruler.after("fence", "bbcode", readBlock, { alt: ["paragraph", "reference", "blockquote", "list"] });
}

function readBlock(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  if ((state.sCount[start] ?? 0) - state.blkIndent >= 4) return false;
  const line = lineAt(state, start);
  const opening = OPENING.exec(line);
  if (!opening) return false;

  const tag = (opening[1] ?? "").toLowerCase();
  const rest = line.slice(opening[0].length);
  const closing = `[/${tag}]`;
  const isOneLine = rest.toLowerCase().endsWith(closing);
  if (rest && !isOneLine) return false;
  const last = isOneLine ? start : findClosingLine(state, tag, start, end);
  if (last === null) return false;
  if (silent) return true;

  const content = isOneLine ? rest.slice(0, -closing.length) : state.getLines(start + 1, last, state.blkIndent, true);
  if (tag === "code") {
    state.push("code_block", "code", 0).content = content;
  } else {
    const label = state.md.utils.escapeHtml((opening[2] ?? "").replace(/^["'“”«]|["'“”»]$/g, ""));
    const [before, after] = wrapperOf(tag, label);
    state.push("html_block", "", 1).content = before;
    if (isOneLine) Object.assign(state.push("inline", "", 0), { content, children: [] });
    else tokenizeInside(state, start + 1, last);
    state.push("html_block", "", -1).content = after;
  }
  state.line = last + 1;
  return true;
}

/** Like Discourse, it ignores fences: a closing tag inside one ends the block. */
function findClosingLine(state: StateBlock, tag: string, start: number, end: number): number | null {
  let depth = 1;
  for (let index = start + 1; index < end; index += 1) {
    const line = lineAt(state, index).toLowerCase();
    const opening = OPENING.exec(line);
    if (opening?.[0] === line && opening[1] === tag) depth += 1;
    if (line === `[/${tag}]`) depth -= 1;
    if (depth === 0) return index;
  }
  return null;
}

function tokenizeInside(state: StateBlock, start: number, end: number): void {
  const { lineMax } = state;
  state.lineMax = end;
  state.md.block.tokenize(state, start, end);
  state.lineMax = lineMax;
}

function wrapperOf(tag: string, label: string): [string, string] {
  if (tag === "details") return [`<details><summary>${label}</summary>`, "</details>\n"];
  const title = label ? `<div class="title">${label.split(",")[0]}:</div>` : "";
  return [`<aside class="quote">${title}<blockquote>`, "</blockquote></aside>\n"];
}

function lineAt(state: StateBlock, index: number): string {
  return state.src.slice(state.bMarks[index], state.eMarks[index]).trim();
}
