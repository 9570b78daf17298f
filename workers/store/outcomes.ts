import type { Redis } from "ioredis";
import { z } from "zod";
import { type CaseRecord, type CaseResult, isAbandoned, type OutcomeCount } from "../../bot/store/index.ts";

const WEEKS = 12;
const DAY_MS = 86_400_000;
const WEEK_MS = 7 * DAY_MS;

const summarySchema = z.object({
  cause: z.string().nullable().default(null),
  state: z.enum(["none", "waiting", "diagnosed", "solved", "handed-over"]).default("none"),
  replies: z.number().default(0),
  activeAt: z.number().nullable().default(null),
  at: z.number(),
  /** The causes that were marked wrong. */
  wrong: z.array(z.string()),
});

type Outcomes = {
  logOutcome(topicId: number, record: CaseRecord): Promise<void>;
  countOutcomes(now?: number): Promise<OutcomeCount[]>;
};

/**
 * Each week keeps a summary of its cases, and the counts are made when they are read.
 * So a job that runs twice counts once, and a case that is reopened no longer counts as solved.
 */
export function createOutcomes(redis: Redis, prefix: string): Outcomes {
  const keyOf = (week: string): string => `${prefix}:outcomes:v1:${week}`;

  return {
    async logOutcome(topicId, record) {
      const wrong = [...new Set(record.feedback.flatMap(({ findings }) => findings.slice(0, 1)))];
      if (!record.replies && wrong.length === 0) return;
      const [key, field] = [keyOf(weekOf(record.openedAt ?? record.at)), `${topicId}:${record.case}`];
      // An answer that nobody has seen has no outcome.
      const isUnseen = record.delivery !== "posted" && (record.mode === "dry-run" || record.delivery === "failed");
      if (isUnseen && !(await redis.hexists(key, field))) return;
      const summary = JSON.stringify(summarySchema.parse({ ...record, wrong }));
      await Promise.all([redis.hset(key, field, summary), redis.pexpire(key, (WEEKS + 1) * WEEK_MS)]);
    },

    async countOutcomes(now = Date.now()) {
      const weeks = Array.from({ length: WEEKS }, (_, ago) => weekOf(now - ago * WEEK_MS));
      return (
        await Promise.all(weeks.map(async (week) => countWeek(week, await redis.hvals(keyOf(week)), now)))
      ).flat();
    },
  };
}

function countWeek(week: string, summaries: readonly string[], now: number): OutcomeCount[] {
  const counts = new Map<string, OutcomeCount>();
  function add(cause: string, outcome: CaseResult, more = 1): void {
    const key = `${cause} ${outcome}`;
    counts.set(key, { cause, week, outcome, count: (counts.get(key)?.count ?? 0) + more });
  }
  for (const stored of summaries) {
    const summary = summarySchema.parse(JSON.parse(stored));
    const { state, replies, wrong } = summary;
    const cause = summary.cause ?? "";
    add(cause, "answered");
    if (state === "solved" || state === "handed-over") add(cause, state);
    if (state === "solved") add(cause, "replies", replies);
    if (isAbandoned(summary, now)) add(cause, "abandoned");
    for (const id of wrong) add(id, "wrong");
  }
  return [...counts.values()];
}

function weekOf(at: number): string {
  const daysSinceMonday = (new Date(at).getUTCDay() + 6) % 7;
  return new Date(at - daysSinceMonday * DAY_MS).toISOString().slice(0, 10);
}
