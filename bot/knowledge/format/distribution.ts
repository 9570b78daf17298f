import { z } from "zod";
import { condition, ids, oneOrMore, text } from "./fields.ts";

export const distribution = z.strictObject({
  if: condition.optional().describe("The first distribution that applies is used"),
  tags: ids.default([]),
  at_stake: text.optional().describe("What losing the data would mean, said with the first step that can"),
  values: z
    .record(z.string(), oneOrMore(z.string()))
    .default({})
    .describe("Defaults for what the post does not name; of a list, the first that can be filled"),
  find: z.record(z.string(), z.string()).default({}).describe("Commands that print a value that has no default"),
});

export type Distribution = z.output<typeof distribution>;
