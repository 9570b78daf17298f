import { readTypedCommand } from "../output/commands.ts";
import { isTableHeader } from "../output/shapes.ts";
import type { Line, RawLine } from "../types.ts";
import { foldCharacters } from "./characters.ts";
import { markComments } from "./comments.ts";
import { readDashboardRows } from "./dashboards.ts";
import { readPodObjects } from "./pod-objects.ts";
import { unwrap } from "./unwrap.ts";

// No Markdown parser is used here. It would follow the standard, and posts need what the poster meant: a fence that
// opens at the end of a sentence, `[code]`, or a log whose `*` and `#` are not markup.

type Span = [start: number, end: number];

const QUOTE_TAG = /\[(\/?)quote(?:[= ][^\]\n]{0,300})?\]/gi;
const EDITOR_ESCAPE = /\\([[\]~*\\`_#>.+<|!()-])/g;
const QUOTE_MARKS = /^(?: {0,8}>(?!>> ))+ ?/;
const LIST_MARK = /^(?:[-*+•]|\d{1,2}[.)]) (?=\S)/;
const FENCE_OPENING =
  /^(?:(?:[-*+]|\d{1,2}\.) {1,4})?(?:`{3,}|~{3,}|\[code\b[^\]]{0,40}\]|<pre\b[^>]{0,80}>(?:<code\b[^>]{0,80}>)?)/i;
const FENCE_ENDING = /(?:```|\[\/code\]|<\/pre>)$/i;
const FENCE_LANGUAGE = /^ ?[a-z][\w+-]{0,19}$/i;
const WRAPPER =
  /\[\/?(?:details|spoiler|code|b|i|u)(?:=[^\]]{0,200})?\]|<\/?(?:details|summary|p|div|span|code|pre|b|strong|em|blockquote|li|ul|ol)(?: [^>]{0,200})?>/gi;
const IMAGE =
  /!\[[^\]\n]{0,200}\]\([^)\n]{1,500}\)|<img\b[^>\n]{0,500}>|\[(?:upl-image-preview|img)\b[^\]\n]{0,500}\]/gi;
const ATTACHMENT = /\[[^\]\n]{0,200}\|attachment\]\([^)\n]{1,500}\)(?: \([\d.]{1,8} \w{1,5}\))?/gi;
const EMPHASIS = /\*\*(?=[^\s*])([^*]{1,300})\*\*|^\*\* ([^*]{1,300}) \*\*$|(?<!\S)__([^_]{1,300})__(?!\S)/g;
/** Struck-out words are taken back. Right after a word, tildes only soften the tone, as in "求助~~". */
const STRUCK_OUT = /(?<!\S)~~[^\s~][^~]{0,300}~~/g;
const TERMINAL_STAMP = /^\[?(?:\d{4}[/-]\d\d[/-]\d\d[ _])?\d\d:\d\d:\d\d(?:[.:]\d{1,6})?\]? ?/;
const STAMP =
  /^(?:\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:?\d\d)(?: std(?:out|err) [FP])? |\w{3}, \w{3} \d{1,2} \d{4} [\d:]{7,8} [ap]m \| )/;
const LINK = /\[((?:[^\s\]]{1,100} ){3}[^\]\n]{1,500})\]\(https?:\/\/[^\s)]{1,2000}\)/g;
const CODE_OR_COMMENT = /`{3,}|~{3,}|`[^`\n]{1,1000}`|\[code\]|<pre>|<!--/g;
const CLOSINGS: Readonly<Record<string, string>> = { "[code]": "[/code]", "<pre>": "</pre>", "<!--": "-->" };

// Every line costs time and memory, however short. A log's lines are longer than this, so any log is read whole.
const LINES_AT_EACH_END = 5000;
const MIN_MIDDLE_LENGTH = 40;

/** Splits a text into the non-empty lines that are the poster's own, with the markup taken off. */
export function readLines(text: string): Line[] {
  const pasted = removeTerminalStamps(markFences(splitLines(blankForeignText(text.replace(/\r\n?/g, "\n")))));
  return unwrap(markComments(readPodObjects(readDashboardRows(pasted))), cleanLine);
}

/** A screenshot's text has no markup: all of it is output, as if it stood in one fence. */
export function readImageLines(text: string): Line[] {
  const rawLines = splitLines(text).map((line) => ({ ...line, text: foldCharacters(line.text), fence: 1 }));
  return unwrap(rawLines, (raw) => ({ ...cleanLine(raw), fromImage: true }));
}

function splitLines(text: string): RawLine[] {
  const all = text.split("\n");
  const kept: RawLine[] = [];
  all.forEach((line, at) => {
    const isNearAnEnd = at < LINES_AT_EACH_END || all.length - at <= LINES_AT_EACH_END;
    if (isNearAnEnd || line.length >= MIN_MIDDLE_LENGTH) kept.push({ number: at + 1, text: line, fence: 0 });
  });
  return kept;
}

export function countScreenshots(text: string): number {
  return blankForeignText(text).match(IMAGE)?.length ?? 0;
}

function markFences(lines: readonly RawLine[]): RawLine[] {
  const rawLines: RawLine[] = [];
  let fences = 0;
  let fence = 0;
  let spare = LINES_AT_EACH_END;
  for (const { number, text: line } of lines) {
    let text = foldCharacters(line);
    if (fence === 0 && text.includes("\\")) text = text.replace(EDITOR_ESCAPE, "$1");
    text = text.replace(QUOTE_MARKS, "");
    const opening = FENCE_OPENING.exec(text.trim());
    if (opening) {
      fence = fence === 0 ? ++fences : 0;
      text = text.trim().slice(opening[0].length);
      if (fence !== 0 && FENCE_LANGUAGE.test(text)) text = "";
    }
    const ends = FENCE_ENDING.test(text.trimEnd());
    if (ends) text = text.trimEnd().replace(FENCE_ENDING, "");
    const parts = text.includes("<br") ? text.split(/<br ?\/?>/, spare + 1) : [text];
    spare -= parts.length - 1;
    for (const part of parts) rawLines.push({ number, text: part, fence });
    // A fence that opens at the end of a sentence has no effect on the forum, but shows what was meant.
    if (ends) fence = fence === 0 && !text.includes("```") && !/\[code|<pre/i.test(text) ? ++fences : 0;
  }
  return rawLines;
}

