import { type Flaw, type Knowledge, type Problem, takeSnapshot } from "../knowledge/index.ts";
import { type Entry, inspectKnowledge, isError, isMapping, locate, sortProblems } from "../knowledge/load/index.ts";
import { checkExampleKinds, runExamples } from "./examples.ts";

export interface CheckResult {
  problems: Problem[];
  causes: number;
  examplesRun: number;
  /** The examples of a cause with errors wait for those to be mended, and all wait for a shared file's. */
  examplesWaiting: number;
}

const DRAFT: Flaw = {
  path: ["disabled"],
  severity: "warning",
  message: "this entry is switched off, and so was not checked; remove the line when it is ready",
};

/** All that loading finds, and then what only the examples can show. */
export function checkKnowledge(dirs: readonly string[]): CheckResult {
  const { knowledge, entries, problems } = inspectKnowledge(takeSnapshot(dirs));
  if (!knowledge) return { problems, causes: 0, examplesRun: 0, examplesWaiting: 0 };
  const causes = [...(entries.get("causes")?.values() ?? [])];
  const runnable = keepSoundCauses(knowledge, causes, problems);

  const found = causes.flatMap((entry) => {
    const cause = knowledge.causes.get(entry.id);
    if (!cause) return isDraft(entry) ? locate(entry, DRAFT) : [];
    const areUnread =
      !isMapping(entry.value) ||
      problems.some(({ file, path }) => file === entry.source.file && path[0] === "examples");
    const flaws = [...(areUnread ? [] : checkExampleKinds(cause)), ...runExamples(entry.id, runnable)];
    return flaws.map((flaw) => locate(entry, flaw));
  });
  return {
    problems: sortProblems([...problems, ...found]),
    causes: knowledge.causes.size,
    examplesRun: countExamples(runnable),
    examplesWaiting: countExamples(knowledge) - countExamples(runnable),
  };
}

function keepSoundCauses(knowledge: Knowledge, causes: readonly Entry[], problems: readonly Problem[]): Knowledge {
  const broken = new Set(problems.filter(isError).map(({ file }) => file));
  const sound = new Map(knowledge.causes);
  for (const { id, source } of causes) if (broken.delete(source.file)) sound.delete(id);
  return { ...knowledge, causes: broken.size > 0 ? new Map() : sound };
}

function isDraft({ disabled, replaces, value }: Entry): boolean {
  return disabled && !replaces && Object.keys(value ?? {}).length > 0;
}

function countExamples({ causes }: Knowledge): number {
  return [...causes.values()].reduce((sum, { examples }) => sum + examples.length, 0);
}
