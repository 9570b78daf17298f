import { z } from "zod";
import { condition, ids, oneOrMore, text, wholePatterns } from "./fields.ts";

export const distribution = z.strictObject({
  if: condition.optional().describe("The first distribution that applies is used"),
  tags: ids.default([]),
  assumed: condition.optional().describe("Stands in for `if` when PODMEDIC_DISTRIBUTION names one of its tags"),
  own: z
    .strictObject({
      pods: wholePatterns.describe("The names that its pods can have"),
      beside: wholePatterns.default([]).describe("Its other pods, which share their namespace"),
      if: condition.default([]).describe("Other signs that the failing pods are its own"),
    })
    .optional()
    .describe("Tells its own pods from a namesake that merely runs on it"),
  at_stake: text.optional().describe("What losing the data would mean; said only if the post shows that it is its own"),
  values: z
    .record(z.string(), oneOrMore(z.string()))
    .default({})
    .describe("Defaults for what the post does not name; of a list, the first that can be filled"),
  find: z.record(z.string(), z.string()).default({}).describe("Commands that print a value that has no default"),
});

export type Distribution = z.output<typeof distribution>;
