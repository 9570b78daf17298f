import { type Knowledge, withoutPunctuation } from "../../knowledge/index.ts";
import type { Reading } from "../types.ts";
import { toRemarks } from "./remarks.ts";
import { hasWords } from "./words.ts";

/** Whether a staff post only keeps the forum in order. In doubt it takes the case over, and the bot steps back. */
export function onlyKeepsOrder({ blocks, clauses }: Reading, knowledge: Knowledge): boolean {
  if (blocks.some(({ kind }) => kind !== "prose")) return false;
  const sentences = new Set(
    toRemarks(clauses, knowledge).map(({ clause }) => withoutPunctuation(clause.sentence.text)),
  );
  const keepsOrder = (text: string): boolean =>
    hasWords("keeps-order", text, knowledge) && !hasWords("takes-over", text, knowledge);
  return sentences.size > 0 && [...sentences].every(keepsOrder);
}
