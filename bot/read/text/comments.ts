import { readTypedCommand } from "../output/commands.ts";
import { isProgramLine } from "../output/shapes.ts";
import type { RawLine } from "../types.ts";

// A `#` also starts a heading, a root prompt, and a log line whose time was cut off. So a comment is known by what
// stands around it.

const SETTING =
  /^ *(?:- )?(?:[a-z][\w.-]{0,80}:(?: \S+)?|[A-Za-z][\w.-]{0,80}=\S.*|[a-z][a-z_-]{2,60}(?: [\w"'./:*-]+){1,4})$/;
/** An empty comment, a script's first line, or a sentence that runs on from the line above. */
const ONLY_IN_COMMENTS = /^ *#(?:#* *$|!\/|#? +[a-z])/;

/** Marks the comments of pasted configuration and scripts, and takes off those that follow a setting. */
export function markComments(lines: readonly RawLine[]): RawLine[] {
  const result: RawLine[] = [];
  for (let first = 0, end = 0; first < lines.length; first = end) {
    while (startsWithHash(lines[end])) end += 1;
    if (end === first) {
      result.push(withoutTrailingComment(lines[end++] as RawLine));
      continue;
    }
    const run = lines.slice(first, end);
    const isComment = isCommentRun(run, lines[end]);
    for (const line of run) result.push(isComment ? { ...line, isComment } : line);
  }
  return result;
}

function startsWithHash(line: RawLine | undefined): boolean {
  const text = line?.text.trim() ?? "";
  return text.startsWith("#") && readTypedCommand(text) === null;
}

function isCommentRun(run: readonly RawLine[], next: RawLine | undefined): boolean {
  const { text, fence, number } = run[0] as RawLine;
  const mayBeHeading = fence === 0 && (number === 1 || text.startsWith("##"));
  if (run.length > 1 && run.some((line) => ONLY_IN_COMMENTS.test(line.text))) return true;
  return !mayBeHeading && next?.fence === fence && isSetting(next.text);
}

function withoutTrailingComment(line: RawLine): RawLine {
  const at = line.text.indexOf(" # ");
  const setting = line.text.slice(0, Math.max(at, 0)).trimEnd();
  return isSetting(setting) && !readTypedCommand(line.text.trim()) ? { ...line, text: setting } : line;
}

/** A log's prefix can have a setting's shape, but has a time in it. */
function isSetting(text: string): boolean {
  const trimmed = text.trim();
  return (
    SETTING.test(text.trimEnd()) && !/\d:\d\d:\d/.test(text) && !isProgramLine(trimmed) && !readTypedCommand(trimmed)
  );
}
