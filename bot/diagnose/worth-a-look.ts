import type { Knowledge } from "../knowledge/index.ts";
import { findDependantLines, passesWordTest, read } from "../read/index.ts";
import { diagnose } from "./diagnose.ts";

/** The webhook waits for the answer, so only this much of a text is diagnosed. */
const MAX_LENGTH = 2000;

/** Whether a text names the watched program, or shows one of its dependants down. No other costs a forum request. */
export function isWorthALook(text: string, knowledge: Knowledge): boolean {
  if (passesWordTest(text, knowledge)) return true;
  const excerpt = findDependantLines(text, knowledge).join("\n\n").slice(0, MAX_LENGTH);
  return excerpt !== "" && diagnose([read(excerpt, knowledge)], knowledge).failure.state === "unsure";
}
