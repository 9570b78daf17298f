import { z } from "zod";
import { QUIET_MS } from "../forum/index.ts";
import type { ModelReading } from "../read/index.ts";
import { type Approval, mismatchSchema, unsentSchema } from "./approval.ts";

/** Raise it when an earlier release would misread a record. `migrate.ts` opens what earlier releases stored. */
export const RECORD_VERSION = 1;

export const modeSchema = z.enum(["reply", "whisper", "dry-run"]);

/** Starts an id that is known only by its hash in a marker, because the knowledge has lost it. */
export const HASHED_ID_PREFIX = "?";

/** A hash means nothing to a reader, so all such causes go by one name. */
const causeIdSchema = z.string().transform((id) => (id.startsWith(HASHED_ID_PREFIX) ? "removed-cause" : id));

/** "none": there was nothing to write, or it had been written before. */
const deliverySchema = z.enum(["posted", "edited", "held", "dry-run", "waiting", "failed", "none"]);

const caseStateSchema = z.enum(["none", "waiting", "diagnosed", "solved", "handed-over"]);

/** "stuck": the bot has nothing more to try. "stopped": the author muted it. "staff": a moderator took the case. */
const handoverReasonSchema = z.enum(["asked", "stuck", "no-access", "stopped", "staff"]);

/**
 * The newest post of a case that a moderator must see. "may-be-failing": it may report a failure, and the bot wrote
 * nothing. "unclear", "question": the bot cannot tell what the asker means, or has no answer. "quote-remains": a post
 * of the bot's quotes text that its author has removed, and the forum does not let the bot edit it.
 */
const attentionSchema = z.object({
  why: z.enum(["may-be-failing", "unclear", "question", "quote-remains"]),
  postNumber: z.number(),
  at: z.number(),
});

const solvedSchema = z.object({
  at: z.number(),
  by: z.enum(["author", "output", "accepted", "title"]),
  /** The asker's own words on what fixed it, masked. */
  fixedBy: z.string().nullable(),
  /** False when the asker says that something else fixed it, or the diagnosis was withdrawn. */
  countsForCause: z.boolean(),
});

/**
 * What the bot has been told not to do in a case: speak at all, or name certain causes again.
 * It is stored under a fingerprint of the opening post, so it still holds when that post is moved to another topic.
 */
export const restrictionSchema = z.object({
  fingerprint: z.string(),
  muted: z.boolean(),
  withdrawn: z.array(z.string()),
});

const modelReadingSchema: z.ZodType<ModelReading> = z.object({
  says: z.custom<ModelReading["says"]>((value) => typeof value === "string"),
  asks: z.string().optional(),
  causes: z.array(z.object({ id: z.string(), confidence: z.enum(["likely", "possible"]), line: z.number() })),
});

/** What a language model made of the post with this hash. `reading` is null if it gave none, and is not asked again. */
export const keptReadingSchema = z.object({ hash: z.string(), reading: modelReadingSchema.nullable() });

const caseOutcomeSchema = z.object({
  /** The id of the post that opened the case. */
  case: z.number(),
  postNumber: z.number(),
  author: z.string(),
  /** A hash of the evidence read. */
  evidence: z.string(),
  revision: z.string(),
  verdict: z.string(),
  findings: z.array(z.object({ id: causeIdSchema, confidence: z.string() })),
  requests: z.array(z.string()),
  /** What the bot said, or would have said. */
  reply: z.string().nullable(),
  /** The key of the new reply that was planned with this outcome, whether or not it went out. */
  planned: z.string().nullable(),
  /** Each time someone called a diagnosis wrong. */
  feedback: z.array(z.object({ by: z.string(), note: z.string(), findings: z.array(causeIdSchema), at: z.number() })),
  state: caseStateSchema,
  attention: attentionSchema.nullable(),
  /** The cause last given. It stays when the case is solved or handed over, or the diagnosis is withdrawn. */
  cause: causeIdSchema.nullable(),
  /** Answers to commands do not count. */
  replies: z.number(),
  openedAt: z.number().nullable(),
  /** When the author last posted. */
  activeAt: z.number().nullable(),
  solved: solvedSchema.nullable(),
  handover: z.object({ at: z.number(), reason: handoverReasonSchema }).nullable(),
  restriction: restrictionSchema.nullable(),
  /** The last post that a language model read. */
  model: z.object({ postNumber: z.number(), reading: modelReadingSchema }).optional(),
});

