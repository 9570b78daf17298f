import type { Fault, Instruction } from "../diagnose/index.ts";
import { type Block, code, type Document, fold, group, inlineCode, step } from "./document.ts";
import { commandBlock, type ReplyContext } from "./sections.ts";
import type { Voice } from "./voice.ts";

/**
 * A fix is a list of rungs, each to be tried if the one before did not help. This shows the first rung and the check,
 * and folds the rest. With `rung` it shows that rung alone, for a poster who has tried the earlier ones.
 */
export function fixSection(fault: Fault, context: ReplyContext, { rung }: { rung?: number } = {}): Document {
  const { voice } = context;
  const [first = [], ...later] = rung === undefined ? fault.rungs : fault.rungs.slice(rung, rung + 1);
  const write = (steps: Instruction[], isFolded: boolean): Block[] =>
    steps.map((instruction) => writeStep(instruction, fault, voice, isFolded));
  const actions = first.filter(({ does, isAlternative }) => does !== "note" && !isAlternative);
  const others = first.filter(({ isAlternative }) => isAlternative);
  const isLast = rung === undefined || rung >= fault.rungs.length - 1;
  return [
    (first.length > 0 || fault.heldBack !== undefined) &&
      group(writeHeading(fault, context), writeTarget(fault, voice)),
    ...write(actions, false),
    voice.sentences(first.map(({ does, text }) => does === "note" && voice.text(text))),
    isLast && writeHeldBack(fault, context),
    writeCheck(fault, voice),
    fold(voice.say("other-ways"), ...write(others, true)),
    ...later.map((steps) => fold(voice.say("if-still-failing"), ...write(steps, true))),
  ];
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

function writeStep(instruction: Instruction, fault: Fault, voice: Voice, isInFold: boolean): Block {
  const { does, number, isAlternative, text, variables } = instruction;
  const commands = writeScripts(instruction, voice);
  const words = voice.sentences([
    does === "discard" && voice.say("destroys"),
    voice.text(text),
    ...variables.map(({ name, text }) =>
      voice.say("set-variable", { name: inlineCode(name), value: voice.text(text) }),
    ),
    instruction === fault.fix.find((other) => other.does === "discard") && writeStakes(instruction, fault, voice),
  ]);
  const block = isInFold ? code(commands, "sh") : commandBlock(commands, voice);
  if (number === undefined) return group(words, block);
  return isAlternative ? group(voice.say("instead-of", { number, step: words }), block) : step(number, words, block);
}

function writeScripts({ commands }: Instruction, voice: Voice): string[] {
  return commands.map(({ text, on, node }) =>
    on ? `# ${node ? voice.say("on-named-node", { node }) : voice.say(`on-${on}`)}\n${text}` : text,
  );
}

/**
 * Says what would be lost, if the knowledge knows. Otherwise it asks for a backup, unless an earlier step makes one.
 */
function writeStakes(discard: Instruction, { fix, atStake }: Fault, voice: Voice): string {
  if (atStake) return voice.text(atStake);
  const isSaved = fix.slice(0, fix.indexOf(discard)).some(({ does }) => does === "backup");
  return isSaved ? "" : voice.say("back-up-first");
}

function writeHeldBack({ heldBack, outline, check, rungs }: Fault, { voice }: ReplyContext): string {
  if (!heldBack) return outline ? voice.text(outline) : "";
  const isPartial = check !== undefined || (rungs.length > 0 && outline === undefined);
  const phrase = heldBack === "unconfirmed" ? "withheld" : isPartial ? "no-target-later" : "no-target";
  return voice.sentences([outline && voice.text(outline), voice.say(phrase)]);
}

function writeCheck({ check, confidence }: Fault, voice: Voice): Block {
  if (!check) return "";
  // The reply to an unconfirmed cause already shows the commands that it asks for, so the check is folded.
  const commands = writeScripts(check, voice);
  const block = commandBlock(commands, voice, { alwaysFold: confidence !== "confirmed" });
  return group(voice.say("check", { text: voice.text(check.text) }), block);
}
