import type { Knowledge } from "../../knowledge/index.ts";
import type { Reading } from "../types.ts";
import { withoutPoliteness } from "./politeness.ts";
import { hasWords } from "./words.ts";

/** Whether a staff post only keeps the forum in order. In doubt it takes the case over, and the bot steps back. */
export function onlyKeepsOrder({ blocks, clauses }: Reading, knowledge: Knowledge): boolean {
  if (blocks.some(({ kind }) => kind !== "prose")) return false;
  const sentences = [...new Set(clauses.map(({ sentence }) => sentence))];
  const texts = sentences.map(({ text }) => withoutPoliteness(text.replace(/[.!。]$/, ""), knowledge)).filter(Boolean);
  const keepsOrder = (text: string): boolean =>
    hasWords("keeps-order", text, knowledge) && !hasWords("takes-over", text, knowledge);
  return texts.length > 0 && texts.every(keepsOrder);
}
