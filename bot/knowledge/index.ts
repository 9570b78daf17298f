export type { EntryProblem, Problem } from "./check/problems.ts";
export { type Cause, OUTAGE } from "./format/cause.ts";
export type { Distribution } from "./format/distribution.ts";
export type { Evidence } from "./format/evidence.ts";
export { both, type Condition, inLanguage, type Language, type Term, type Text } from "./format/fields.ts";
export { type Knowledge, listSignals } from "./format/knowledge.ts";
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
export type { LineSignal, MissingSignal, RowSignal, SaysSignal, Signal, Source, TableKind } from "./format/signal.ts";
export type { Effect, Step } from "./format/step.ts";
export { isReadingCall, isWatched, OTHER_ROLE, type Subject } from "./format/subject.ts";
export { isInRange, type VersionRule } from "./format/version.ts";
export { withoutPunctuation } from "./format/words.ts";
export { BUNDLED_KNOWLEDGE_DIR, type Snapshot, takeSnapshot } from "./load/files.ts";
export { classify } from "./statements/classify.ts";
