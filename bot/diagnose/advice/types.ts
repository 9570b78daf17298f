import type { Effect, Text } from "../../knowledge/index.ts";
import type { Finding } from "../types.ts";

/** What the poster should do about the findings. */
export interface Advice {
  /** The first finding, and any other that is independent of it. Empty unless the verdict is `diagnosed`. */
  faults: Fault[];
  requests: Request[];
  /** Keys of versions that would change the answer. */
  versionsWanted: string[];
  /** Headings of the template's unfilled sections that should hold a wanted version or requested output. */
  sectionsWanted: string[];
}

/** Why steps are left out: one can lose data and the cause is not confirmed, or the post does not say where to act. */
export type HoldReason = "unconfirmed" | "no-target";

/** A finding that the reply sets out in full. */
export interface Fault extends Finding {
  title: Text;
  why: Text;
  remarks: Text[];
  against?: Text;
  /** What the requested output shows if this is the cause. */
  expected?: { request: string; text: Text };
  /** What the fix is aimed at. The namespace is absent when the post has none, or several. */
  failingPods: string[];
  namespace?: string;
  /** The fix, from the least harm to the most. Each rung is for when those before it did not help. */
  rungs: Instruction[][];
  /** The steps of all rungs. */
  fix: Instruction[];
  heldBack?: HoldReason;
  /** The remedy in a sentence, when its first rung is held back. */
  outline?: Text;
  /** What losing the data would mean. Known only for a distribution's own installation. */
  atStake?: Text;
  check?: Instruction;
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

export interface Request {
  id: string;
  command: string;
  title: Text;
  shows: Text;
  /** False when the command creates a pod, or changes anything else. */
  readOnly: boolean;
}
