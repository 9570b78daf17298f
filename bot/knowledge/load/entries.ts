import { type EntryProblem, type FieldPath, type Problem, suggest } from "../check/problems.ts";
import { cause } from "../format/cause.ts";
import { id as idSchema } from "../format/fields.ts";
import { sections } from "../format/knowledge.ts";
import { RETIRED_SETS, toWordLists } from "../format/retired-sets.ts";
import type { DecodedFile } from "./files.ts";
import { findLine, parseYaml } from "./yaml.ts";

/** One cause, signal or other entry, as it was written. */
export interface Entry {
  section: string;
  id: string;
  source: DecodedFile;
  /** Where it stands in its file. */
  path: FieldPath;
  /** Undefined when it could not be read, which has been reported already. */
  value: unknown;
  disabled: boolean;
  /** With `extends: true`, its own fields. `value` holds them merged with those of the entry that it replaces. */
  extension?: Record<string, unknown>;
  /** The entry of an earlier folder that it is laid over. For statements, the earlier part of the same set. */
  replaces?: Entry;
}

/** By section, and then by id. */
export type Entries = ReadonlyMap<string, ReadonlyMap<string, Entry>>;

const SECTIONS = ["causes", "subject", ...Object.keys(sections)];

/** Sections whose entries cannot be disabled. */
export const ALWAYS_ON = ["subject", "phrases", "words", "statements", "synonyms"];

/** Sections in which an entry adds to the earlier one with its id, where others replace it. */
const ADDED_TOGETHER = ["words", "statements"];

/** In a list of an entry with `extends: true`, this stands for the items of the base's list. */
const BASE_ITEMS = "...";

/** Gathers the files' entries, each folder's laid over those before it by id. */
export function collectEntries(files: readonly DecodedFile[], problems: Problem[]): Entries {
  const entries = new Map(SECTIONS.map((section) => [section, new Map<string, Entry>()]));
  for (const source of files) {
    if (!entries.has(source.section)) {
      const message = `"${source.section}" is no part of a knowledge folder, where a cause is causes/ID.yaml`;
      problems.push(problemIn(source, 1, `${message}; ${suggest(source.section, SECTIONS)}`));
      continue;
    }
    for (const written of readEntries(source, problems).flatMap((entry) => migrateRetiredSet(entry, problems))) {
      const byId = entries.get(written.section) as Map<string, Entry>;
      const replaces = byId.get(written.id);
      const entry =
        written.section === "words" ? addWords(written, replaces) : applyExtends(written, replaces, byId, problems);
      problems.push(...checkPlace(entry, replaces, byId).map((problem) => locate(entry, problem)));
      byId.set(entry.id, { ...entry, replaces });
    }
  }
  return entries;
}

export function locate(entry: Entry, { path: own, word, severity = "error", ...rest }: EntryProblem): Problem {
  const { source } = entry;
  const path = [...entry.path, ...toWrittenPath(own, entry)];
  return { ...rest, severity, file: source.file, line: findLine(source.text, path, word), path };
}

