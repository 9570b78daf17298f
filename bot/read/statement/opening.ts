import type { Knowledge } from "../../knowledge/index.ts";
import type { Clause, Statement } from "../types.ts";

export function readOpening(clauses: readonly Clause[], knowledge: Knowledge): Statement {
  const clause = clauses.find(({ isQuestion }) => isQuestion && knowledge);
  return { says: clause ? "question" : "other", isUnmistakable: false, clause };
}