export const currentCaseSchema = caseOutcomeSchema.extend({
  title: z.string(),
  mode: modeSchema,
  delivery: deliverySchema,
  at: z.number(),
  /** How many replies the asker could see. */
  published: z.number(),
  /** Whether the latest reply is a whisper. */
  whispered: z.boolean(),
  /** Writes that were planned and not sent, for a moderator to approve. */
  unsent: unsentSchema.nullable(),
  /** Why a write failed for good. */
  failure: z.object({ at: z.number(), reason: z.string() }).nullable(),
  /** The topic is closed or archived. */
  closed: z.boolean(),
  /** The asker's posts, masked and shortened, for as long as the case needs a moderator. */
  posts: z.array(z.object({ number: z.number(), text: z.string() })).optional(),
});

export const outcomeSchema = z.object({
  at: z.number(),
  /** "gone": the topic is deleted, or out of the bot's sight. */
  status: z.enum(["done", "gone", "waiting", "failed"]),
  /** The planner's summary, or why the job waits or failed. */
  detail: z.string(),
  writes: z.array(
    z.object({
      case: z.number().nullable(),
      delivery: deliverySchema,
      postId: z.number().nullable(),
      whisper: z.boolean().optional(),
    }),
  ),
  /** Why the approval that the job took up sent nothing. */
  mismatch: mismatchSchema.optional(),
});

export const claimSchema = z.discriminatedUnion("state", [
  z.object({ state: z.literal("pending"), until: z.number(), token: z.string() }),
  z.object({ state: z.literal("posted"), postId: z.number() }),
  z.object({ state: z.literal("held") }),
]);

export type Mode = z.infer<typeof modeSchema>;
export type Delivery = z.infer<typeof deliverySchema>;
export type CaseState = z.infer<typeof caseStateSchema>;
export type HandoverReason = z.infer<typeof handoverReasonSchema>;
export type Attention = z.infer<typeof attentionSchema>;
export type Restriction = z.infer<typeof restrictionSchema>;
export type CaseOutcome = z.infer<typeof caseOutcomeSchema>;
export type CaseRecord = z.infer<typeof currentCaseSchema>;
export type Outcome = z.infer<typeof outcomeSchema>;
export type KeptReading = z.infer<typeof keptReadingSchema>;
export type Claim = z.infer<typeof claimSchema>;

/** What the bot knows of a topic that the forum cannot show. If it is lost, the markers in its replies still prevent doubles. */
export type TopicRecord = {
  topicId: number;
  /** By Redis's clock, like the end of a claim. */
  loadedAt: number;
  /** By the key in the reply's marker. If a claim is "posted" and the thread lacks its post, that was deleted. */
  claims: Record<string, Claim>;
  cases: CaseRecord[];
  /** By the number of their post. */
  readings?: Record<number, KeptReading>;
  /** The id of a re-analysis that an operator asked for and that has not ended. */
  reanalysis: string | null;
  /** What moderators have approved and no job has yet dealt with. */
  approvals?: (Approval & { id: string })[];
  /** Never stored: it asks the planner for the answer to the case with this id, although that may be no failure. */
  approved?: number | null;
  /** Never stored: it asks the planner to answer the opener, however long ago they asked, if nobody else has. */
  isBacklog?: boolean;
  /** What other topics have recorded of posts that are now in this one. */
  restrictions?: Restriction[];
  outcome: Outcome | null;
};

/** Whether a case is still open although its author has long been quiet. */
export function isAbandoned(
  { state, activeAt, at }: Pick<CaseRecord, "state" | "activeAt" | "at">,
  now: number,
): boolean {
  return (state === "waiting" || state === "diagnosed") && now - (activeAt ?? at) > QUIET_MS;
}
