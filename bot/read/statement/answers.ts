import type { Knowledge } from "../../knowledge/index.ts";
import { listNamePlaces } from "../prose/namespace.ts";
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
    for (const { name, marked } of listNamePlaces(text, knowledge)) {
      if (isWords("namespace-answer", marked, knowledge)) return name;
      const mayBeBare = remarks.length === 1 && isWords("usual-namespace", name, knowledge);
      if (mayBeBare && isWords("bare-answer", marked, knowledge)) return name;
    }
  }
  return undefined;
}
