import { type CaseRecord, findStanding, listWrongCauses, type OutcomeCount } from "../../bot/store/index.ts";

const WEEKS = 12;
const DAY_MS = 86_400_000;
const WEEK_MS = 7 * DAY_MS;

export const OUTCOMES_TTL_MS = (WEEKS + 1) * WEEK_MS;

/** What one case adds to the outcomes. It is answered once its asker could see a reply. */
export function listOutcomes(supportCase: CaseRecord, now: number): OutcomeCount[] {
  const { published } = supportCase;
  const base = { cause: supportCase.cause ?? "", week: findWeek(supportCase), count: 1 };
  const outcomes = listWrongCauses(supportCase).map((cause): OutcomeCount => ({ ...base, cause, outcome: "wrong" }));
  if (published === 0) return outcomes;

  const standing = findStanding(supportCase, now);
  outcomes.push({ ...base, outcome: "answered" });
  if (standing && standing !== "unsure") outcomes.push({ ...base, outcome: standing });
  if (standing === "solved") outcomes.push({ ...base, outcome: "replies", count: published });
  return outcomes;
}

/** The week in which a case counts. */
function findWeek({ openedAt, at }: CaseRecord): string {
  return toMonday(openedAt ?? at);
}

export function listRecentWeeks(now: number): string[] {
  return Array.from({ length: WEEKS }, (_, ago) => toMonday(now - ago * WEEK_MS));
}

function toMonday(at: number): string {
  const daysSinceMonday = (new Date(at).getUTCDay() + 6) % 7;
  return new Date(at - daysSinceMonday * DAY_MS).toISOString().slice(0, 10);
}
