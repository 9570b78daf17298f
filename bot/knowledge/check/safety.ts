import { resolve } from "node:path";
import type { Cause } from "../format/cause.ts";
import type { Knowledge } from "../format/knowledge.ts";
import type { Step } from "../format/step.ts";
import { effectOf, findChanging, findDestroying } from "../format/step-effects.ts";
import type { Entry } from "../load/entries.ts";
import { BUNDLED_KNOWLEDGE_DIR } from "../load/files.ts";
import type { EntryProblem, FieldPath } from "./problems.ts";

/** Reports the commands that can cost a poster their data without due care. */
export function checkSafety(entry: Entry, knowledge: Knowledge, dirs: readonly string[]): EntryProblem[] {
  // A folder written before steps said what they do must still load, even if it replaces steps that the base uses.
  const isBundled = resolve(dirs[entry.source.layer] ?? "") === BUNDLED_KNOWLEDGE_DIR;
  const isStrict = isBundled ? dirs.length === 1 : JSON.stringify(entry.value ?? "").includes('"does":');
  return findProblems(entry, knowledge).map((problem) => ({ ...problem, severity: isStrict ? "error" : "warning" }));
}

function findProblems({ section, id }: Entry, knowledge: Knowledge): EntryProblem[] {
  const cause = section === "causes" ? knowledge.causes.get(id) : undefined;
  const inList = (path: FieldPath, steps: Cause["fix"] = []): EntryProblem[] =>
    steps.flatMap((step, at) => ("run" in step ? checkStep([...path, at], step, knowledge) : []));
  if (cause) return [...inList(["fix"], cause.fix), ...inList(["check"], cause.check), ...checkOrder(cause, knowledge)];
  if (section === "steps") return inList([], knowledge.steps.get(id));
  const variants = (section === "evidence" && knowledge.evidence.get(id)?.run) || [];
  return variants.flatMap(({ run, creates_pod }, at) => {
    const change = findDestroying(run, knowledge.subject) ?? (creates_pod ? undefined : findChanging(run));
    const message = `a request must only read, and \`${change}\` does not; if it starts a pod, add \`creates_pod: true\``;
    return change ? [{ path: ["run", at], message }] : [];
  });
}

function checkStep(path: FieldPath, step: Step, { subject }: Knowledge): EntryProblem[] {
  const { does, destroys, run, set } = step;
  const destroying = findDestroying(run, subject);
  const changing = does === "look" ? findChanging(run) : undefined;
  const script = run.join("\n");
  const unguarded = set.filter(({ name }) => !script.includes(`\${${name}:?}`));
  const messages = [
    destroying &&
      does !== "discard" &&
      !destroys &&
      `\`${destroying}\` can destroy data; mark the step \`does: discard\``,
    changing && `\`${changing}\` changes the cluster; mark the step \`does: repair\``,
    destroys && does && does !== "discard" && `\`destroys\` contradicts \`does: ${does}\`; keep one`,
    does === "note" && run.length > 0 && "a note has no command; say what the step does instead",
    ...unguarded.map(({ name }) => `use the variable as "\${${name}:?}", so that the command stops when it is not set`),
  ];
  return messages.flatMap((message) => (message ? { path, message } : []));
}

/** A step that can lose data must follow one that saves or repairs it. */
function checkOrder({ fix }: Cause, { steps, subject }: Knowledge): EntryProblem[] {
  let isPrepared = false;
  return fix.flatMap((item, at) => {
    const isUnprepared = ("use" in item ? (steps.get(item.use) ?? []) : "run" in item ? [item] : []).map((step) => {
      const effect = effectOf(step, subject);
      if (effect === "backup" || effect === "repair") isPrepared = true;
      return effect === "discard" && !isPrepared;
    });
    const message = "this step can destroy data; put a step with `does: backup` or `does: repair` before it";
    return isUnprepared.includes(true) ? [{ path: ["fix", at], message }] : [];
  });
}
