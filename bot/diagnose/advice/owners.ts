/**
 * A step that edits live objects names, in `through`, the same change for each thing that may own them: a Helm
 * release, an installer, Git. The owner's shared steps say how to make it there, so that it lasts.
 */
import { both, type Step, type Text } from "../../knowledge/index.ts";
import { prove } from "../hits/conditions.ts";
import type { FixScope } from "./steps.ts";

/** A step and its alternatives. */
export type Choice = Step[];

interface Edit {
  choice: Choice;
  step: Step;
  owner: string;
  value: string;
}

/** One rung, in which all edits that have the same owner go through it together. */
export function routeThroughOwners(choices: readonly Choice[], scope: FixScope): Choice[] {
  const allEdits = choices.flatMap((choice) => findEdit(choice, scope) ?? []);
  let routed = [...choices];
  for (const owner of new Set(allEdits.map((edit) => edit.owner))) {
    const edits = allEdits.filter((edit) => edit.owner === owner);
    const ownerSteps = listOwnerSteps(owner, scope).map((step) => fillValues(step, edits));
    const changes = ownerSteps.filter(({ does }) => does !== "note").flatMap((step) => combine(edits, step) ?? []);
    if (changes.length > 0) {
      const [first] = edits;
      const alternatives = edits.flatMap(({ choice, step }) => choice.slice(choice.indexOf(step) + 1));
      routed = routed
        .filter((choice) => !edits.some((edit) => edit !== first && edit.choice === choice))
        .map((choice) => (choice === first?.choice ? [...changes, ...alternatives] : choice));
    }
    routed.push(...ownerSteps.filter(({ does }) => does === "note").map((note) => [note]));
  }
  return routed;
}

function findEdit(choice: Choice, scope: FixScope): Edit | undefined {
  const step = choice.find((alternative) => applies(alternative, scope));
  // An owner's commands would lack the test that a `discard` makes of its own precondition.
  if (step?.does !== "repair") return undefined;
  const [owner, value] = Object.entries(step.through ?? {}).find(([id]) => listOwnerSteps(id, scope).length > 0) ?? [];
  return owner && value ? { choice, step, owner, value } : undefined;
}

function listOwnerSteps(owner: string, scope: FixScope): Step[] {
  return (scope.matches.knowledge.steps.get(owner) ?? []).filter((step) => applies(step, scope));
}

function applies(step: Step, { matches, cause }: FixScope): boolean {
  return prove(step.if, matches, cause.signals) !== null;
}

function fillValues(step: Step, edits: readonly Edit[]): Step {
  const values = [...new Set(edits.map(({ value }) => value))];
  const fill = (template: string, separator: string): string => template.split("{value}").join(values.join(separator));
  return {
    ...step,
    en: step.en && fill(step.en, ", "),
    zh: step.zh && fill(step.zh, ", "),
    run: step.run.map((command) => fill(command, " \\\n  ")),
  };
}

/** An owner's step follows the edits' words. With no commands of its own it has theirs, or is left out. */
function combine(edits: readonly Edit[], ownerStep: Step): Step | undefined {
  const parts = [...edits.map(({ step }) => step), ownerStep];
  const liveCommands = edits.flatMap(({ step }) => step.run).join(" &&\n");
  if (ownerStep.run.length === 0 && !liveCommands) return undefined;
  const join = (language: keyof Text, separator: string): string | undefined =>
    parts.flatMap((part) => part[language] ?? []).join(separator) || undefined;
  return {
    ...ownerStep,
    if: parts.map((part) => part.if).reduce(both),
    en: join("en", " "),
    zh: join("zh", ""),
    set: [...new Map(parts.flatMap(({ set }) => set).map((variable) => [variable.name, variable])).values()],
    run: ownerStep.run.length > 0 ? ownerStep.run : [liveCommands],
  };
}
