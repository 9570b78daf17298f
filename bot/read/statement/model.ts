import type { Clause, ModelReading, Reading, Statement } from "../types.ts";

/** Lets what a language model chose fill in the statement. Names and other details stay the built-in reader's. */
export function withModelReading(reading: Reading, modelReading: ModelReading, isFollowUp: boolean): Reading {
  return { ...reading, modelReading, statement: mergeStatement(reading, modelReading, isFollowUp) };
}

function mergeStatement(reading: Reading, { says, asks }: ModelReading, isFollowUp: boolean): Statement {
  const own = reading.statement;
  if (says === "unclear") return own;
  // If the two readers disagree about a plain report, a moderator decides.
  if (own.isUnmistakable && own.says === "failing") return { ...own, isUnmistakable: says === "failing" };
  if (own.isUnmistakable && own.says !== "other") return own;
  // An unmistakable "other" would mean that nothing fails, which only an opening can say.
  const isUnmistakable = !isFollowUp || says !== "other";
  return { ...own, says, asks, isUnmistakable, isByModel: true, clause: findAnchor(reading) };
}

/** A signal needs a line to hold on. The model's quote is not used, so that it cannot choose the pod that is meant. */
function findAnchor({ statement, clauses, blocks }: Reading): Clause | undefined {
  const line = blocks[0]?.lines[0];
  const whole = line && { start: 0, text: line.text, mentions: [] };
  return statement.clause ?? clauses[0] ?? (whole && { ...whole, sentence: { ...whole, line }, isQuestion: false });
}
