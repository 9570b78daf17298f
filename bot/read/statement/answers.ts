import type { Knowledge } from "../../knowledge/index.ts";
import { isValidName } from "../output/shapes.ts";
import type { Remark } from "./remarks.ts";
import { hasWords, isWords } from "./words.ts";

/** The ids of the evidence that is described in words, and `empty` if a command printed nothing. */
export function findDescribed(remarks: readonly Remark[], knowledge: Knowledge): string[] {
  const told = remarks.filter(
    ({ isQuestion, clause }) => !isQuestion && !hasWords("against-describes", clause.sentence.text, knowledge),
  );
  return [...knowledge.evidence.keys(), "empty"].filter((id) => told.some((remark) => remark.has(`describes-${id}`)));
}

/** The namespace, when a clause gives it as an answer: "the namespace is shop", or as a whole post just its name. */
export function findNamespace(remarks: readonly Remark[], knowledge: Knowledge): string | undefined {
  for (const { text, isQuestion, clause } of remarks) {
    if (isQuestion || clause.mentions.some(({ pod }) => pod)) continue;
    const answer = text.replace(/["“”]/g, "");
    for (const { 0: name, index } of answer.matchAll(/[\w.-]+/g)) {
      if (!isValidName(name) || isWords("not-a-namespace", name, knowledge)) continue;
      const marked = `${answer.slice(0, index)}<name>${answer.slice(index + name.length)}`;
      if (isWords("namespace-answer", marked, knowledge)) return name;
      const mayBeBare = remarks.length === 1 && isWords("usual-namespace", name, knowledge);
      if (mayBeBare && isWords("bare-answer", marked, knowledge)) return name;
    }
  }
  return undefined;
}
