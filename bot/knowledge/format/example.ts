import { z } from "zod";
import { id } from "./fields.ts";

/** A post with the result that it must get. Only `knowledge check` runs it, so a failing one never stops the bot. */
export const example = z
  .strictObject({
    is: id.optional().describe("The cause that the reply must give first"),
    silent: z.literal(true).optional().describe("The post must get no reply"),
    post: z.string().min(1),
  })
  .refine(({ is, silent }) => !is !== !silent, "write either `is` with a cause's id, or `silent: true`");
