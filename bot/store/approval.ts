// A moderator approves a text, not a topic. The console shows the writes that a plan left unsent, and sends back their
// hashes. The job plans again, and sends the writes only if each of them is among those hashes.
import { createHash } from "node:crypto";
import { z } from "zod";

/**
 * How the writes were planned: as any job would, as a re-analysis, as the answer to a post that may be a failure, or as
 * the answer to an old topic.
 */
const sourceSchema = z.enum(["posts", "reanalysis", "answer", "backlog"]);

/** What the writes were planned from, so that a moderator can be told what has changed since. */
const basisSchema = z.object({
  source: sourceSchema,
  /** A hash of the topic's posts. Empty when it is not known. */
  posts: z.string(),
  /** The knowledge's revision. Empty when it is not known. */
  revision: z.string(),
});

/** `edits` is the number of the post that gets this text, or null for a new post. */
const unsentWriteSchema = z.object({ edits: z.number().nullable(), whisper: z.boolean(), text: z.string() });

export const unsentSchema = basisSchema.extend({ writes: z.array(unsentWriteSchema) });

/** `case` is null in a bulk run, whose preview shows all of a topic's writes. */
export const approvalSchema = basisSchema.extend({ case: z.number().nullable(), hashes: z.array(z.string()) });

/**
 * Why an approval sent nothing. "topic", "knowledge", "both": these have changed, and so have the writes.
 * "differs": the writes differ for another reason, such as a new mode. "obsolete": there is nothing left to write.
 */
export const mismatchSchema = z.enum(["topic", "knowledge", "both", "differs", "unseen", "obsolete"]);

export type Source = z.infer<typeof sourceSchema>;
export type UnsentWrite = z.infer<typeof unsentWriteSchema>;
export type Unsent = z.infer<typeof unsentSchema>;
export type Approval = z.infer<typeof approvalSchema>;
export type Mismatch = z.infer<typeof mismatchSchema>;

/** To approve this sends nothing, and has the job record what it would write. */
export function nothingShown(source: Source): Unsent {
  return { source, posts: "", revision: "", writes: [] };
}

export function approve({ writes, ...basis }: Unsent, caseId: number | null): Approval {
  return { ...basis, case: caseId, hashes: writes.map(hashWrite) };
}

/** Null if the writes may be sent. Some of the approved ones may be missing, since an earlier try may have sent them. */
export function findMismatch(approval: Approval, planned: Unsent): Mismatch | null {
  if (planned.writes.length === 0) return "obsolete";
  if (planned.writes.every((write) => approval.hashes.includes(hashWrite(write)))) return null;
  const hasChanged = (field: "posts" | "revision"): boolean => ![planned[field], ""].includes(approval[field]);
  if (hasChanged("posts")) return hasChanged("revision") ? "both" : "topic";
  if (hasChanged("revision")) return "knowledge";
  return approval.hashes.length === 0 ? "unseen" : "differs";
}

export function hashWrite({ edits, whisper, text }: UnsentWrite): string {
  return createHash("sha256").update(`${edits} ${whisper} ${text}`).digest("hex").slice(0, 16);
}
