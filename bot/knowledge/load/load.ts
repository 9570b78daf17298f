import { join, sep } from "node:path";
import type { z } from "zod";
import { checkCycles } from "../check/cycles.ts";
import { isFatal, KnowledgeError, type Problem, sortProblems } from "../check/problems.ts";
import { createReferenceCheck } from "../check/references.ts";
import { checkReplacement } from "../check/replacements.ts";
import { checkSafety } from "../check/safety.ts";
import { createTextCheck } from "../check/texts.ts";
import { parseValidFields, validate } from "../check/validate.ts";
import { cause } from "../format/cause.ts";
import { type Knowledge, sections, type WrittenKnowledge } from "../format/knowledge.ts";
import { migrateKnowledge } from "../format/migrate.ts";
import { subject } from "../format/subject.ts";
import { collectEntries, type Entries, type Entry, locate } from "./entries.ts";
import { BUNDLED_KNOWLEDGE_DIR, decodeFiles, type Snapshot, takeSnapshot } from "./files.ts";
import { listKnownWords } from "./known-words.ts";
import { addOtherWordings } from "./other-wordings.ts";
import { trainStatements } from "./statements.ts";

export interface Inspection {
  /** Safe to use only if no problem is fatal. Null when there is too little to check entries against. */
  knowledge: Knowledge | null;
  entries: Entries;
  problems: Problem[];
}

export const SCHEMAS: Readonly<Record<string, z.ZodType>> = { ...sections, causes: cause, subject };

/** Loads folders, each laid over the ones before it by id. Throws a `KnowledgeError` with every error found. */
export function loadKnowledge(dirs: readonly string[]): Knowledge {
  return requireValid(inspectKnowledge(takeSnapshot(dirs)));
}

export function requireValid({ knowledge, problems }: Pick<Inspection, "knowledge" | "problems">): Knowledge {
  if (!knowledge || problems.some(isFatal)) throw new KnowledgeError(problems.filter(isFatal));
  return knowledge;
}

/** Goes on after an error, so that one run finds every problem. */
export function inspectKnowledge(snapshot: Snapshot): Inspection {
  const { dirs, unreadable } = snapshot;
  const problems = [...unreadable];
  const { files, revision } = decodeFiles(snapshot, problems);
  const entries = collectEntries(files, problems);
  const all = [...entries.values()].flatMap((byId) => [...byId.values()]);
  const active = all.filter((entry) => !entry.disabled && entry.section !== "statements");
  const parsed = Object.fromEntries(Object.keys(SCHEMAS).map((section) => [section, new Map<string, unknown>()]));
  for (const entry of active) {
    const data = parseEntry(entry, problems);
    if (data !== undefined) parsed[entry.section]?.set(entry.id, data);
  }

  if (entries.get("subject")?.size === 0 && unreadable.length === 0) {
    const message = "add this file, or name a folder of extra entries in PODMEDIC_KNOWLEDGE_EXTRA_DIR instead";
    problems.push({ severity: "error", file: join(dirs[0] ?? "", "subject.yaml"), line: null, path: [], message });
  }
  const base = { ...parsed, subject: parsed.subject?.get("subject"), revision } as WrittenKnowledge;
  if (!base.subject) return { knowledge: null, entries, problems: sortProblems(problems) };
  const sets = [...(entries.get("statements")?.values() ?? [])];
  const knowledge = { ...base, statements: trainStatements(sets, base, problems) };

  const brokenFiles = problems.filter(({ path }) => path.length === 0).map(({ file }) => file);
  const unparsed = files.filter(({ file }) => brokenFiles.includes(file));
  const checkTexts = createTextCheck(knowledge);
  const checkReferences = createReferenceCheck(knowledge, entries, unparsed);
  // An overlay may replace an entry with one that lacks what the bundled entries use. Their steps that need it are then
  // left out, which is no reason to refuse the overlay.
  const isReplacing = active.some(
    ({ section, source, replaces }) => source.folderIndex > 0 && replaces && section !== "words",
  );
  for (const entry of active) {
    const isOverlaid = isReplacing && entry.source.file.startsWith(BUNDLED_KNOWLEDGE_DIR + sep);
    const unsafe = usesUnreadStep(entry, knowledge, entries) ? [] : checkSafety(entry, knowledge);
    for (const problem of [...checkTexts(entry), ...checkReferences(entry), ...unsafe])
      problems.push(locate(entry, isOverlaid && !problem.isMadeSafe ? { ...problem, severity: "warning" } : problem));
    for (const problem of [...checkCycles(entry, knowledge), ...checkReplacement(entry, active, knowledge)])
      problems.push(locate(entry, problem));
  }
  const migrated = addOtherWordings(migrateKnowledge(knowledge));
  // A cause with errors may lack the texts that `listKnownWords` reads.
  const knownWords = problems.some(isFatal) ? new Set<string>() : listKnownWords(migrated);
  return { knowledge: { ...migrated, knownWords }, entries, problems: sortProblems(problems) };
}

/** Whether the files have a subject that does not merely extend another folder's. */
export function hasOwnSubject(snapshot: Snapshot): boolean {
  const files = snapshot.files.filter(({ section }) => section === "subject");
  return decodeFiles({ ...snapshot, files }, []).files.some(({ text }) => !/^extends: *true\b/m.test(text));
}

/** That step has an error of its own. It may be the backup, so the fix cannot be judged without it. */
function usesUnreadStep({ section, id }: Entry, { causes, steps }: WrittenKnowledge, entries: Entries): boolean {
  const isUnread = (step: string): boolean => !steps.has(step) && !entries.get("steps")?.get(step)?.disabled;
  const fix = section === "causes" ? (causes.get(id)?.fix ?? []) : [];
  return fix.some((item) => "use" in item && isUnread(item.use));
}

function parseEntry(entry: Entry, problems: Problem[]): unknown {
  if (entry.value === undefined) return undefined;
  const { data, problems: invalid } = validate(SCHEMAS[entry.section] as z.ZodType, entry.value);
  problems.push(...invalid.map((problem) => locate(entry, problem)));
  return data ?? (entry.section === "causes" ? parseValidFields(entry.value) : undefined);
}
