import { z } from "zod";
import { currentCaseSchema } from "./record.ts";

/** What every release has stored of a case, as far as the migration needs it. */
const anyCaseSchema = z.looseObject({
  verdict: z.string(),
  findings: z.array(z.looseObject({ id: z.string() })),
  reply: z.string().nullable(),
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
  };
  return { ...added, ...stored, solved: solved && { fixedBy: null, countsForCause: true, ...solved } };
}
