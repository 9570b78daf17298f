import { isWatched, type Knowledge } from "../../knowledge/index.ts";
import { isValidName } from "../output/shapes.ts";
import { findWords, isWords } from "../statement/words.ts";
import type { Block } from "../types.ts";

const MAX_LINE_LENGTH = 2000;
/** With fewer other characters than this, a line says nothing but the namespace. */
const MAX_FILLER = 20;
/** No wording reaches further from the name than this. */
const NEAR = 40;
/** Trying every word of a long line is slow, so the search stays around its first word for "namespace". */
const MAX_REACH = 150;
const MAX_PLACES = 40;
export const MARK = "<name>";

/** A word that could be a namespace, and the text around it as phrases write it, with `<name>` in the word's place. */
export interface NamePlace {
  name: string;
  marked: string;
  /** Where `marked` begins in the text. */
  offset: number;
}

/** The watched program's namespace, as in "orders-redis-0 in namespace shop" or a bare "the namespace is shop". */
export function readStatedNamespace({ kind, lines, mentions }: Block, knowledge: Knowledge): string | undefined {
  const text = kind === "prose" ? (lines[0]?.text.slice(0, MAX_LINE_LENGTH) ?? "") : "";
  const word = findWords("namespace-word", text, knowledge);
  if (!word) return undefined;
  const places = listNamePlaces(text.slice(0, word.end + MAX_REACH), knowledge).slice(-MAX_PLACES);
  for (const list of ["namespace-is", "namespace-beside"]) {
    for (const { name, marked, offset } of places) {
      const found = findWords(list, marked, knowledge);
      if (!found) continue;
      const [start, end] = [offset + found.start, offset + found.end - MARK.length + name.length];
      // Chinese names the thing after its namespace, and English before.
      const subject =
        mentions.find(
          (next) => next.start >= end && isWords("namespace-holds", text.slice(end, next.start).trim(), knowledge),
        ) ?? mentions.findLast((previous) => previous.start < start);
      const standsAlone = mentions.length === 0 && text.length - (end - start) < MAX_FILLER;
      if (standsAlone || isWatched(subject?.role, knowledge)) return name;
    }
  }
  return undefined;
}

/** The stated namespace, or else every name near the word "namespace", for a caller that knows which ones exist. */
export function listPossibleNamespaces(block: Block, knowledge: Knowledge): string[] {
  const stated = readStatedNamespace(block, knowledge);
  if (stated) return [stated];
  const text = block.lines[0]?.text ?? "";
  const word = findWords("namespace-word", text, knowledge);
  const nearby = word ? text.slice(Math.max(0, word.start - NEAR), word.end + NEAR) : "";
  return listNamePlaces(nearby, knowledge).map(({ name }) => name);
}

export function listNamePlaces(text: string, knowledge: Knowledge): NamePlace[] {
  return [...text.matchAll(/[\w-]+/g)].flatMap(({ 0: name, index }) => {
    if (!isValidName(name) || isWords("not-a-namespace", name, knowledge)) return [];
    const [offset, end] = [Math.max(0, index - NEAR), index + name.length];
    return { name, marked: text.slice(offset, index) + MARK + text.slice(end, end + NEAR), offset };
  });
}
