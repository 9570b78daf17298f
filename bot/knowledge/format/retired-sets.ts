/** Earlier releases read a conversation with classifiers. Their example sentences become phrases of today's lists. */
import { withoutPunctuation } from "./words.ts";

export const RETIRED_SETS = ["follow-up", "staff", "evidence"];

const RENAMED_MEANINGS: Readonly<Record<string, string>> = {
  "moved-on": "progress",
  "asks-about-fix": "question",
  describes: "other",
};

/** The phrases for each list of words, by its id. */
export function toWordLists(set: string, examples: Readonly<Record<string, readonly string[]>>): [string, string[]][] {
  return Object.entries(examples).flatMap(([label, texts]) => {
    const list = findList(set, label);
    // A staff post is read sentence by sentence.
    const parts = set === "staff" ? texts.flatMap((text) => text.split(/[.!?] |[。！？]/)) : texts;
    const phrases = parts.map(withoutPunctuation).filter(Boolean);
    return list ? [[list, set === "staff" ? phrases.map((phrase) => `^${phrase}$`) : phrases]] : [];
  });
}

/** Null for filler, which said only what the other labels were not. */
function findList(set: string, label: string): string | null {
  if (label === "neutral") return null;
  if (set === "follow-up") return `post-${RENAMED_MEANINGS[label] ?? label}`;
  if (set === "staff") return label === "aside" ? "keeps-order" : "takes-over";
  return label === "other" ? null : `describes-${label}`;
}
