import type { CaseRecord } from "./record.ts";

/** `dismissed` is the stamp of the need that a moderator last dismissed. */
export type LoggedCase = CaseRecord & { topicId: number; dismissed: string | null };
export type EntryCounts = { given: number; wrong: number };

export const CASE_RESULTS = ["answered", "solved", "handed-over", "wrong", "abandoned", "replies"] as const;
export type CaseResult = (typeof CASE_RESULTS)[number];

/**
 * `week` is the Monday, in UTC, of the week in which the cases were opened. `cause` is empty where none was named.
 * "replies" counts the replies that the solved cases took; every other outcome counts cases.
 */
export type OutcomeCount = { cause: string; week: string; outcome: CaseResult; count: number };

/** What the bot has said lately, across topics. */
export interface CaseLog {
  /** Newest first. */
  listCases(): Promise<LoggedCase[]>;
  /** By cause. */
  countByEntry(): Promise<Map<string, EntryCounts>>;
  /** For the last twelve weeks. */
  countOutcomes(): Promise<OutcomeCount[]>;
  dismiss(topicId: number, caseId: number, stamp: string): Promise<void>;
}
