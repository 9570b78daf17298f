import { type CaseRecord, isAbandoned, listWrongCauses, type OutcomeCount } from "../../bot/store/index.ts";

const WEEKS = 12;
const DAY_MS = 86_400_000;
const WEEK_MS = 7 * DAY_MS;

export const OUTCOMES_TTL_MS = (WEEKS + 1) * WEEK_MS;

/** What one case adds to the outcomes. A case that was counted before stays counted, whatever its last job delivered. */
export function listOutcomes(supportCase: CaseRecord, wasCounted: boolean, now: number): OutcomeCount[] {
  const { state, replies, mode, delivery } = supportCase;
  const wrongCauses = listWrongCauses(supportCase);
  if (replies === 0 && wrongCauses.length === 0) return [];
  const isUnpublished = delivery !== "posted" && (mode === "dry-run" || delivery === "failed");
  if (isUnpublished && !wasCounted) return [];

  const base = { cause: supportCase.cause ?? "", week: findWeek(supportCase), count: 1 };
  const outcomes: OutcomeCount[] = [{ ...base, outcome: "answered" }];
  if (state === "solved" || state === "handed-over") outcomes.push({ ...base, outcome: state });
  if (state === "solved") outcomes.push({ ...base, outcome: "replies", count: replies });
  if (isAbandoned(supportCase, now)) outcomes.push({ ...base, outcome: "abandoned" });
  for (const cause of wrongCauses) outcomes.push({ ...base, cause, outcome: "wrong" });
  return outcomes;
}

/** The week in which a case counts. */
export function findWeek({ openedAt, at }: CaseRecord): string {
  return toMonday(openedAt ?? at);
}

export function listRecentWeeks(now: number): string[] {
  return Array.from({ length: WEEKS }, (_, ago) => toMonday(now - ago * WEEK_MS));
}

function toMonday(at: number): string {
  const daysSinceMonday = (new Date(at).getUTCDay() + 6) % 7;
  return new Date(at - daysSinceMonday * DAY_MS).toISOString().slice(0, 10);
}
