import { type Knowledge, listSignals } from "../format/knowledge.ts";

/** What any program's log may hold, whatever the knowledge base is about. */
const LOG_WORDS =
  "jan feb mar apr may jun jul aug sep oct nov dec mon tue wed thu fri sat sun utc info debug notice warn msg err ago";

/** The words that the knowledge itself uses. Masking leaves them alone, because none can be a poster's secret. */
export function listKnownWords(knowledge: Knowledge): Set<string> {
  const causes = [...knowledge.causes.values()];
  const patterns = [
    ...listSignals(knowledge).flatMap((signal) => ("line" in signal ? signal.line : [])),
    ...[...knowledge.evidence.values()].flatMap(({ lines, typed }) => [...lines, ...typed]),
  ];
  const texts = [
    LOG_WORDS,
    ...knowledge.subject.words,
    ...patterns.map(({ source }) => source),
    ...causes.flatMap(({ why, fix }) => [why.en, ...fix.map((step) => ("en" in step ? step.en : ""))]),
    ...[...knowledge.steps.values()].flat().flatMap((step) => [step.en, ...step.run]),
    ...[...knowledge.evidence.values()].flatMap(({ run }) => run.flatMap((variant) => variant.run)),
    ...causes.flatMap(({ examples }) => examples.map(({ post }) => post)),
  ].join(" ");
  const numbers = patterns.flatMap(({ words }) => words.filter((word) => /^\d{6,}$/.test(word)));
  return new Set([...(texts.toLowerCase().match(/[a-z][a-z0-9]*/g) ?? []), ...numbers]);
}
