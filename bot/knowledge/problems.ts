import type { z } from "zod";

export type FieldPath = readonly PropertyKey[];

export interface Problem {
  file: string;
  path: FieldPath;
  message: string;
}

export class KnowledgeError extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(`The knowledge base cannot be used:\n${problems.map(describeProblem).join("\n")}`);
    this.problems = problems;
  }
}

function describeProblem({ file, path, message }: Problem): string {
  return `${file}: ${path.length > 0 ? `${path.join(".")}: ` : ""}${message}`;
}

/** Flattens zod's issues. Of a union's branches it reports the one that the entry comes closest to. */
export function toProblems(file: string, path: FieldPath, issues: readonly z.core.$ZodIssue[]): Problem[] {
  return issues.flatMap((issue) => {
    const at = [...path, ...issue.path];
    if (issue.code !== "invalid_union" || issue.errors.length === 0)
      return [{ file, path: at, message: issue.message }];
    const closest = issue.errors.reduce((best, branch) => (distance(branch) < distance(best) ? branch : best));
    return toProblems(file, at, closest);
  });
}

function distance(issues: readonly z.core.$ZodIssue[]): number {
  return issues.reduce((sum, issue) => {
    if (issue.code === "invalid_type" && issue.path.length === 0) return sum + 100;
    return sum + (issue.code === "unrecognized_keys" ? 2 * issue.keys.length : 1);
  }, 0);
}