/** The base's items are one item in the file, so those after them have a lower index there. */
function toWrittenPath(path: FieldPath, { extension, value }: Entry): FieldPath {
  const [key, index, ...rest] = path;
  if (typeof key !== "string" || typeof index !== "number" || !isMapping(value)) return path;
  const [written, merged] = [[extension?.[key]].flat(), [value[key]].flat()];
  const baseAt = written.indexOf(BASE_ITEMS);
  if (baseAt < 0 || index < baseAt) return path;
  return [key, Math.max(baseAt, index - (merged.length - written.length)), ...rest];
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The items of a list or the fields of a mapping, each with its part of a path. */
export function listChildren(value: unknown): [PropertyKey, unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  return isMapping(value) ? Object.entries(value) : [];
}

function readEntries(source: DecodedFile, problems: Problem[]): Entry[] {
  const { section, name } = source;
  const parsed = parseYaml(source.text);
  if ("message" in parsed) problems.push(problemIn(source, parsed.line, parsed.message));
  const value = "value" in parsed ? parsed.value : undefined;
  if (!Object.hasOwn(sections, section))
    return [toEntry(source, section === "subject" ? section : name, [], value, problems)];
  if (isMapping(value)) return Object.entries(value).map(([id, fields]) => toEntry(source, id, [id], fields, problems));
  if (value !== undefined && value !== null) problems.push(problemIn(source, 1, "write each entry as `its-id: ...`"));
  return [];
}

function toEntry(source: DecodedFile, id: string, path: FieldPath, written: unknown, problems: Problem[]): Entry {
  const entry = { section: source.section, id, source, path };
  if (!isMapping(written) || ALWAYS_ON.includes(source.section) || !("disabled" in written))
    return { ...entry, value: written, disabled: false };
  const { disabled, ...value } = written;
  const switched = { ...entry, value, disabled: disabled !== false };
  if (typeof disabled !== "boolean")
    problems.push(locate(switched, { path: ["disabled"], message: "write true or false here" }));
  return switched;
}

/** A retired set's examples become entries of `words`. Its synonyms only helped to generalise from those. */
function migrateRetiredSet(entry: Entry, problems: Problem[]): Entry[] {
  const { section, id, value } = entry;
  if (!RETIRED_SETS.includes(id) || !["statements", "synonyms"].includes(section)) return [entry];
  const examples = section === "statements" ? sections.statements.safeParse(value).data : undefined;
  const effect = examples ? "each of these examples now counts only word for word" : "this is no longer used";
  problems.push(
    locate(entry, { path: [], severity: "warning", message: `${effect}; write phrases in words/ instead` }),
  );
  return toWordLists(id, examples ?? {}).map(([list, phrases]) => ({
    ...entry,
    section: "words",
    id: list,
    value: phrases,
  }));
}

function addWords(entry: Entry, earlier: Entry | undefined): Entry {
  if (!Array.isArray(entry.value) || !Array.isArray(earlier?.value)) return entry;
  // The entry's own phrases come first, so that a problem with one is found at its place in the file.
  return { ...entry, value: [...new Set([...entry.value, ...earlier.value])] };
}

/** With `extends: true` an entry gives only the fields that differ from the one that it is laid over. */
function applyExtends(
  entry: Entry,
  earlier: Entry | undefined,
  others: ReadonlyMap<string, Entry>,
  problems: Problem[],
): Entry {
  if (!isMapping(entry.value) || entry.section === "statements") return entry;
  const forgotten = checkForgottenExtends(entry, entry.value, earlier);
  if (forgotten) problems.push(locate(entry, forgotten));
  else if (!("extends" in entry.value)) return entry;
  // After that error the cause is checked as the extension that it seems to be, so that no false errors follow.
  const { extends: isExtension = true, ...fields } = entry.value;
  if (isExtension === false) return { ...entry, value: fields };
  if (isExtension === true && isMapping(earlier?.value))
    return { ...entry, extension: fields, value: mergeFields(earlier.value, fields) };
  const missing = `there is no "${entry.id}" with fields to extend; ${suggest(entry.id, others.keys())}`;
  problems.push(
    locate(entry, { path: ["extends"], message: isExtension === true ? missing : "write true or false here" }),
  );
  return { ...entry, value: undefined };
}

function checkForgottenExtends(
  { section, disabled }: Entry,
  fields: Record<string, unknown>,
  earlier: Entry | undefined,
): EntryProblem | null {
  if (section !== "causes" || disabled || "extends" in fields || !isMapping(earlier?.value)) return null;
  const missing = Object.entries(cause.shape).flatMap(([key, schema]) =>
    schema.safeParse(undefined).success || key in fields ? [] : `\`${key}\``,
  );
  if (missing.length === 0) return null;
  const lack = `${missing.join(", ")} ${missing.length > 1 ? "are" : "is"} missing`;
  const message = `this replaces the whole cause, so ${lack}; to change only some fields, add \`extends: true\``;
  return { path: [], message };
}

/**
 * Mappings are merged one level deep, so a text keeps its other language and `signals` its other signals. Lists are
 * replaced unless they hold `...`, and so is `check`, whose mapping is a single step.
 */
function mergeFields(base: Record<string, unknown>, fields: Record<string, unknown>): Record<string, unknown> {
  const merged = Object.entries(fields).map(([key, value]) => {
    const old = base[key];
    if (Array.isArray(value)) return [key, value.flatMap((item) => (item === BASE_ITEMS ? (old ?? []) : [item]))];
    return [key, isMapping(old) && isMapping(value) && key !== "check" ? { ...old, ...value } : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}

function checkPlace(entry: Entry, earlier: Entry | undefined, others: ReadonlyMap<string, Entry>): EntryProblem[] {
  const { id, source, value, disabled } = entry;
  if (!idSchema.safeParse(id).success) {
    const what = entry.path.length > 0 ? "an id has" : "a cause's file name is its id, and has";
    return [{ path: [], message: `${what} only lower-case letters, digits and hyphens; rename "${id}"` }];
  }
  if (earlier?.source.folderIndex === source.folderIndex && !ADDED_TOGETHER.includes(entry.section))
    return [{ path: [], message: `"${id}" is also in ${earlier.source.file}; keep one, or rename one` }];
  if (!disabled || earlier || Object.keys(value ?? {}).length > 0) return [];
  // Only a warning, because a later release may drop an entry that a forum had switched off.
  const message = `there is no "${id}" to switch off; ${suggest(id, others.keys())}`;
  return [{ path: ["disabled"], message, severity: "warning" }];
}

function problemIn({ file }: DecodedFile, line: number, message: string): Problem {
  return { severity: "error", file, line, path: [], message };
}
