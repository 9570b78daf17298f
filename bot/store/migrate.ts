import { z } from "zod";
import { currentCaseSchema } from "./record.ts";

/** What every release has stored of a case, as far as the migration needs it. */
const anyCaseSchema = z.looseObject({
  verdict: z.string(),
  findings: z.array(z.looseObject({ id: z.string() })),
  reply: z.string().nullable(),
  replies: z.number().optional(),
  mode: z.string(),
  delivery: z.string(),
  revision: z.string(),
  /** The earlier name of `restriction`. */
  carried: z.unknown().default(null),
  /** The forerunner of `attention`. */
  review: z.boolean().default(false),
  solved: z.looseObject({}).nullable().default(null),
});

/** Reads a case as any release stored it. The rest of the code sees only the current shape. */
export const caseRecordSchema = anyCaseSchema.transform((stored) => currentCaseSchema.parse(migrateCase(stored)));

function migrateCase(stored: z.infer<typeof anyCaseSchema>): object {
  const { verdict, findings, reply, carried, review, postNumber, at, solved } = stored;
  const isDiagnosed = verdict === "diagnosed";
  const undiagnosedState = verdict === "unrelated" ? "none" : "waiting";
  // Fields that an earlier release did not store. A stored value takes precedence.
  const added = {
    state: isDiagnosed ? "diagnosed" : undiagnosedState,
    cause: isDiagnosed ? (findings[0]?.id ?? null) : null,
    replies: reply === null ? 0 : 1,
    attention: review ? { why: "may-be-failing", postNumber, at } : null,
    planned: null,
    openedAt: null,
    activeAt: null,
    handover: null,
    restriction: carried,
    ...inferDelivery(stored),
  };
  return { ...added, ...stored, solved: solved && { fixedBy: null, countsForCause: true, ...solved } };
}

/** Earlier releases stored only what became of the last write, and counted the replies that were planned. */
function inferDelivery(stored: z.infer<typeof anyCaseSchema>): object {
  const { mode, delivery, reply, replies = reply === null ? 0 : 1, revision, review, at } = stored;
  const isSent = delivery === "posted" || delivery === "edited";
  const isDryRun = delivery === "dry-run" && reply !== null;
  const writes = isDryRun ? [{ edits: null, whisper: false, text: reply }] : [];
  return {
    published: mode === "whisper" ? 0 : Math.max(isSent ? replies : replies - 1, 0),
    whispered: mode === "whisper" && isSent,
    unsent: isDryRun || review ? { source: isDryRun ? "posts" : "answer", posts: "", revision, writes } : null,
    failure: delivery === "failed" ? { at, reason: "" } : null,
    closed: false,
  };
}
