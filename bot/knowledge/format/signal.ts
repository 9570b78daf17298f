import { z } from "zod";
import { condition, id, ids, oneOrMore, patterns, range, regexes, wholePatterns } from "./fields.ts";

export const table = z.enum(["pods", "services", "nodes", "pvc", "workloads"]);
export type TableKind = z.output<typeof table>;

/** The kind of command that printed a line. `shell` is anything else that a person typed. */
export const source = z.enum(["logs", "describe", "events", "get", "shell"]);
export type Source = z.output<typeof source>;

const count = z.number().int().positive();
const of = ids.optional().describe("Whose output it must be: roles from subject.yaml");

const compared = oneOrMore(z.string().regex(/^[a-z][a-z_]*$/, "use `pod`, or the name of a capture")).optional();

const comparisons = {
  same: compared.describe("`pod` or captures that must equal those of an earlier signal in the alternative"),
  different: compared.describe("`pod` or captures that must differ from those of an earlier signal"),
};

const lineOptions = {
  of,
  container: ids.optional().describe("Skip lines known to come from another container"),
  from: oneOrMore(source).optional().describe("Only the output of these kinds of command"),
  not_from: oneOrMore(source).optional().describe("Skip the output of these kinds of command"),
  after: patterns.optional().describe("The command that printed it must hold one of these"),
  commands: z.boolean().default(false).describe("Also look in the commands that the poster typed"),
  with: patterns.optional().describe("The line must also hold one of these"),
  except: patterns.optional().describe("Skip a line that holds one of these"),
  cleared_by: patterns.optional().describe("A later line of the same pod that cancels the match"),
  times: count.optional().describe("The least number of matching lines"),
  distinct: z.string().optional().describe("A captured name that must take at least two values"),
  pods: count.optional().describe("The least number of pods or outputs with a matching line"),
  ...comparisons,
};

const lineSignal = z.strictObject({
  line: patterns.describe("Text in a line; * is any run of characters"),
  ...lineOptions,
});
const regexSignal = z
  .strictObject({ regex: regexes.describe("An RE2 expression; add `with` to keep it fast"), ...lineOptions })
  .transform(({ regex, ...options }) => ({ line: regex, ...options }));

const clauseSignal = z
  .strictObject({
    clause: patterns.describe("Text in one of the reasons that a scheduler's message lists"),
    others: patterns.optional().describe("Every other reason in the message must hold one of these"),
    ...lineOptions,
  })
  .transform(({ clause, others, ...options }) => ({ line: clause, clause: { others }, ...options }));

const proseOptions = {
  with: patterns.optional().describe("The sentence must also hold one of these"),
  except: patterns.optional().describe("Skip a sentence that holds one of these"),
};

const saysSignal = z.strictObject({
  says: patterns.describe("Words in a clause of the poster's own prose, not negated"),
  of: ids.optional().describe("What the clause must be about: roles from subject.yaml"),
  in_title: z.boolean().optional().describe("The words must stand in the post's first line"),
  opens: z.boolean().optional().describe("The words must open their clause"),
  cleared_by: patterns.optional().describe("Later words in the same post that cancel the match"),
  ...proseOptions,
});

const reportsSignal = z.strictObject({
  reports: patterns.describe("Words in which the poster reports what they saw; a guess proves at most `possible`"),
  of: ids.optional().describe("What the poster must be talking about: roles from subject.yaml"),
  ...proseOptions,
});

const probability = z.number().min(0).max(1);

const classifiedSignal = z.strictObject({
  classified: id.describe("A set of example statements, by which the poster's prose is judged"),
  as: id.describe("A label of that set"),
  of: ids.optional().describe("The prose must name one of these roles, other than to say that it works"),
  at_least: probability.default(0).describe("Bounds on the label's probability; of several posts, the highest counts"),
  at_most: probability.default(1),
});

const statementSignal = z.strictObject({
  statement: oneOrMore(z.enum(["failing", "trouble", "solved", "other"])).describe(
    "What a post's words say, by words/",
  ),
  unmistakable: z.boolean().default(false).describe("They must say it beyond doubt"),
});

const rowSignal = z.strictObject({
  row: table.describe("A row of this kind of table"),
  of,
  name: wholePatterns.optional(),
  status: wholePatterns.optional(),
  except: wholePatterns.optional().describe("Skip a row whose name or status is one of these"),
  cell: wholePatterns.optional().describe("Any cell of the row"),
  node: wholePatterns.optional().describe("The node that the pod is on"),
  ready: oneOrMore(z.enum(["all", "some", "none"])).optional(),
  min_restarts: count.optional(),
  max_restarts: z.number().int().nonnegative().optional(),
  min_minutes: z.number().positive().optional().describe("Skip a row younger than this"),
  times: count.optional().describe("The least number of matching rows"),
  ...comparisons,
});

const missingSignal = z.strictObject({
  missing: table.describe("A complete listing of this kind lacks the row"),
  cell: wholePatterns.describe("The name, or another cell, that no row has"),
  beside: wholePatterns.describe("A name that the listing has, which shows that it is the right one"),
  whole_with: count.optional().describe("This many such names make even a partial listing count as complete"),
});

const versionSignal = z.strictObject({ version: id.describe("A key of versions.yaml"), range });
const distributionSignal = z.strictObject({ distribution: ids.describe("Ids or tags of distributions") });
const providedSignal = z.strictObject({ provided: ids.describe("Ids of evidence that the post holds") });
const anySignal = z.strictObject({ any: condition.describe("Holds when one of these alternatives does") });

export const signal = z.union([
  lineSignal,
  regexSignal,
  clauseSignal,
  saysSignal,
  reportsSignal,
  classifiedSignal,
  statementSignal,
  rowSignal,
  missingSignal,
  versionSignal,
  distributionSignal,
  providedSignal,
  anySignal,
]);

export type Signal = z.output<typeof signal>;
export type LineSignal = z.output<typeof lineSignal> & Partial<Pick<z.output<typeof clauseSignal>, "clause">>;
export type SaysSignal = z.output<typeof saysSignal>;
export type RowSignal = z.output<typeof rowSignal>;
export type MissingSignal = z.output<typeof missingSignal>;
