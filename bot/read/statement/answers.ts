import type { Knowledge } from "../../knowledge/index.ts";
import { listNamePlaces, MARK } from "../prose/namespace.ts";
import type { Remark } from "./remarks.ts";
import { hasWords, isWords } from "./words.ts";

const MAX_ANSWER_LENGTH = 100;

/** The ids of the evidence that is described in words, and `empty` if a command printed nothing. */
export function findDescribed(remarks: readonly Remark[], knowledge: Knowledge): string[] {
  const told = remarks.filter(
    ({ isQuestion, clause }) => !isQuestion && !hasWords("against-describes", clause.sentence.text, knowledge),
  );
  return [...knowledge.evidence.keys(), "empty"].filter((id) => told.some((remark) => remark.has(`describes-${id}`)));
}

/** The namespace, when a clause gives it as an answer: "the namespace is shop", or as a whole post just its name. */
export function findNamespace(remarks: readonly Remark[], knowledge: Knowledge): string | undefined {
  const told = remarks.filter(({ isQuestion, clause }) => !isQuestion && !clause.mentions.some(({ pod }) => pod));
  const answers = told.map(({ text }) => text);
  // A colon ends a clause, so "namespace: shop" is two.
  for (const answer of [...answers, answers.join(" ")].filter(({ length }) => length <= MAX_ANSWER_LENGTH)) {
    for (const { name, marked } of listNamePlaces(answer, knowledge)) {
      if (isWords("namespace-answer", marked, knowledge)) return name;
      const mayBeBare = remarks.length === 1 && isWords("usual-namespace", name, knowledge);
      if (mayBeBare && isWords("bare-answer", marked, knowledge)) return name;
    }
  }
  return undefined;
}

/** The name that a post gives and nothing else, as in "it is shop/cart-db". It may be any word. */
export function findBareName([only, more]: readonly Remark[], knowledge: Knowledge): string | undefined {
  if (!only || more || only.isQuestion || only.text.length > MAX_ANSWER_LENGTH) return undefined;
  const { text } = only;
  return [...text.matchAll(/[\w/-]+/g)].find(({ 0: name, index }) =>
    isWords("bare-answer", text.slice(0, index) + MARK + text.slice(index + name.length), knowledge),
  )?.[0];
}
