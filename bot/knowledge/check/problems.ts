import { distance } from "fastest-levenshtein";

export type FieldPath = readonly PropertyKey[];

export interface Problem {
  /** An error fails `knowledge check`, and keeps the knowledge from being used unless it `isMadeSafe`. */
  severity: "error" | "warning";
  /** What is dangerous is switched off or guarded, so the rest can be used. */
  isMadeSafe?: boolean;
  file: string;
  /** Null when the problem is with the file or folder as a whole. */
  line: number | null;
  path: FieldPath;
  /** What is wrong, and what to do about it. */
  message: string;
}

/** A problem within one entry, before its line has been looked up. */
export interface EntryProblem {
  path: FieldPath;
  message: string;
  /** The wrong word. If the field takes several lines, the line with this word is reported. */
  word?: string;
  severity?: Problem["severity"];
  isMadeSafe?: boolean;
}

export class KnowledgeError extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(`The knowledge base cannot be used:\n${problems.map(describeProblem).join("\n")}`);
    this.problems = problems;
  }
}

/** In the `file:line:` form that editors and CI logs turn into a link. */
export function describeProblem({ severity, file, line, path, message }: Problem): string {
  const field = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  return [line === null ? file : `${file}:${line}`, severity, field.replace(/^\./, ""), message]
    .filter(Boolean)
    .join(": ");
}

export function isError({ severity }: Problem): boolean {
  return severity === "error";
}

export function isFatal(problem: Problem): boolean {
  return isError(problem) && !problem.isMadeSafe;
}

export function sortProblems(problems: readonly Problem[]): Problem[] {
  return problems.toSorted((a, b) => (a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : a.file < b.file ? -1 : 1));
}

/** The known word that this one is probably a typo for. */
export function findNearest(word: string, known: Iterable<string>): string | undefined {
  const written = word.toLowerCase();
  const sorted = (text: string): string => [...text].sort().join("");
  const scored = [...known].map((candidate) => ({
    candidate,
    // Two swapped letters count as one edit.
    edits: distance(written, candidate) - Number(written !== candidate && sorted(written) === sorted(candidate)),
  }));
  // A letter is more often dropped than mistyped, so on a tie the longer word wins.
  const [nearest] = scored.sort((a, b) => a.edits - b.edits || b.candidate.length - a.candidate.length);
  return nearest && nearest.edits <= Math.round(word.length / 3) ? nearest.candidate : undefined;
}

const MAX_LISTED = 20;

/** What to write instead: the nearest known word, or all of them if they are few, or else `otherwise`. */
export function suggest(word: string, known: Iterable<string>, otherwise = "remove it"): string {
  const all = [...known];
  const nearest = findNearest(word, all);
  if (nearest) return `did you mean "${nearest}"?`;
  return all.length > 0 && all.length <= MAX_LISTED ? `use one of ${all.join(", ")}` : otherwise;
}
