import { type Cause, type Effect, effectOf, PLACEHOLDER, type Step } from "../../knowledge/index.ts";
import type { Hit } from "../types.ts";
import { fillCommands, fillTextFor, type Purpose, podsFor, type Sources, statedNamespace } from "./fill.ts";
import type { HoldReason, Instruction, Script } from "./types.ts";

/** What a fix is written for. */
export interface FixContext extends Sources {
  cause: Cause;
  isConfirmed: boolean;
  /** The commands that the reply already requests. */
  requested: ReadonlySet<string>;
}

export interface Ladder {
  rungs: Instruction[][];
  heldBack?: HoldReason;
  /** A whole rung is there to try, and not only a look before steps that are held back. */
  isUsable: boolean;
}

/** A step and its alternatives. */
type Choice = Step[];
/** Undefined for a step that does not apply. */
type Outcome = Instruction | HoldReason | undefined;

const MOST_CAPTURES = 6;

/** The steps that apply, numbered and in rungs. The ladder ends at the first step that has to be held back. */
export function buildLadder(context: FixContext): Ladder {
  const rungs: Instruction[][] = [];
  let heldBack: HoldReason | undefined;
  let isCut = false;
  for (const choices of groupSteps(expandSteps(context.cause.fix, context))) {
    const rung = buildRung(choices, context);
    heldBack = rung.heldBack ?? heldBack;
    isCut = rung.isCut;
    const hasBegun = hasAction(rungs.flat());
    if (isCut && hasBegun) break;
    // Notes make no rung of their own.
    if ((hasBegun && hasAction(rung.steps)) || rungs.length === 0) rungs.push(rung.steps);
    else rungs.at(-1)?.push(...rung.steps);
    if (isCut) return toLadder(rungs, heldBack, false);
  }
  // Notes comment on steps, so with no step that applies the outline says more.
  if (!hasAction(rungs.flat()) && context.cause.outline) return toLadder([], heldBack, false);
  const changes = rungs.flat().filter(({ does }) => does !== "look");
  return toLadder(rungs, heldBack, hasAction(isCut ? changes : rungs.flat()));
}

/** The first of a cause's checks that applies and can be filled. */
export function chooseCheck(context: FixContext): Instruction | undefined {
  for (const step of expandSteps(context.cause.check, context)) {
    const outcome = prepareStep({ ...step, does: step.does ?? "look" }, { ...context, requested: new Set() });
    if (typeof outcome === "object" && (step.run.length === 0 || outcome.commands.length > 0)) return outcome;
  }
  return undefined;
}

/** Puts shared steps in the place of `use`. Those that do not apply stay, since they may begin a rung. */
function expandSteps(steps: Cause["fix"], { cause, matcher }: FixContext): Step[] {
  return steps.flatMap((step) => {
    if (!("use" in step)) return [step];
    const applies = matcher.allows(step.if, cause.signals) !== null;
    return (matcher.knowledge.steps.get(step.use) ?? []).map((shared, at) => ({
      ...shared,
      if: applies ? shared.if : [],
      or: step.or ?? shared.or,
      otherwise: (at === 0 && step.otherwise) || (applies && shared.otherwise),
    }));
  });
}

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

function buildRung(
  choices: Choice[],
  context: FixContext,
): { steps: Instruction[]; heldBack?: HoldReason; isCut: boolean } {
  const steps: Instruction[] = [];
  let heldBack: HoldReason | undefined;
  for (const choice of choices) {
    const outcomes = choice.map((step) => prepareStep(step, context));
    // An alternative may be the harsher way, so it does not move up when its step is only held back.
    const isHeld = typeof outcomes.find(Boolean) === "string";
    const given = isHeld ? [] : outcomes.filter((outcome) => typeof outcome === "object");
    const held = outcomes.find((outcome) => typeof outcome === "string");
    heldBack ??= held;
    steps.push(...given.map((step, at) => ({ ...step, isAlternative: at > 0 })));
    // A step without `does` was written before rungs were, and does not depend on the one before it.
    const isCut = held && given.length === 0 && (held === "no-target" || choice.some(({ does }) => does));
    // Half a procedure can be worse than none, so what only prepared for the held step goes with it.
    if (isCut) return { steps: withoutChanges(steps), heldBack: held, isCut: true };
  }
  return { steps, heldBack, isCut: false };
}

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

