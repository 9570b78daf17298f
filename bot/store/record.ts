import { z } from "zod";

/** Every later release must open these values, so a new field needs a default. */
export const RECORD_VERSION = 1;

export const modeSchema = z.enum(["reply", "whisper", "dry-run"]);

/** "none": there was nothing to write, or it had been written before. */
const deliverySchema = z.enum(["posted", "edited", "held", "dry-run", "waiting", "failed", "none"]);

const caseOutcomeSchema = z.object({
  /** The id of the post that opened the case. */
  case: z.number(),
  postNumber: z.number(),
  author: z.string(),
  /** A hash of the evidence read. */
  evidence: z.string(),
  revision: z.string(),
  verdict: z.string(),
  findings: z.array(z.object({ id: z.string(), confidence: z.string() })),
  requests: z.array(z.string()),
  /** What the bot said, or would have said. */
  reply: z.string().nullable(),
  /** The key of the new reply that was planned with this outcome, whether or not it went out. */
  planned: z.string().nullable().default(null),
  /** Each time someone called a diagnosis wrong. */
  feedback: z.array(z.object({ by: z.string(), note: z.string(), findings: z.array(z.string()), at: z.number() })),
});

export const caseRecordSchema = caseOutcomeSchema.extend({
  title: z.string(),
  mode: modeSchema,
  delivery: deliverySchema,
  at: z.number(),
});

export const outcomeSchema = z.object({
  at: z.number(),
  /** "gone": the topic is deleted, or out of the bot's sight. */
  status: z.enum(["done", "gone", "waiting", "failed"]),
  /** The planner's summary, or why the job waits or failed. */
  detail: z.string(),
  writes: z.array(z.object({ case: z.number().nullable(), delivery: deliverySchema, postId: z.number().nullable() })),
});

export const claimSchema = z.discriminatedUnion("state", [
  z.object({ state: z.literal("pending"), until: z.number(), token: z.string() }),
  z.object({ state: z.literal("posted"), postId: z.number() }),
  z.object({ state: z.literal("held") }),
]);

export type Mode = z.infer<typeof modeSchema>;
export type Delivery = z.infer<typeof deliverySchema>;
export type CaseOutcome = z.infer<typeof caseOutcomeSchema>;
export type CaseRecord = z.infer<typeof caseRecordSchema>;
export type Outcome = z.infer<typeof outcomeSchema>;
export type Claim = z.infer<typeof claimSchema>;

/** What the bot knows of a topic that the forum cannot show. It can be lost; the markers cannot. */
export type TopicRecord = {
  topicId: number;
  /** By the store's clock. */
  loadedAt: number;
  /** By claim key. A "posted" post that the thread lacks was deleted. */
  claims: Record<string, Claim>;
  cases: CaseRecord[];
  /** The id of a re-analysis that an operator asked for and that has not ended. */
  reanalysis: string | null;
  outcome: Outcome | null;
};
