import { diagnose, showsFailure } from "../../diagnose/index.ts";
import type { Knowledge } from "../../knowledge/index.ts";
import type { Block, Reading } from "../../read/index.ts";

export function holdsOutput(readings: readonly Reading[]): boolean {
  return readings.some(({ blocks }) => blocks.some(isOutput));
}

/** Whether pasted output shows a failure, whatever the words around it say. */
export function showsErrors(readings: readonly Reading[], knowledge: Knowledge): boolean {
  if (!holdsOutput(readings)) return false;
  if (showsFailure(readings, knowledge, (_, block) => isOutput(block))) return true;
  const { faults } = diagnose(readings, knowledge, { assumeFailing: true });
  return faults.some(({ proof }) => proof.hits.some(({ form }) => form === "pasted"));
}

export function isOutput(block: Block): boolean {
  return block.kind === "output";
}
