import type { Knowledge } from "../knowledge/index.ts";
import { oncePer } from "../read/index.ts";

/** What any program's log may hold, whatever the knowledge base is about. */
const LOG_WORDS =
  "jan feb mar apr may jun jul aug sep oct nov dec mon tue wed thu fri sat sun utc info debug notice warn msg err ago";

/** The words that the knowledge base itself uses, in its patterns, examples and texts. None is a poster's secret. */
export const vocabularyOf = oncePer((knowledge: Knowledge): ReadonlySet<string> => {
  const causes = [...knowledge.causes.values()];
  const signals = [...knowledge.signals.values(), ...causes.flatMap((cause) => Object.values(cause.signals))];
  const patterns = [
    ...signals.flatMap((signal) => ("line" in signal ? signal.line : [])),
    ...[...knowledge.evidence.values()].flatMap(({ lines }) => lines),
  ];
  const texts = [
    LOG_WORDS,
    ...knowledge.subject.words,
    ...patterns.map(({ source }) => source),
    ...causes.flatMap(({ why, fix }) => [why.en, ...fix.map((step) => ("en" in step ? step.en : ""))]),
    ...causes.flatMap(({ examples }) => examples.map(({ post }) => post)),
  ].join(" ");
  return new Set(texts.toLowerCase().match(/[a-z][a-z0-9]*/g));
});

const trigramsOf = oncePer((knowledge: Knowledge) => new Set([...vocabularyOf(knowledge)].flatMap(splitTrigrams)));

/** Whether letters are spelt as the known words are. "getaddrinfo" is, and a generated password is not. */
export function isSpeltLikeWord(letters: string, knowledge: Knowledge): boolean {
  const trigrams = splitTrigrams(letters.toLowerCase());
  const unknown = trigrams.filter((trigram) => !trigramsOf(knowledge).has(trigram));
  return unknown.length <= (trigrams.length + 1) / 3;
}

function splitTrigrams(word: string): string[] {
  return Array.from({ length: word.length - 2 }, (_, at) => word.slice(at, at + 3));
}
