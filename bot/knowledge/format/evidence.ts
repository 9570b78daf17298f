import { z } from "zod";
import { commands, condition, id, ids, patterns, text } from "./fields.ts";
import { source, table } from "./signal.ts";

const variant = z.strictObject({
  if: condition.optional(),
  creates_pod: z.boolean().default(false).describe("The commands start a pod; all others must only read"),
  run: commands,
});

const search = z.strictObject({
  if: condition.optional(),
  also: ids.default([]).describe("Other evidence that these commands print; they are skipped when the post has any"),
  shows: text.optional().describe("In place of the evidence's own, for commands that show more"),
  run: commands,
});

export const evidence = z.strictObject({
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
  sections: z.array(z.string().min(1)).default([]).describe("Headings of templates' sections that should hold it"),
  never: condition.default([]).describe("When it cannot exist yet, such as the log of a pod that has not started"),
  run: z.array(variant).describe("The first that applies is used"),
  search: z.array(search).default([]).describe("Commands that find their own pods, for a post that names none"),
});

export type Evidence = z.output<typeof evidence>;
