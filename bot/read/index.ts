export { oncePer } from "./once-per.ts";
export { isCommandFailure, readTypedCommand } from "./output/commands.ts";
export { findSchedulerClauses } from "./output/events.ts";
export { mayShareNamespace } from "./output/owners.ts";
export {
  isPodName,
  isProgramLine,
  isTableHeader,
  isValidName,
  PROMPT,
  startsRecord,
  workloadOf,
} from "./output/shapes.ts";
export { nearestMention } from "./prose/mentions.ts";
export { listPossibleNamespaces, readStatedNamespace } from "./prose/namespace.ts";
export { isClearlyProse, sentenceAround } from "./prose/sentences.ts";
export { type ReadOptions, read } from "./read.ts";
export * from "./secrets.ts";
export { clauseAround, sentencesOf } from "./statement/clauses.ts";
export { onlyKeepsOrder } from "./statement/staff.ts";
export { isCalledFine, isNamedInPassing, stanceAt, turnsToAnotherPod } from "./statement/stance.ts";
export { findWords, hasWords, isPhrase, isWords } from "./statement/words.ts";
export { blankForeignText, readLines } from "./text/markup.ts";
export type {
  Block,
  Clause,
  ClusterEvent,
  Found,
  Line,
  Meaning,
  Mention,
  ModelReading,
  Owner,
  Reading,
  Row,
  Sentence,
  Statement,
  Table,
} from "./types.ts";
export { findDependantLines, passesWordTest } from "./word-test.ts";
