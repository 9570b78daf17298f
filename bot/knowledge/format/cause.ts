import { z } from "zod";
import { condition, conditionalText, id, ids, oneOrMore, text, textFields } from "./fields.ts";
import { signal } from "./signal.ts";
import { type SharedStep, type Step, sharedStep, step } from "./step.ts";
import { question } from "./words.ts";

/** In `explains`, it stands for every symptom cause and for the failures of dependants. */
export const OUTAGE = "outage";

export const cause = z.strictObject({
  title: text.describe("The verdict, as a statement with no full stop"),
  why: text.describe("How this fault leads to what the poster sees"),
  layer: id.optional().describe("One of the layers in subject.yaml; at equal confidence the earlier layer wins"),
  symptom: z.boolean().default(false).describe("Part of an outage: gives way to any cause that explains `outage`"),
  stops_pod: z.boolean().default(false).describe("A pod with this fault cannot be Ready, so ready pods show it cured"),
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
  outline: text.optional().describe("The remedy in one sentence, said in place of steps that are held back"),
  fix: z.array(z.union([step, sharedStep])).min(1),
  check: oneOrMore(z.union([step, sharedStep])).describe(
    "How to see that the fix worked; the first that applies is used",
  ),
  questions: z.array(question).default([]).describe("What askers ask about this fix, and the answers"),
  lab: z.string().trim().min(1).optional().describe("Why the lab cannot inject this fault; only where it cannot"),
  sources: z.array(z.url()).default([]),
  examples: z
    .array(z.strictObject({ is: z.enum(["confirmed", "likely", "possible", "none"]), post: z.string().min(1) }))
    .default([])
    .describe("Posts with the confidence that they must get; `none` marks a near miss"),
});

export type WrittenCause = z.output<typeof cause>;
export type Cause = Omit<WrittenCause, "fix" | "check"> & Record<"fix" | "check", (Step | SharedStep)[]>;
