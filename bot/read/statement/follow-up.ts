import type { Knowledge } from "../../knowledge/index.ts";
import type { Clause, Statement } from "../types.ts";
import { hasWords } from "./words.ts";

/** What the words of a post in a running case say. */
export function readFollowUp(clauses: readonly Clause[], knowledge: Knowledge): Statement {
  const solved = clauses.find(({ text, isQuestion }) => !isQuestion && hasWords("declared-solved", text, knowledge));
  if (solved) return { says: "solved", isUnmistakable: clauses.length === 1, clause: solved };
  const question = clauses.find(({ isQuestion }) => isQuestion);
  return { says: question ? "question" : "other", isUnmistakable: false, clause: question };
}
