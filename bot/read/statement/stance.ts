import type { Knowledge } from "../../knowledge/index.ts";
import { clauseAround } from "./clauses.ts";
import { hasWords } from "./words.ts";

// What the poster makes of one name or message in a sentence. The words for each are in knowledge/words/grammar.yaml.

/** Only so many characters beside a place are read, since a paragraph is one line and can be very long. */
const NEAR = 200;

/** Whether the writer reports the words at `start`, only wonders about them, or says that they did not occur. */
export function stanceAt(text: string, start: number, knowledge: Knowledge): "stated" | "guessed" | "denied" {
  const [from] = clauseAround(text, start, start + 1, knowledge);
  const before = text.slice(from, start).replace(/[ "']+$/, "");
  if (hasWords("guess", before, knowledge)) return "guessed";
  return hasWords("denial", before, knowledge) ? "denied" : "stated";
}

/** Whether what is named at `start` is said to be working. */
export function isCalledFine(text: string, start: number, knowledge: Knowledge): boolean {
  const [rest = ""] = text.slice(start, start + NEAR).split(/[,;。]/, 1);
  return hasWords("fine", rest, knowledge) && !hasWords("not-fine", rest, knowledge);
}

/** Whether what is named at `start` is only background, as in "we use it as the broker" or in a URL. */
export function isNamedInPassing(text: string, start: number, knowledge: Knowledge): boolean {
  const [before, rest] = [text.slice(Math.max(0, start - NEAR), start), text.slice(start, start + NEAR)];
  const isInAddress = /^\w{1,20}:\/\//.test(rest) || /:\/\/\S*$/.test(before);
  return isInAddress || hasWords("in-passing", rest.replace(/^[!-~]*/, ""), knowledge);
}

/** Whether the words turn from the pod that was named to another one, as in "the third member". */
export function turnsToAnotherPod(text: string, knowledge: Knowledge): boolean {
  return hasWords("another-pod", text.slice(-NEAR), knowledge);
}
