import { z } from "zod";
import { mismatchSchema, type UnsentWrite } from "./approval.ts";

/**
 * "changed": the forum was written to, or in a preview would be. "recorded": only the bot's own record was.
 * "held": a reply awaits the forum's approval. "outdated": the text is no longer the previewed one, and was not sent.
 */
export const BATCH_STATUSES = ["changed", "recorded", "held", "outdated", "gone", "unchanged", "failed"] as const;

export const batchResultSchema = z.object({
  topicId: z.number(),
  status: z.enum(BATCH_STATUSES),
  /** What was done or would be, or why it failed. It holds no text from the posts. */
  detail: z.string(),
  /** The cause that each of the topic's cases is diagnosed with. */
  before: z.array(z.string()),
  after: z.array(z.string()),
  mismatch: mismatchSchema.optional(),
});

export type BatchResult = z.infer<typeof batchResultSchema>;

/** A re-analysis of many topics. It has ended when `results` has `total` entries. */
export type Batch = { id: string; cause: string | null; preview: boolean; total: number; results: BatchResult[] };

export interface Reanalyzer {
  /** Starts on the topics with an open case, or with one that found `cause`. Returns the batch's id at once. */
  start(selection: { cause: string | null }, options: { preview: boolean }): Promise<string>;
  /** Makes the changes that a preview found, each only if its text is still the same. Returns the new batch's id. */
  run(preview: Batch): Promise<string>;
  /** The progress so far, from any process. Null for an unknown or expired id. */
  read(id: string): Promise<Batch | null>;
  /** At each look, the results that are new since the last. It ends with the batch. */
  follow(id: string): AsyncGenerator<BatchResult[]>;
  /** A topic's title, with the writes that a preview found or that a run left unsent. */
  readTexts(batch: Batch, topicId: number): Promise<{ title: string; writes: UnsentWrite[] }>;
}

/** Whether a preview found something to do in a topic. */
export function wouldChange({ status }: BatchResult): boolean {
  return status === "changed" || status === "recorded";
}
