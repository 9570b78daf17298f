import type { CaseRecord } from "./record.ts";

export type LoggedCase = CaseRecord & { topicId: number };
export type EntryCounts = { given: number; wrong: number };

/** What the bot has said lately, across topics. */
export interface CaseLog {
  /** Newest first. */
  listCases(): Promise<LoggedCase[]>;
  /** By cause. */
  countByEntry(): Promise<Map<string, EntryCounts>>;
}
