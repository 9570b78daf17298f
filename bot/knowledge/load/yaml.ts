import { CORE_SCHEMA, EVENT_ID, getScalarValue, loadAll, mergeTag, parseEvents, YAMLException } from "js-yaml";
import type { FieldPath } from "../check/problems.ts";

export type Parsed = { value: unknown } | { line: number; message: string };

/** A key, a list item or a scalar, and where it starts. */
interface Position {
  path: FieldPath;
  start: number;
  end: number;
}

const OPTIONS = { schema: CORE_SCHEMA.withTags(mergeTag), maxAliases: 1000 };

const MAX_VALUES = 100_000;

export function parseYaml(text: string): Parsed {
  try {
    const [value = null, ...more] = loadAll(text, OPTIONS).filter((document) => document !== null);
    if (countValues(value, new Map()) > MAX_VALUES)
      return { line: 1, message: `this file expands to over ${MAX_VALUES} values; use fewer nested aliases` };
    if (more.length === 0) return { value };
    return {
      line: lineAt(text, text.lastIndexOf("\n---") + 1),
      message: "a file holds one document; remove this `---`",
    };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return {
      line: (error.mark?.line ?? 0) + 1,
      message: `bad YAML (${error.reason}); ${adviseOn(error.reason, text)}`,
    };
  }
}

/** Counts as if every alias were written out. A value that contains itself counts as infinite. */
function countValues(value: unknown, counted: Map<object, number>): number {
  if (typeof value !== "object" || value === null) return 1;
  if (!counted.has(value)) {
    counted.set(value, Infinity);
    const size = Object.values(value).reduce((sum: number, child) => sum + countValues(child, counted), 1);
    counted.set(value, size);
  }
  return counted.get(value) as number;
}

function adviseOn(reason: string, text: string): string {
  // Text that was copied from a web page or a chat often has these.
  if (/^\s*```/.test(text)) return "remove the ``` lines around it";
  const blank = /^ *[\u00a0\u3000]|^[ -]*[\w-]+:[\u00a0\u3000]/m.exec(text);
  if (blank) return `line ${lineAt(text, blank.index)} has a non-breaking or full-width space; type a plain one`;
  if (reason.includes("duplicate")) return "keep one of the two keys";
  if (reason.includes("tab")) return "indent with spaces";
  if (reason.includes("escape")) return "put a text with a backslash in single quotes";
  return 'check the indentation, brackets and quotes up to here. A text needs quotes if it holds ": " or starts with * { [ or `';
}

/** The line of a field. For one that is not written, it is the line of the nearest field around it. */
export function findLine(text: string, path: FieldPath, word?: string): number {
  const positions = listPositions(text);
  for (let depth = path.length; depth > 0; depth--) {
    const within = positions.filter((position) => path.slice(0, depth).every((key, at) => position.path[at] === key));
    const [first] = within;
    if (!first) continue;
    const offsets = word === undefined ? [] : within.map((position) => findWord(text, position, word));
    return lineAt(text, offsets.find((offset) => offset !== null) ?? first.start);
  }
  return lineAt(text, positions[0]?.start ?? 0);
}

function findWord(text: string, { start, end }: Position, word: string): number | null {
  for (let at = text.indexOf(word, start); at >= 0 && at < end; at = text.indexOf(word, at + 1)) {
    if (!/[\w-]/.test(`${text[at - 1] ?? ""}${text[at + word.length] ?? ""}`)) return at;
  }
  return null;
}

function listPositions(text: string): Position[] {
  const positions: Position[] = [];
  const open: { path: FieldPath; isList: boolean; count: number; key: string }[] = [];
  for (const event of parseEvents(text, {})) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      open.pop();
      continue;
    }
    const parent = open.at(-1);
    // A mapping's children are its keys and values in turn.
    if (parent?.isList === false && parent.count % 2 === 0)
      parent.key = event.type === EVENT_ID.SCALAR ? getScalarValue(text, event) : "";
    const path = parent ? [...parent.path, parent.isList ? parent.count : parent.key] : [];
    if (parent) parent.count++;

    if (event.type === EVENT_ID.SCALAR) positions.push({ path, start: event.valueStart, end: event.valueEnd });
    else if (event.type === EVENT_ID.ALIAS) positions.push({ path, start: event.anchorStart, end: event.anchorStart });
    else {
      positions.push({ path, start: event.start, end: event.start });
      open.push({ path, isList: event.type === EVENT_ID.SEQUENCE, count: 0, key: "" });
    }
  }
  return positions.filter(({ start }) => start >= 0);
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
