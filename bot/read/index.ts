export { isCommandFailure } from "./output/commands.ts";
export { isProgramLine, isTableHeader, isValidName, workloadOf } from "./output/shapes.ts";
export { clauseAround, sentenceAround, stanceAt } from "./prose/sentences.ts";
export { isInRange } from "./prose/versions.ts";
export { read } from "./read.ts";
export { findSecrets } from "./secrets.ts";
export { blankForeignText, readLines } from "./text/markup.ts";
export type { Block, Found, Line, Mention, Owner, Reading, Row, Table } from "./types.ts";
export { passesWordTest } from "./word-test.ts";
