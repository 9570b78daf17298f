import type { WrittenCause } from "../format/cause.ts";
import type { WrittenKnowledge } from "../format/knowledge.ts";
import { listSteps } from "../format/migrate.ts";
import { findChange, type WrittenRequest } from "../format/request-effects.ts";
import type { WrittenStep } from "../format/step.ts";
import { effectOf, findChanging, findDestroying } from "../format/step-effects.ts";
import type { Subject } from "../format/subject.ts";
import type { Entry } from "../load/entries.ts";
import type { EntryProblem, FieldPath } from "./problems.ts";

/**
 * Reports steps and requests that could cost a poster their data. That is an error, except in a step without `does`:
 * the migration judges such a step by its commands, so a warning is enough.
 */
export function checkSafety({ section, id }: Entry, knowledge: WrittenKnowledge): EntryProblem[] {
  const { causes, steps, evidence, versions, subject } = knowledge;
  const checkList = (path: FieldPath, items: WrittenCause["fix"] = []): EntryProblem[] =>
    items.flatMap((item, at) => ("use" in item ? [] : checkStep([...path, at], item, subject)));

  if (section === "steps") return checkList([], steps.get(id));
  if (section === "evidence")
    return (["run", "search"] as const).flatMap((key) =>
      (evidence.get(id)?.[key] ?? []).flatMap((variant, at) => checkRequest([key, at], variant, knowledge)),
    );
  if (section === "versions") return checkRequest(["run"], { run: [versions.get(id)?.run ?? ""] }, knowledge);
  const cause = section === "causes" ? causes.get(id) : undefined;
  if (!cause) return [];
  return [...checkList(["fix"], cause.fix), ...checkList(["check"], cause.check), ...checkOrder(cause, knowledge)];
}

function checkRequest(path: FieldPath, request: WrittenRequest, knowledge: WrittenKnowledge): EntryProblem[] {
  const change = findChange(request, knowledge);
  if (!change) return [];
  const advice = "make it a step of a fix, or add `creates_pod: true` if it only starts a pod";
  const message = `this request is switched off, because \`${change}\` is not known to only read; ${advice}`;
  return [{ path, message, isMadeSafe: true }];
}

function checkStep(path: FieldPath, step: WrittenStep, subject: Subject): EntryProblem[] {
  const { does, destroys, set, through = {} } = step;
  const run = [...step.run, ...Object.values(through)];
  const destroying = does === "discard" || destroys ? undefined : findDestroying(run, subject);
  const changing = does === "look" ? findChanging(run) : undefined;
  const script = run.join("\n");
  const unguarded = set.filter(({ name }) => !script.includes(`\${${name}:?}`));
  const messages = [
    destroying && `\`${destroying}\` can destroy data; mark the step \`does: discard\``,
    changing && `\`${changing}\` changes the cluster; mark the step \`does: repair\``,
    destroys && does && does !== "discard" && `\`destroys\` contradicts \`does: ${does}\`; keep one`,
    does === "note" && run.length > 0 && "a note has no command; say what the step does instead",
    ...unguarded.map(({ name }) => `use the variable as "\${${name}:?}", so that the command stops when it is not set`),
  ];
  return messages.flatMap((message) => (message ? { path, message, severity: does ? "error" : "warning" } : []));
}

/** A step that can lose data must follow one that saves or repairs it. Until then the reply asks for a backup. */
function checkOrder({ fix }: WrittenCause, knowledge: WrittenKnowledge): EntryProblem[] {
  const message = "this step can destroy data; put a step with `does: backup` or `does: repair` before it";
  for (const [at, item] of fix.entries()) {
    for (const step of listSteps(item, knowledge)) {
      const effect = effectOf(step, knowledge.subject);
      if (effect === "backup" || effect === "repair") return [];
      const severity = step.does ? "error" : "warning";
      if (effect === "discard") return [{ path: ["fix", at], message, severity, isMadeSafe: true }];
    }
  }
  return [];
}
