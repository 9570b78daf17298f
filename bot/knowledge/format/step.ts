import { z } from "zod";
import { commands, condition, id, oneOrMore, textFields } from "./fields.ts";

const place = {
  if: condition.optional(),
  or: z.boolean().optional().describe("An alternative to the nearest step above that has no `or`"),
  otherwise: z.boolean().optional().describe("This step and those after it are for when the earlier ones did not help"),
};

const variable = z.strictObject({
  name: z.string().regex(/^[A-Z][A-Z_]*$/, "use capital letters and underscores"),
  ...textFields,
});

export const step = z.strictObject({
  ...place,
  does: z
    .enum(["look", "repair", "backup", "discard", "note"])
    .optional()
    .describe("look: only reads. repair: loses no data. backup: copies data. discard: can lose data. note: no action"),
  ...textFields,
  set: oneOrMore(variable).default([]).describe("A shell variable for each value that only the poster knows"),
  on: z.enum(["node", "every-node"]).optional().describe("The commands run in a shell on a node"),
  run: commands.default([]).describe("Commands, printed as one block"),
  destroys: z.boolean().default(false).describe("The same as `does: discard`"),
});

export const sharedStep = z.strictObject({ use: id.describe("The id of shared steps"), ...place });

export type Step = z.output<typeof step>;
