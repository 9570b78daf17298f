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

const effect = z.enum(["look", "repair", "backup", "discard", "note"]);

export const step = z.strictObject({
  ...place,
  does: effect
    .optional()
    .describe("look: only reads. repair: loses no data. backup: copies data. discard: can lose data. note: no action"),
  ...textFields,
  set: oneOrMore(variable).default([]).describe("A shell variable for each value that only the poster knows"),
  on: z.enum(["node", "every-node"]).optional().describe("The commands run in a shell on a node"),
  run: commands.default([]).describe("Commands, printed as one block"),
  through: z
    .record(id, z.string().trim().min(1))
    .optional()
    .describe("The same change for each owner of the objects: the id of its shared steps, and their {value}"),
  destroys: z.boolean().optional().describe("The same as `does: discard`"),
});

export const sharedStep = z.strictObject({ use: id.describe("The id of shared steps"), ...place });

export type Effect = z.output<typeof effect>;
export type SharedStep = z.output<typeof sharedStep>;
/** A step as its file has it. Only the checks and the migration see this shape. */
export type WrittenStep = z.output<typeof step>;
export type Step = Omit<WrittenStep, "does" | "destroys"> & { does: Effect };
