import { inLanguage, type Knowledge, type Language, PLACEHOLDER, type Text } from "../knowledge/index.ts";

/** The knowledge base's words, in one language. */
export interface Voice {
  /** A phrase from `phrases/`. Values go in as they are, so text from a post must be in a code span. */
  say(phrase: string, values?: Readonly<Record<string, string | number>>): string;
  text(text: Text): string;
  list(items: readonly string[]): string;
  /** A list whose items may hold commas. */
  clauses(items: readonly string[]): string;
  sentences(parts: readonly (string | undefined | false)[]): string;
  nameCauses(ids: readonly string[]): string;
  nameEvidence(ids: readonly string[]): string;
}

/** An earlier reply may have given a cause that the knowledge no longer has. `formerTitles` names those, by id. */
export function createVoice(
  language: Language,
  knowledge: Knowledge,
  formerTitles?: ReadonlyMap<string, string>,
): Voice {
  const text = (value: Text): string => {
    const written = inLanguage(value, language);
    // YAML joins the lines of a long text with spaces, which do not belong between Chinese characters.
    return language === "zh" ? written.replace(/(?<=[，。；：、）]) |(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, "") : written;
  };
  const voice: Voice = {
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
    clauses: (items) => items.reduce((list, next) => (list ? voice.say("and-next", { list, next }) : next), ""),
    nameCauses(ids) {
      const titles = ids.map((id) => {
        const title = knowledge.causes.get(id)?.title;
        return title ? text(title) : (formerTitles?.get(id) ?? voice.say("former-cause"));
      });
      return voice.clauses(titles);
    },
    nameEvidence(ids) {
      // Inside a sentence "The pod's log" loses its capital, and "Sentinel's log" keeps it.
      const common = new Set(voice.say("common-openers").split(", "));
      const lowerCommon = (word: string): string => (common.has(word) ? word.toLowerCase() : word);
      const titles = ids.map((id) => text(knowledge.evidence.get(id)?.title ?? { en: id }));
      return voice.list(titles.map((title) => title.replace(/^\w+/, lowerCommon)));
    },
  };
  return voice;
}
