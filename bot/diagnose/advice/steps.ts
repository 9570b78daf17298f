import { type Cause, type Effect, PLACEHOLDER, type Step, type Text } from "../../knowledge/index.ts";
import { prove } from "../hits/conditions.ts";
import type { Hit } from "../hits/hit.ts";
import { fillCommands, fillText } from "./fill.ts";
import { type Purpose, podsFor, type Scope } from "./names.ts";

/** What a cause's steps are written about. */
export interface FixScope extends Scope {
  cause: Cause;
  isConfirmed: boolean;
}

/** A step with its placeholders filled. */
export interface Instruction {
  does: Effect;
  /** An alternative has the number of the step that it replaces, and a note has none. */
  number?: number;
  isAlternative?: boolean;
  text: Text;
  commands: Script[];
  /** The values that the poster has to set first. */
  variables: { name: string; text: Text }[];
  /** Its commands act in the target's namespace. */
  isAimed: boolean;
}

/** Commands, and the node whose shell they run in, if they do not run beside `kubectl`. */
export interface Script {
  text: string;
  on?: "node" | "every-node";
  node?: string;
}

/** Why a step is held back: it can lose data and the cause is not confirmed, or the post does not say where to act. */
export type HoldReason = "unconfirmed" | "no-target";

const MAX_CAPTURES = 6;

/** The step as this poster should get it, or why they cannot yet. Undefined when it does not apply to them. */
export function prepareStep(step: Step, scope: FixScope): Instruction | HoldReason | undefined {
  const { does } = step;
  const proof = prove(step.if, scope.matches, scope.cause.signals);
  if (!proof) return undefined;
  if (does === "discard" && !scope.isConfirmed) return "unconfirmed";

  const purpose = does === "look" || does === "discard" ? does : "change";
  const copies = listCopies(step, proof.hits, purpose, scope);
  const text = fillText(step, copies);
  const commands = writeScripts(step, copies, purpose);
  const isAimed = step.run.some((command) => command.includes("{ns}"));
  if (!commands && lacksTarget(step, scope)) return "no-target";
  const actsInCluster = isAimed || step.run.some((command) => /\b(?:kubectl|oc|helm) /.test(command));
  if (commands && does === "discard" && actsInCluster && !namesInstallation(scope)) return "no-target";
  // Words alone can tell how to repair or back up, but not what to look at or discard.
  if (!text || (!commands && purpose !== "change")) return undefined;
  const variables = (commands ? step.set : []).map((set) => ({ name: set.name, text: fillText(set, copies) ?? {} }));
  return { does, text, commands: commands ?? [], variables, isAimed };
}

/** Whether the commands lack a pod or a namespace that the poster can give, rather than a value that nobody has. */
function lacksTarget({ does, run }: Step, scope: Scope): boolean {
  const { namespace, inCurrentNamespace, isAmbiguous, pods } = scope.target;
  if (does === "look" || !run.some((command) => /\{(?:ns|node)\}/.test(command))) return false;
  const isLocated = namespace !== undefined || inCurrentNamespace;
  if (!isLocated || isAmbiguous || pods.every(({ standing }) => standing === "named")) return true;
  // If a default would fill them, only the post's own word for it is missing.
  return does !== "repair" && fillCommands(run, scope, "look") !== null;
}

function namesInstallation({ target, matches }: Scope): boolean {
  return target.pods.length > 0 || Object.keys(matches.facts.values).length > 0;
}

/** A step is given once for each failing pod, and once for each set of values that its own `if` captures. */
function listCopies(step: Step, own: readonly Hit[], purpose: Purpose, { target, hits, matches }: Scope): Scope[] {
  const used = [...step.run.join("\n").matchAll(PLACEHOLDER)].map(([, name]) => name ?? "");
  const capturing = own.filter((hit) => used.some((name) => name !== "node" && name in hit.values));
  const captures = [...new Map(capturing.map((hit) => [used.map((name) => hit.values[name]).join(), hit])).values()];
  const pods = podsFor(target.pods, purpose);
  return (pods.length > 0 ? pods : [undefined]).flatMap((pod) => {
    // This pod's own hits come last, so that what they capture, such as its node, outranks another pod's.
    const ofPod = [...hits, ...own].filter((hit) => !hit.pod || !pod || hit.pod === pod.name);
    const known = [...hits, ...own, ...ofPod];
    const sets = captures.length > 1 ? captures.slice(0, MAX_CAPTURES).map((hit) => [...known, hit]) : [known];
    return sets.map((all) => ({ target, pod, hits: all, matches }));
  });
}

/** The commands of all copies, each once. Null when one cannot be filled. */
function writeScripts({ run, on }: Step, copies: readonly Scope[], purpose: Purpose): Script[] | null {
  if (run.length === 0) return [];
  const scripts = new Map<string, Script>();
  for (const copy of copies) {
    const text = fillCommands(run, copy, purpose);
    if (text === null) return null;
    const node = on === "node" ? copy.pod?.node : undefined;
    scripts.set(`${node} ${text}`, { text, on, node });
  }
  return [...scripts.values()];
}
