import type { Fault, Instruction } from "../diagnose/index.ts";
import { type Block, bold, code, type Document, fold, group, inlineCode, step } from "./document.ts";
import type { ReplyContext } from "./sections.ts";
import type { Voice } from "./voice.ts";

/**
 * A fix is a list of rungs, each to be tried if the one before did not help. This shows the first rung and the check,
 * and folds the rest. With `rung` it shows that rung alone, for a poster who has tried the earlier ones.
 */
export function fixSection(fault: Fault, context: ReplyContext, { rung }: { rung?: number } = {}): Document {
  const { voice } = context;
  const rungs = rung === undefined ? fault.rungs : fault.rungs.slice(rung, rung + 1);
  const [first = []] = rungs;
  const actions = first.filter(({ does, isAlternative }) => does !== "note" && !isAlternative);
  const isLast = rung === undefined || rung >= fault.rungs.length - 1;
  return [
    (first.length > 0 || fault.heldBack !== undefined) &&
      group(writeHeading(fault, context), writeTarget(fault, voice)),
    ...actions.map((action) => writeStep(action, fault, voice)),
    voice.sentences(first.map(({ does, text }) => does === "note" && voice.text(text))),
    isLast && writeHeldBack(fault, context),
    writeCheck(fault, voice),
    // A reply has one fold. A second fault's later rungs are given when the poster comes to them.
    fault === context.diagnosis.faults.find(hasMore) && writeFold(rungs, fault, voice),
  ];
}

function hasMore({ rungs, fix }: Fault): boolean {
  return rungs.length > 1 || fix.some(({ isAlternative }) => isAlternative);
}

/** What to try later: the alternatives to the first rung's steps, and the later rungs. */
function writeFold([first = [], ...later]: Fault["rungs"], fault: Fault, voice: Voice): Block {
  const write = (steps: Instruction[]): Block[] => steps.map((instruction) => writeStep(instruction, fault, voice));
  return fold(
    voice.say(later.length > 0 ? "if-still-failing" : "other-ways"),
    ...write(first.filter(({ isAlternative }) => isAlternative)),
    ...later.flatMap((steps, at) => [at > 0 && bold(voice.say("if-that-fails")), ...write(steps)]),
  );
}

function writeHeading({ confidence, expected }: Fault, { diagnosis, voice }: ReplyContext): string {
  if (confidence === "confirmed") return voice.say("fix");
  if (expected) return voice.say("fix-if", { expected: voice.text(expected.text) });
  return voice.say(diagnosis.requests.length > 0 ? "fix-if-shown" : "fix-if-fits");
}

/** Names the pods that the commands will change, so that the poster can notice if they are the wrong ones. */
function writeTarget({ fix, failingPods, namespace }: Fault, voice: Voice): string {
  if (failingPods.length === 0 || !fix.some(({ does, isAimed }) => isAimed && does !== "look")) return "";
  const pods = voice.list(failingPods.map(inlineCode));
  return namespace ? voice.say("target-in", { pods, namespace: inlineCode(namespace) }) : voice.say("target", { pods });
}

function writeStep(instruction: Instruction, fault: Fault, voice: Voice): Block {
  const { does, number, isAlternative, text, variables } = instruction;
  const words = voice.sentences([
    does === "discard" && voice.say("destroys"),
    voice.text(text),
    ...variables.map(({ name, text }, at) =>
      voice.say(at === 0 ? "set-variable" : "set-another", { name: inlineCode(name), value: voice.text(text) }),
    ),
    instruction === fault.fix.find((other) => other.does === "discard") && writeStakes(instruction, fault, voice),
  ]);
  const block = writeScripts(instruction, voice);
  if (number === undefined) return group(words, block);
  return isAlternative ? group(voice.say("instead-of", { number, step: words }), block) : step(number, words, block);
}

function writeScripts({ commands }: Instruction, voice: Voice): string {
  const scripts = commands.map(({ text, on, node }) =>
    on ? `# ${node ? voice.say("on-named-node", { node }) : voice.say(`on-${on}`)}\n${text}` : text,
  );
  return code(scripts, "sh");
}

/**
 * Says what would be lost, if the knowledge knows. Otherwise it asks for a backup, unless an earlier step makes one.
 */
function writeStakes(discard: Instruction, { fix, atStake }: Fault, voice: Voice): string {
  if (atStake) return voice.text(atStake);
  const isSaved = fix.slice(0, fix.indexOf(discard)).some(({ does }) => does === "backup");
  return isSaved ? "" : voice.say("back-up-first");
}

function writeHeldBack({ heldBack, outline, check, rungs }: Fault, { diagnosis, voice }: ReplyContext): string {
  // A note below the fix asks which installation is meant.
  const isExplained = heldBack === "no-target" && diagnosis.installations.length > 0;
  if (!heldBack || isExplained) return outline ? voice.text(outline) : "";
  const isPartial = check !== undefined || (rungs.length > 0 && outline === undefined);
  const phrase = heldBack === "unconfirmed" ? "withheld" : isPartial ? "no-target-later" : "no-target";
  return voice.sentences([outline && voice.text(outline), voice.say(phrase)]);
}

function writeCheck({ check }: Fault, voice: Voice): Block {
  return check ? group(voice.say("check", { text: voice.text(check.text) }), writeScripts(check, voice)) : "";
}
