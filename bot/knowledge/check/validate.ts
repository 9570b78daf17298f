import type { z } from "zod";
import { cause, type WrittenCause } from "../format/cause.ts";
import { compilePattern } from "../format/pattern.ts";
import { signal } from "../format/signal.ts";
import { isMapping } from "../load/entries.ts";
import { type EntryProblem, type FieldPath, findNearest, suggest } from "./problems.ts";

type Issue = z.core.$ZodIssue;

const MISSING = "this is missing; add it";
const EMPTY = "this is empty; fill it in";

const LISTS_OF_TEXTS = ["fix", "check", "against", "remarks"];

const SHAPES: Readonly<Record<string, string>> = {
  string: "a text",
  array: "a list",
  object: "keys with values",
  record: "keys with values",
  boolean: "true or false",
  number: "a number",
  int: "a whole number",
};

// Each schema runs only a few times, so compiling it would cost more than it saves.
const OPTIONS = { jitless: true, error: describeIssue };

/** Parses an entry. `data` is undefined if there are problems. */
export function validate(schema: z.ZodType, value: unknown): { data: unknown; problems: EntryProblem[] } {
  const { data, error } = schema.safeParse(value, OPTIONS);
  return { data, problems: error ? toProblems([], error.issues) : [] };
}

/** The fields of an invalid cause that do parse, so that the same run can check their ids and placeholders. */
export function parseValidFields(value: unknown): WrittenCause {
  const written = isMapping(value) ? value : {};
  const valid = Object.entries(cause.shape).map(([key, schema]: [string, z.ZodType]) => {
    const parse = (part: unknown): unknown => schema.safeParse(part, OPTIONS).data;
    const part = written[key];
    const fallback = LISTS_OF_TEXTS.includes(key) ? [] : parse(undefined);
    if (!Array.isArray(part) || !Array.isArray(fallback)) return [key, parse(part) ?? fallback];
    // An invalid step leaves an empty one behind, so that the others keep their places.
    return [key, part.flatMap((item) => parse([item]) ?? (LISTS_OF_TEXTS.includes(key) ? { run: [], set: [] } : []))];
  });
  const signals = Object.entries(isMapping(written.signals) ? written.signals : {}).map(([name, fields]) => [
    name,
    // An invalid signal gets a stand-in with the same captures, so that its uses are not reported as well.
    signal.safeParse(fields, OPTIONS).data ?? { line: [compilePattern(JSON.stringify(fields))] },
  ]);
  return { ...Object.fromEntries(valid), signals: Object.fromEntries(signals) };
}

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  // Zod drops the schema from a finished issue, so the allowed keys are passed on in the message.
  if (issue.code === "unrecognized_keys") return Object.keys((issue.inst as z.ZodObject).shape).join(" ");
  if (issue.input === undefined) return MISSING;
  switch (issue.code) {
    case "invalid_type": {
      const shape = SHAPES[issue.expected] ?? issue.expected;
      if (issue.input === null) return EMPTY;
      const wasMisread = issue.expected === "string" && !Array.isArray(issue.input);
      return wasMisread ? "YAML does not read this as a text; put it in quotes" : `write ${shape} here`;
    }
    case "invalid_value":
      return `"${String(issue.input)}" is not allowed; ${suggest(String(issue.input), issue.values.map(String))}`;
    case "too_small":
      return issue.origin === "number" ? "this number is too small; raise it" : EMPTY;
    case "invalid_key":
      return "use lower-case letters, digits and hyphens in this name";
    case "invalid_format":
      return issue.format === "url" ? "write a whole address, starting with https://" : undefined;
    default:
      return undefined;
  }
}

function toProblems(path: FieldPath, issues: readonly Issue[]): EntryProblem[] {
  const misspelt = issues.flatMap((issue) =>
    issue.code === "unrecognized_keys" ? findMeant(issue).map((key) => [...issue.path, key].join()) : [],
  );
  return issues.flatMap((issue): EntryProblem[] => {
    const at = [...path, ...issue.path];
    // A misspelt key is one mistake, not an unknown key and a missing one.
    if (misspelt.includes(issue.path.join()) && isAboutAbsence(issue)) return [];
    if (issue.code === "unrecognized_keys") {
      const known = issue.message.split(" ");
      return issue.keys.map((key) => ({ path: [...at, key], message: `unknown key "${key}"; ${suggest(key, known)}` }));
    }
    if (issue.code !== "invalid_union" || issue.errors.length === 0) return [{ path: at, message: issue.message }];
    // When a field takes a list or one item and the value is neither, the message about the item is more useful.
    const branches = issue.errors.every(isWrongShape) ? issue.errors.slice(-1) : issue.errors;
    const nearest = branches.reduce((best, branch) => (distanceFrom(branch) < distanceFrom(best) ? branch : best));
    return toProblems(at, nearest);
  });
}

function findMeant({ keys, message }: z.core.$ZodIssueUnrecognizedKeys): string[] {
  return keys.flatMap((key) => findNearest(key, message.split(" ")) ?? []);
}

function isAboutAbsence(issue: Issue): boolean {
  return issue.message === MISSING;
}

function isWrongShape(branch: readonly Issue[]): boolean {
  return branch.some((issue) => issue.code === "invalid_type" && issue.path.length === 0);
}

/** How far a value is from one branch of a union. The nearest branch is the one that its writer meant. */
function distanceFrom(branch: readonly Issue[]): number {
  if (isWrongShape(branch)) return 100;
  return branch.reduce((sum, issue) => {
    if (issue.code === "unrecognized_keys") return sum + 3 * issue.keys.length - 2 * findMeant(issue).length;
    if (issue.code === "invalid_union" && issue.path.length === 0)
      return sum + Math.min(...issue.errors.map(distanceFrom));
    return sum + (isAboutAbsence(issue) ? 2 : 0);
  }, 0);
}
