import type { Cause, Step } from "../../knowledge/index.ts";
import { prove } from "../hits/conditions.ts";
import { type Choice, routeThroughOwners } from "./owners.ts";
import type { Request } from "./requests.ts";
import { type FixScope, type HoldReason, type Instruction, prepareStep } from "./steps.ts";

/** A cause's fix, from the least harm to the most. Each rung is for when those before it did not help. */
export interface Ladder {
  rungs: Instruction[][];
  heldBack?: HoldReason;
  /** There is a whole rung to try, and not only a look before steps that are held back. */
  isUsable: boolean;
}

interface Rung {
  steps: Instruction[];
  heldBack?: HoldReason;
  /** A step was held back that has no alternative, so nothing after it can be given. */
  isCut: boolean;
}

/** The steps that apply, numbered and in rungs. A look that the reply already requests is left out. */
export function buildLadder(scope: FixScope, requests: readonly Request[]): Ladder {
  const rungs: Instruction[][] = [];
  let heldBack: HoldReason | undefined;
  for (const choices of groupSteps(expandSteps(scope.cause.fix, scope))) {
    const rung = buildRung(routeThroughOwners(choices, scope), scope, requests);
    heldBack = rung.heldBack ?? heldBack;
    const earlier = rungs.flat();
    if (rung.isCut && hasAction(earlier)) {
      const changes = earlier.filter(({ does }) => does !== "look");
      return toLadder(rungs, heldBack, hasAction(changes));
    }
    // Notes make no rung of their own.
    if (rungs.length === 0 || (hasAction(earlier) && hasAction(rung.steps))) rungs.push(rung.steps);
    else rungs.at(-1)?.push(...rung.steps);
    if (rung.isCut) return toLadder(rungs, heldBack, false);
  }
  // Notes comment on steps, so where no step applies the cause's outline says more.
  const isUsable = hasAction(rungs.flat());
  return toLadder(!isUsable && scope.cause.outline ? [] : rungs, heldBack, isUsable);
}

/** The first of a cause's checks that applies and can be filled. */
export function chooseCheck(scope: FixScope): Instruction | undefined {
  for (const step of expandSteps(scope.cause.check, scope)) {
    const check = prepareStep(step, scope);
    if (typeof check === "object" && (step.run.length === 0 || check.commands.length > 0)) return check;
  }
  return undefined;
}

/** Puts shared steps in the place of `use`. If its `if` fails they stay, switched off, since one may begin a rung. */
function expandSteps(steps: Cause["fix"], { cause, matches }: FixScope): Step[] {
  return steps.flatMap((step) => {
    if (!("use" in step)) return [step];
    const applies = prove(step.if, matches, cause.signals) !== null;
    return (matches.knowledge.steps.get(step.use) ?? []).map((shared, at) => ({
      ...shared,
      if: applies ? shared.if : [],
      or: step.or ?? shared.or,
      otherwise: (at === 0 && step.otherwise) || (applies && shared.otherwise),
    }));
  });
}

/** `otherwise` begins a rung, and `or` adds to the choice before it. */
function groupSteps(steps: readonly Step[]): Choice[][] {
  const rungs: Choice[][] = [];
  for (const step of steps) {
    if (step.otherwise || rungs.length === 0) rungs.push([]);
    const choice = step.or ? rungs.at(-1)?.at(-1) : undefined;
    if (choice) choice.push(step);
    else rungs.at(-1)?.push([step]);
  }
  return rungs;
}

function buildRung(choices: Choice[], scope: FixScope, requests: readonly Request[]): Rung {
  const steps: Instruction[] = [];
  let heldBack: HoldReason | undefined;
  for (const choice of choices) {
    const outcomes = choice
      .flatMap((step) => prepareStep(step, scope) ?? [])
      .filter((outcome) => typeof outcome === "string" || !isRequested(outcome, requests));
    const [first] = outcomes;
    // An alternative may be the harsher way, so it does not take the place of a step that is only held back.
    if (typeof first === "string") return { steps: withoutChanges(steps), heldBack: first, isCut: true };
    heldBack ??= outcomes.find((outcome) => typeof outcome === "string");
    const given = outcomes.filter((outcome) => typeof outcome === "object");
    steps.push(...given.map((step) => ({ ...step, isAlternative: step !== first })));
  }
  return { steps, heldBack, isCut: false };
}

function isRequested({ does, commands }: Instruction, requests: readonly Request[]): boolean {
  const script = commands.map(({ text }) => text).join("\n");
  return does === "look" && !commands[0]?.on && requests.some(({ command }) => command === script);
}

/** Half a procedure can be worse than none, so the changes that prepare for a held-back step are left out with it. */
function withoutChanges(steps: readonly Instruction[]): Instruction[] {
  const firstChange = steps.findIndex(({ does, isAimed }) => does !== "look" && isAimed);
  return firstChange < 0 ? [...steps] : steps.slice(0, firstChange);
}

function hasAction(steps: readonly Instruction[]): boolean {
  return steps.some(({ does }) => does !== "note");
}

function toLadder(rungs: Instruction[][], heldBack: HoldReason | undefined, isUsable: boolean): Ladder {
  let number = 0;
  const numbered = rungs.map((rung) =>
    rung.map((step) => (step.does === "note" ? step : { ...step, number: step.isAlternative ? number : ++number })),
  );
  return { rungs: numbered.filter((rung) => rung.length > 0), heldBack, isUsable };
}
