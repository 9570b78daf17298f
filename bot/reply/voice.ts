import { inLanguage, type Knowledge, type Language, PLACEHOLDER, type Text } from "../knowledge/index.ts";

/** The knowledge base's words, in one language. */
export interface Voice {
  /** A phrase from `phrases/`. Values go in as they are, so text from a post must be in a code span. */
  say(phrase: string, values?: Readonly<Record<string, string | number>>): string;
  text(text: Text): string;
  list(items: readonly string[]): string;
  sentences(parts: readonly (string | undefined | false)[]): string;
}

export function createVoice(language: Language, knowledge: Knowledge): Voice {
  const text = (value: Text): string => {
    const written = inLanguage(value, language);
    // YAML folds a long line at a space, which Chinese has no use for beside its own characters.
    return language === "zh" ? written.replace(/(?<=[，。；：、）]) |(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, "") : written;
  };
  return {
    text,
    say(phrase, values = {}) {
      const template = knowledge.phrases.get(phrase);
      if (!template) throw new Error(`The knowledge base has no phrase "${phrase}".`);
      const known: Readonly<Record<string, string | number>> = { subject: knowledge.subject.name, ...values };
      const written = text(template);
      return written.replace(PLACEHOLDER, (placeholder, name: string, at: number) => {
        const value = String(known[name] ?? placeholder);
        // Chinese sets Latin words and code off with a space.
        return /^\p{sc=Han}[\w`]/u.test(`${written[at - 1]}${value}`) ? ` ${value}` : value;
      });
    },
    list: (items) => items.join(language === "zh" ? "、" : ", "),
    sentences: (parts) => parts.filter(Boolean).join(language === "zh" ? "" : " "),
  };
}
