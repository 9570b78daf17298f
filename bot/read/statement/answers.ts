import type { Knowledge } from "../../knowledge/index.ts";
import { isValidName } from "../output/shapes.ts";
import type { Clause } from "../types.ts";
import { withoutPoliteness } from "./politeness.ts";
import { hasWords, isWords } from "./words.ts";

/** The ids of the evidence that the clauses describe in words, and `empty` if a command printed nothing. */
export function findDescribed(clauses: readonly Clause[], knowledge: Knowledge): string[] {
  const told = clauses.filter(
    ({ isQuestion, sentence }) => !isQuestion && !hasWords("against-describes", sentence.text, knowledge),
  );
  const ids = [...knowledge.evidence.keys(), "empty"];
  return ids.filter((id) => told.some(({ text }) => hasWords(`describes-${id}`, text, knowledge)));
}

/** The namespace, when a clause gives it as an answer: "the namespace is shop", or in a short post just its name. */
export function findNamespace(clauses: readonly Clause[], knowledge: Knowledge): string | undefined {
  for (const { text, isQuestion, mentions } of clauses) {
    if (isQuestion || mentions.some(({ pod }) => pod)) continue;
    const answer = withoutPoliteness(text, knowledge).replace(/["“”]/g, "");
    for (const { 0: name, index } of answer.matchAll(/[\w.-]+/g)) {
      if (!isValidName(name) || isWords("not-a-namespace", name, knowledge)) continue;
      const marked = `${answer.slice(0, index)}<name>${answer.slice(index + name.length)}`;
      if (isWords("namespace-answer", marked, knowledge)) return name;
      const mayBeBare = clauses.length === 1 && isWords("usual-namespace", name, knowledge);
      if (mayBeBare && isWords("bare-answer", marked, knowledge)) return name;
    }
  }
  return undefined;
}
