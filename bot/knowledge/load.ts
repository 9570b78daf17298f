import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { z } from "zod";
import { type KnowledgeFile, readKnowledgeFiles } from "./files.ts";
import { type FieldPath, KnowledgeError, type Problem, toProblems } from "./problems.ts";
import { checkReferences } from "./references.ts";
import { cause, type Knowledge, sections, subject } from "./schema.ts";
import { id } from "./schema-parts.ts";

export { KnowledgeError } from "./problems.ts";
export type { Knowledge } from "./schema.ts";

// The built files sit one folder deeper than the source.
export const BUNDLED_KNOWLEDGE_DIR = fileURLToPath(
  new URL(import.meta.url.endsWith(".ts") ? "../../knowledge" : "../../../knowledge", import.meta.url),
);

interface Entry {
  file: string;
  path: FieldPath;
  value: unknown;
}

/** Section, then id. */
type Entries = Map<string, Map<string, Entry>>;

const SCHEMAS: Readonly<Record<string, z.ZodType>> = { ...sections, causes: cause, subject };
const entryMap = z.record(id, z.unknown()).nullable();

/** Loads folders, each laid over the ones before it by id. Throws a `KnowledgeError` with every problem found. */
export function loadKnowledge(dirs: readonly string[]): Knowledge {
  const absent = dirs.filter((dir) => !existsSync(dir));
  if (absent.length > 0)
    throw new KnowledgeError(absent.map((file) => ({ file, path: [], message: "no such folder" })));

  // The reply's own phrases name no program, so every folder starts with the bundled ones.
  const phrases = dirs.includes(BUNDLED_KNOWLEDGE_DIR)
    ? []
    : readKnowledgeFiles(join(BUNDLED_KNOWLEDGE_DIR, "phrases"), "phrases");
  const files = [...phrases, ...dirs.flatMap((dir) => readKnowledgeFiles(dir))];
  const problems: Problem[] = [];
  const entries = collectEntries(files, problems);
  const parsed = Object.fromEntries(Object.keys(SCHEMAS).map((name) => [name, parseSection(name, entries, problems)]));
  if (!entries.has("subject")) {
    problems.push({
      file: join(dirs[0] ?? "", "subject.yaml"),
      path: [],
      message: "add this file: it names the program",
    });
  }
  if (problems.length > 0) throw new KnowledgeError(problems);

  const knowledge = { ...parsed, subject: parsed.subject?.get("subject"), revision: hash(files) } as Knowledge;
  for (const { section, id, path, message } of checkReferences(knowledge)) {
    const entry = entries.get(section)?.get(id);
    problems.push({ file: entry?.file ?? section, path: [...(entry?.path ?? []), ...path], message });
  }
  if (problems.length > 0) throw new KnowledgeError(problems);
  return knowledge;
}

function collectEntries(files: readonly KnowledgeFile[], problems: Problem[]): Entries {
  const entries: Entries = new Map();
  for (const source of files) {
    const { file, section } = source;
    if (!Object.hasOwn(SCHEMAS, section)) {
      problems.push({ file, path: [], message: `unknown place; use one of ${Object.keys(SCHEMAS).join(", ")}` });
      continue;
    }
    const byId = entries.get(section) ?? new Map<string, Entry>();
    entries.set(section, byId);
    for (const [key, entry] of entriesOf(source, problems)) byId.set(key, entry);
  }
  return entries;
}

function entriesOf({ file, section, name, text }: KnowledgeFile, problems: Problem[]): [string, Entry][] {
  let value: unknown;
  try {
    value = parse(text, { merge: true });
  } catch (error) {
    problems.push({ file, path: [], message: (error as Error).message });
    return [];
  }
  if (!Object.hasOwn(sections, section)) return [[name, { file, path: [], value }]];
  const map = entryMap.safeParse(value);
  if (!map.success) problems.push(...toProblems(file, [], map.error.issues));
  return Object.entries(map.data ?? {}).map(([key, value]) => [key, { file, path: [key], value }]);
}

function parseSection(section: string, entries: Entries, problems: Problem[]): Map<string, unknown> {
  const parsed = new Map<string, unknown>();
  for (const [key, { file, path, value }] of entries.get(section) ?? []) {
    const result = (SCHEMAS[section] as z.ZodType).safeParse(value, { jitless: true });
    if (result.success) parsed.set(key, result.data);
    else problems.push(...toProblems(file, path, result.error.issues));
  }
  return parsed;
}

function hash(files: readonly KnowledgeFile[]): string {
  const digest = createHash("sha256");
  for (const { section, name, text } of files) digest.update(`${section}/${name}\0${text}\0`);
  return digest.digest("hex").slice(0, 8);
}
