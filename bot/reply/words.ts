import type { Knowledge, Language } from "../knowledge/index.ts";
import type { Voice } from "./voice.ts";

/** The words of a phrase that lists, between commas, what people may write. */
export function listWords(phrase: string, knowledge: Knowledge): { language: Language; word: string }[] {
  const text = knowledge.phrases.get(phrase);
  return (["en", "zh"] as const).flatMap((language) =>
    (text?.[language]?.split(/[,，]/) ?? []).flatMap((word) =>
      word.trim() ? { language, word: word.trim().toLowerCase() } : [],
    ),
  );
}

/** A marker can name a cause that the knowledge base no longer has, which then goes by its id. */
export function nameCauses(ids: readonly string[], voice: Voice, { causes }: Knowledge): string {
  return joinClauses(
    ids.map((id) => voice.text(causes.get(id)?.title ?? { en: `\`${id}\`` })),
    voice,
  );
}

export function nameEvidence(ids: readonly string[], voice: Voice, { evidence }: Knowledge): string {
  // A title begins with a capital, which inside a sentence only a name keeps.
  const common = new Set(voice.say("common-openers").split(", "));
  const titles = ids.map((id) => voice.text(evidence.get(id)?.title ?? { en: id }));
  return voice.list(
    titles.map((title) => title.replace(/^\w+/, (word) => (common.has(word) ? word.toLowerCase() : word))),
  );
}

export function joinClauses(clauses: readonly string[], voice: Voice): string {
  return clauses.reduce((list, next) => (list ? voice.say("and-next", { list, next }) : next), "");
}