function prepareStep(step: Step, context: FixContext): Outcome {
  const { cause, matcher, isConfirmed, requested } = context;
  const proof = matcher.allows(step.if, cause.signals);
  if (!proof) return undefined;
  const does = effectOf(step, matcher.knowledge.subject);
  if (does === "discard" && !isConfirmed) return "unconfirmed";

  const purpose = does === "look" ? "look" : does === "discard" ? "discard" : "change";
  const copies = listCopies(step, proof.hits, purpose, context);
  const text = fillTextFor(step, copies);
  const commands = writeCommands(step, copies, purpose);
  const isAimed = step.run.some((command) => command.includes("{ns}"));
  if (commands ? does === "discard" && isAimed && !namesInstallation(context) : lacksTarget(step, does, context))
    return "no-target";
  // The text alone can tell how to repair or back up, but not what to look at or discard.
  const isEmpty = !commands && (step.does === "look" || step.does === "discard");
  if (
    !text ||
    isEmpty ||
    (step.does === "look" && !step.on && requested.has(commands?.map(({ text }) => text).join("\n") ?? ""))
  )
    return undefined;
  const variables = (commands ? step.set : []).map((one) => ({ name: one.name, text: fillTextFor(one, copies) ?? {} }));
  return { does, text, commands: commands ?? [], variables, isAimed };
}

/** Whether the command lacks a pod or namespace that the poster can give, rather than a value that nobody has. */
function lacksTarget({ run }: Step, does: Effect, context: FixContext): boolean {
  const { target } = context;
  if (does === "look" || !run.some((command) => /\{(?:ns|node)\}/.test(command))) return false;
  const isLocated = statedNamespace(context) !== undefined || target.inCurrentNamespace;
  if (!isLocated || target.isAmbiguous || target.pods.every(({ standing }) => standing === "named")) return true;
  return does !== "repair" && fillCommands(run, context, "look") !== null;
}

function namesInstallation({ target, matcher }: FixContext): boolean {
  return target.pods.length > 0 || Object.keys(matcher.facts.values).length > 0;
}

/** A step is given once for each failing pod, and once for each set of values that its own `if` captures. */
function listCopies(step: Step, own: readonly Hit[], purpose: Purpose, context: FixContext): Sources[] {
  const { target, hits, matcher } = context;
  const used = [...step.run.join("\n").matchAll(PLACEHOLDER)].map(([, name]) => name ?? "");
  const capturing = own.filter((hit) => used.some((name) => name !== "node" && name in hit.values));
  const captures = [...new Map(capturing.map((hit) => [used.map((name) => hit.values[name]).join(), hit])).values()];
  const pods = podsFor(undefined, target, purpose);
  return (pods.length > 0 ? pods : [undefined]).flatMap((pod) => {
    // What one pod's lines capture, such as its node, says nothing about another pod.
    const near = [...hits, ...own].filter((hit) => !hit.pod || !pod || hit.pod === pod.name);
    const known = [...hits, ...own, ...near];
    const sets = captures.length > 1 ? captures.slice(0, MOST_CAPTURES).map((hit) => [...known, hit]) : [known];
    return sets.map((all) => ({ target, pod, hits: all, matcher }));
  });
}

/** The commands of all copies, each once. Null when one cannot be filled. */
function writeCommands({ run, on }: Step, copies: readonly Sources[], purpose: Purpose): Script[] | null {
  if (run.length === 0) return [];
  const scripts = new Map<string, Script>();
  for (const sources of copies) {
    const text = fillCommands(run, sources, purpose)?.join("\n");
    if (text === undefined) return null;
    const node = on === "node" ? sources.pod?.node : undefined;
    scripts.set(`${node} ${text}`, { text, on, node });
  }
  return [...scripts.values()];
}
