export type { EntryProblem, Problem } from "./check/problems.ts";
export type { Cause } from "./format/cause.ts";
export type { Distribution } from "./format/distribution.ts";
export type { Evidence } from "./format/evidence.ts";
export type { Condition, Language, Term, Text } from "./format/fields.ts";
export type { Knowledge } from "./format/knowledge.ts";
export {
  escapeRegExp,
  fillPattern,
  type Match,
  matchAny,
  matchPattern,
  type Pattern,
  PLACEHOLDER,
  WORD,
} from "./format/pattern.ts";
export { isInRange } from "./format/range.ts";
export type { LineSignal, MissingSignal, RowSignal, SaysSignal, Signal, Source, TableKind } from "./format/signal.ts";
export type { Effect, Step } from "./format/step.ts";
export { effectOf, findChanging } from "./format/step-effects.ts";
export type { Subject } from "./format/subject.ts";
export { inLanguage, isWatched, listSignals, OTHER_ROLE, OUTAGE } from "./format/terms.ts";
export type { VersionRule } from "./format/version.ts";
export { BUNDLED_KNOWLEDGE_DIR, type Snapshot, takeSnapshot } from "./load/files.ts";
export { classify } from "./statements/classify.ts";
