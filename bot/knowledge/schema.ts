import { z } from "zod";
import { condition, id, ids, oneOrMore, patterns, range, text, textFields, wholePatterns } from "./schema-parts.ts";
import { signal, source, table } from "./signal-schema.ts";

const commands = oneOrMore(z.string().trim().min(1));
const conditionalText = z.strictObject({ if: condition, ...textFields });

const step = z.strictObject({
  if: condition.optional(),
  ...textFields,
  run: commands.default([]).describe("Commands; left out of the reply when a placeholder has no value"),
  destroys: z.boolean().default(false).describe("Can lose data: gets a warning, and needs a confirmed cause"),
});

const sharedStep = z.strictObject({ use: id.describe("A key of steps.yaml"), if: condition.optional() });

export const cause = z.strictObject({
  title: text.describe("The verdict, as a statement with no full stop"),
  why: text.describe("How this fault leads to what the poster sees"),
  layer: id.optional().describe("One of the layers in subject.yaml; at equal confidence the earlier layer wins"),
  symptom: z.boolean().default(false).describe("Part of an outage: gives way to any cause that explains `outage`"),
  signals: z.record(id, signal).default({}),
  confirmed: condition.default([]),
  likely: condition.default([]),
  possible: condition.default([]),
  never: condition.default([]).describe("Rules the cause out"),
  explains: ids.default([]).describe("Causes that follow from this one, or `outage`"),
  remarks: z.array(conditionalText).default([]).describe("Sentences that follow `why` when their `if` holds"),
  against: z.array(conditionalText).default([]).describe("Evidence that speaks against the cause"),
  ask: ids.default([]).describe("Evidence that would decide it, best first"),
  proof: z
    .strictObject({ from: id, ...textFields })
    .optional()
    .describe("What that evidence shows if this is the cause, as a clause that can follow 'if'"),
  fix: z.array(z.union([step, sharedStep])).min(1),
  check: oneOrMore(z.union([step, sharedStep])).describe(
    "How to see that the fix worked; the first that applies is used",
  ),
  sources: z.array(z.url()).default([]),
  examples: z
    .array(z.strictObject({ is: z.enum(["confirmed", "likely", "possible", "none"]), post: z.string().min(1) }))
    .default([])
    .describe("Posts with the confidence that they must get; `none` marks a near miss"),
});

const role = z.strictObject({
  watched: z.boolean().default(false).describe("Part of the program itself: the bot speaks when it fails"),
  dependant: z.boolean().default(false).describe("Fails as a symptom when the program is down"),
  pods: wholePatterns.default([]).describe("Names of its pods and workloads"),
  owns: wholePatterns.default([]).describe("Names of its other objects, such as claims"),
  except: wholePatterns.default([]),
  containers: ids.default([]),
  words: z.array(z.string().min(1)).default([]).describe("What people call it in prose"),
});

export const subject = z.strictObject({
  name: z.string().min(1),
  words: z.array(z.string().min(1).toLowerCase()).min(1).describe("A post with none of these is not read"),
  roles: z.record(id, role).describe("The first role that fits a name wins"),
  layers: ids.default([]),
  values: z
    .array(z.strictObject({ line: patterns, like: wholePatterns.optional() }))
    .default([])
    .describe("Patterns that capture names from a post; the first capture of a name wins"),
  secrets: patterns.default([]).describe("Where this program's passwords stand, as {secret}"),
  silent: condition.default([]).describe("Posts that get no reply, whatever else they hold"),
  ignore: patterns.default([]).describe("Lines that prove nothing, such as scripts and documentation"),
});

const evidence = z.strictObject({
  title: text,
  shows: text.describe("A few words on what it will show"),
  of: id.optional(),
  container: ids.optional(),
  refines: id.optional().describe("Evidence with the same command, which is asked for instead while the post lacks it"),
  from: source.optional().describe("Any output of this kind of command counts, for that role and container"),
  table: table.optional().describe("A row of this table counts"),
  rows_of: ids.optional().describe("Only a row of one of these roles counts"),
  column: z.literal("node").optional().describe("Only an unfiltered table with this column counts"),
  lines: patterns.default([]).describe("Lines by which it is known without its command"),
  anywhere: z.boolean().default(false).describe("Those lines count in prose and commands too"),
  typed: patterns.default([]).describe("Commands whose output it is"),
  run: z.array(z.strictObject({ if: condition.optional(), run: commands })).describe("The first that applies is used"),
});

const distribution = z.strictObject({
  if: condition.optional().describe("The first distribution that applies is used"),
  tags: ids.default([]),
  at_stake: text.optional().describe("What losing the data would mean, said with the first step that can"),
  values: z
    .record(z.string(), oneOrMore(z.string()))
    .default({})
    .describe("Defaults for what the post does not name; of a list, the first that can be filled"),
  find: z.record(z.string(), z.string()).default({}).describe("Commands that print a value that has no default"),
});

const state = z.strictObject({
  if: condition,
  ...textFields,
  ask: ids.default([]),
});

const version = z.strictObject({
  title: z.string().min(1),
  range: range.describe("Versions that exist; any other number is a decoy"),
  names: z.array(z.string().min(1).toLowerCase()).default([]).describe("What stands before the number"),
  lines: patterns.default([]).describe("A program's own report, with {version}"),
  under: patterns.default([]).describe("A line that opens a report whose `Version:` follows"),
  hints: patterns.default([]).describe("Weaker signs with {version}, such as image tags"),
  loosely: z
    .strictObject({ names: z.array(z.string().toLowerCase()), with: patterns, except: patterns.default([]) })
    .optional()
    .describe("Names that count only in a post that has `with` and lacks `except`"),
  run: z.string().optional().describe("The command that prints it"),
});

const template = z.strictObject({
  headings: z.array(z.string().min(1)).default([]),
  boilerplate: patterns.default([]).describe("Lines that the template itself holds"),
});

/** Each is a map from id to entry, in `NAME.yaml` or spread over `NAME/*.yaml`. */
export const sections = {
  signals: signal,
  steps: z.array(step),
  evidence,
  distributions: distribution,
  states: state,
  notes: conditionalText,
  versions: version,
  templates: template,
  phrases: text,
};

export type SectionName = keyof typeof sections;
export type Cause = z.output<typeof cause>;
export type Subject = z.output<typeof subject>;
export type Step = z.output<typeof step>;
export type Evidence = z.output<typeof evidence>;
export type Distribution = z.output<typeof distribution>;
export type VersionRule = z.output<typeof version>;

export type Knowledge = {
  /** A short hash of every file that was read. */
  readonly revision: string;
  readonly subject: Subject;
  readonly causes: ReadonlyMap<string, Cause>;
} & { readonly [Name in SectionName]: ReadonlyMap<string, z.output<(typeof sections)[Name]>> };