/** Some terminals put the time before every line. A stamp before a command or a header cannot be a program's own. */
function removeTerminalStamps(lines: readonly RawLine[]): RawLine[] {
  const unstamp = ({ text }: RawLine): string => text.replace(TERMINAL_STAMP, "");
  const proofs = lines.filter((line) => {
    const rest = TERMINAL_STAMP.test(line.text) ? collapse(unstamp(line)) : "";
    return rest !== "" && (isTableHeader(rest) || readTypedCommand(rest)?.kubectl);
  });
  const fences = new Set(proofs.map(({ fence }) => fence));
  return lines.map((line) => (fences.has(line.fence) ? { ...line, text: unstamp(line) } : line));
}

function cleanLine(raw: RawLine): Line {
  let { text } = raw;
  if (/[[<]/.test(text))
    text = text.replace(IMAGE, "").replace(ATTACHMENT, "").replace(LINK, "$1").replace(WRAPPER, " ");
  if (/\*\*|__/.test(text)) text = text.replace(EMPHASIS, "$1$2$3");
  // JSON and logfmt logs escape the message inside them.
  if (text.includes("\\")) text = text.replace(/\\{1,3}"/g, '"').replace(/\\[nrt](?![a-z]{2,20}\\)/g, " ");
  // YAML doubles an apostrophe inside quotes.
  text = collapse(text.replaceAll("n''t", "n't"));
  if (text.startsWith("|")) text = collapse(text.replaceAll("|", " "));
  if (raw.fence === 0) text = collapse(text.replace(LIST_MARK, "").replace(STRUCK_OUT, ""));
  // The scheduler's note on preemption repeats the words of its reasons, and would match them twice.
  if (text.includes("preemption: ")) text = text.slice(0, text.indexOf("preemption: ")).trimEnd();
  const hasCode = text.includes("`");
  const plain = hasCode ? collapse(text.replace(/`+[^`]*(?:`+|$)/g, " ")) : text;
  if (hasCode) text = collapse(text.replaceAll("`", ""));
  return { ...raw, text: text.replace(STAMP, ""), unwrapped: [], plain };
}

function collapse(text: string): string {
  return text.replace(/ {2,}/g, " ").trim();
}

/** Blanks what is not the poster's own: `[quote]` blocks and HTML comments. Line numbers stay. */
export function blankForeignText(text: string): string {
  const uncommented = blank(text, commentSpans(text));
  return blank(uncommented, quoteSpans(uncommented));
}

/** In a fence or a code span, `<!--` is text. So is one that is never closed. */
function commentSpans(text: string): Span[] {
  if (!text.includes("<!--")) return [];
  const spans: Span[] = [];
  const unclosed = new Set<string>();
  CODE_OR_COMMENT.lastIndex = 0;
  for (let found = CODE_OR_COMMENT.exec(text); found; found = CODE_OR_COMMENT.exec(text)) {
    const [opening] = found;
    const closing = CLOSINGS[opening] ?? /^(?:```|~~~)/.exec(opening)?.[0];
    if (!closing || unclosed.has(closing)) continue;
    const end = text.indexOf(closing, CODE_OR_COMMENT.lastIndex);
    if (end < 0 && closing === "```") break;
    if (end < 0) unclosed.add(closing);
    else CODE_OR_COMMENT.lastIndex = end + closing.length;
    if (end >= 0 && opening === "<!--") spans.push([found.index, end + closing.length]);
  }
  return spans;
}

/** The outermost closed quotes. An unclosed tag is plain text, as it is on the forum. */
function quoteSpans(text: string): Span[] {
  const open: number[] = [];
  const spans: Span[] = [];
  for (const tag of text.matchAll(QUOTE_TAG)) {
    if (!tag[1]) {
      open.push(tag.index);
      continue;
    }
    const start = open.pop();
    if (start === undefined) continue;
    while ((spans.at(-1)?.[0] ?? -1) > start) spans.pop();
    spans.push([start, tag.index + tag[0].length]);
  }
  return spans;
}

function blank(text: string, spans: readonly Span[]): string {
  let result = "";
  let from = 0;
  for (const [start, end] of spans) {
    result += text.slice(from, start) + text.slice(start, end).replace(/[^\n]+/g, "");
    from = end;
  }
  return result + text.slice(from);
}
