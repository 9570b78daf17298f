import type { Found } from "../../read/index.ts";
import type { Trust } from "../confidence.ts";
import type { Age } from "../facts/lines.ts";

/** One place where a signal holds, with what `facts/lines.ts` decided about its line. */
export interface Hit extends Found {
  /**
   * - `pasted`: output, or a command.
   * - `quoted`: a program's message inside the poster's sentence.
   * - `reported`: the poster describes a fault that they saw, in their own words.
   * - `said`: any other words of theirs.
   */
  form: "pasted" | "quoted" | "reported" | "said";
  role?: string;
  pod?: string;
  namespace?: string;
  /** It is the watched program's own output, and so by itself a reason to answer. */
  isOurs: boolean;
  /** The line's trust, lowered if its owner is only presumed or the poster only guesses. */
  trust: Trust;
  age: Age;
}

/** A name from a screenshot may be misread, so it must not enter a command. */
export function isFromText({ line }: Pick<Hit, "line">): boolean {
  return !line.fromImage;
}
