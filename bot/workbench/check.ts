import { isDeepStrictEqual } from "node:util";
import { type EntryProblem, type Knowledge, type Problem, takeSnapshot } from "../knowledge/index.ts";
import { type Entry, inspectKnowledge, isFatal, isMapping, locate, sortProblems } from "../knowledge/load/index.ts";
import { checkExampleKinds, runExamples } from "./examples.ts";
import { judgeExample } from "./pinned.ts";

export interface CheckResult {
  problems: Problem[];
  causes: number;
  examplesRun: number;
  /** Examples that were not run, because their cause or a shared file has errors. */
  examplesWaiting: number;
}

const DRAFT: EntryProblem = {
  path: ["disabled"],
  severity: "warning",
  message: "this entry is switched off, and so was not checked; remove the line when it is ready",
};

/** Loads the folders, runs the examples, and reports the problems of both. */
export function checkKnowledge(dirs: readonly string[]): CheckResult {
  const { knowledge, entries, problems } = inspectKnowledge(takeSnapshot(dirs));
  if (!knowledge) return { problems, causes: 0, examplesRun: 0, examplesWaiting: 0 };
  const causes = [...(entries.get("causes")?.values() ?? [])];
  const runnable = keepValidCauses(knowledge, causes, problems);

  const inExamples = causes.flatMap((entry) => {
    const cause = knowledge.causes.get(entry.id);
    if (!cause) return isDraft(entry) ? locate(entry, DRAFT) : [];
    const areExamplesInvalid =
      !isMapping(entry.value) ||
      problems.some(({ file, path }) => file === entry.source.file && path[0] === "examples");
    const own = [...(areExamplesInvalid ? [] : checkExampleKinds(cause)), ...runExamples(entry.id, runnable)];
    return own.map((problem) => locate(entry, withBasePlace(problem, entry)));
  });
  const pinned = [...(entries.get("examples")?.values() ?? [])].flatMap((entry) => {
    const example = runnable.examples.get(entry.id);
    const message = example && judgeExample(example, runnable);
    return message ? locate(entry, { path: [], message }) : [];
  });
  const allEntries = [...entries.values()].flatMap((byId) => [...byId.values()]);
  return {
    problems: sortProblems([...problems, ...inExamples, ...pinned, ...allEntries.flatMap(checkReplacedLists)]),
    causes: knowledge.causes.size,
    examplesRun: countExamples(runnable),
    examplesWaiting: countExamples(knowledge) - countExamples(runnable),
  };
}

/** An extension can break an example that it only inherits, and its own file then does not show which. */
function withBasePlace(problem: EntryProblem, { value, replaces }: Entry): EntryProblem {
  const examplesOf = (cause: unknown): unknown[] => (isMapping(cause) ? [cause.examples ?? []].flat() : []);
  const at = examplesOf(replaces?.value).indexOf(examplesOf(value)[Number(problem.path[1])]);
  if (!replaces || at < 0) return problem;
  const { file, line } = locate(replaces, { ...problem, path: ["examples", at] });
  return { ...problem, message: `your change breaks the example at ${file}:${line}; ${problem.message}` };
}

/** People expect `extends` to add to a list. Replacing one is allowed, so only this command warns of it. */
function checkReplacedLists(entry: Entry): Problem[] {
  const { extension, value, replaces } = entry;
  if (!extension || !isMapping(value) || !isMapping(replaces?.value)) return [];
  return Object.entries(replaces.value).flatMap(([key, baseItems]) => {
    if (!Array.isArray(baseItems)) return [];
    const items = [value[key]].flat();
    const dropped = baseItems.filter((baseItem) => !items.some((item) => isDeepStrictEqual(item, baseItem)));
    if (dropped.length === 0) return [];
    const loss = `drops or changes ${dropped.length} of its ${baseItems.length} items`;
    const message = `with \`extends\` this list replaces the base's, and ${loss}; if you meant only to add to it, add the item \`...\``;
    return locate(entry, { path: [key], severity: "warning", message });
  });
}

/**
 * A cause with errors is left out. An error in any other file could affect every cause, so then all are.
 * The posts in `examples/` are judged against all causes, so any error leaves them out.
 */
function keepValidCauses(knowledge: Knowledge, causes: readonly Entry[], problems: readonly Problem[]): Knowledge {
  const broken = new Set(problems.filter(isFatal).map(({ file }) => file));
  const examples = broken.size > 0 ? new Map() : knowledge.examples;
  const valid = new Map(knowledge.causes);
  for (const { id, source } of causes) if (broken.delete(source.file)) valid.delete(id);
  return { ...knowledge, examples, causes: broken.size > 0 ? new Map() : valid };
}

function isDraft({ disabled, replaces, value }: Entry): boolean {
  return disabled && !replaces && Object.keys(value ?? {}).length > 0;
}

function countExamples({ causes, examples }: Knowledge): number {
  return [...causes.values()].reduce((sum, cause) => sum + cause.examples.length, examples.size);
}
