import { z } from "zod";
import { commands, condition, id, textFields } from "./fields.ts";

export const step = z.strictObject({
  if: condition.optional(),
  ...textFields,
  run: commands.default([]).describe("Commands; left out of the reply when a placeholder has no value"),
  destroys: z.boolean().default(false).describe("Can lose data: gets a warning, and needs a confirmed cause"),
});

export const sharedStep = z.strictObject({ use: id.describe("A key of steps.yaml"), if: condition.optional() });

export type Step = z.output<typeof step>;
