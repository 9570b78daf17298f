import { type CaseRecord, isAbandoned } from "./record.ts";

/** `dismissed` is the stamp of the need that a moderator last dismissed. */
export type LoggedCase = CaseRecord & { topicId: number; dismissed: string | null };

/** The reasons for which a case is in the Inbox. */
export const NEED_KINDS = ["handover", "unsure", "wrong", "approval"] as const;
export type NeedKind = (typeof NEED_KINDS)[number];

/** The stamp changes when the case needs a person again, so that an earlier dismissal no longer hides it. */
type Need = { kind: NeedKind; stamp: string };

/** One section of the Inbox, or the cases that match every filter that is given. */
export type CaseFilter = { need: NeedKind } | { label?: string; delivery?: string; cause?: string };

/** `total` counts all the cases that match, and not only those in `cases`. */
export type CaseList = { cases: LoggedCase[]; total: number };

export type CauseCounts = { given: number; wrong: number };

/** "replies" counts the replies that the solved cases took. Every other outcome counts cases. */
export const CASE_RESULTS = ["answered", "solved", "handed-over", "wrong", "abandoned", "replies"] as const;
export type CaseResult = (typeof CASE_RESULTS)[number];

/** `week` is the Monday, in UTC, of the week in which the cases were opened. `cause` is empty where none was named. */
export type OutcomeCount = { cause: string; week: string; outcome: CaseResult; count: number };

/** The cases of all topics, for as long as their records are kept. */
export interface CaseLog {
  /** Newest first. */
  listCases(filter: CaseFilter, range: { offset: number; limit: number }): Promise<CaseList>;
  countByCause(): Promise<Map<string, CauseCounts>>;
  /** For the last twelve weeks. */
  countOutcomes(): Promise<OutcomeCount[]>;
  dismiss(topicId: number, caseId: number, stamp: string): Promise<void>;
}

/** Why a case needs a person, whether or not that has been dismissed. */
export function findNeed(supportCase: CaseRecord): Need | null {
  const { state, handover, attention, feedback, delivery, reply, evidence } = supportCase;
  if (state === "solved" || handover?.reason === "staff") return null;
  if (delivery === "dry-run" && reply) return { kind: "approval", stamp: `approval ${evidence}` };
  if (isStillWrong(supportCase)) return { kind: "wrong", stamp: `wrong ${feedback.length}` };
  if (state === "handed-over") return { kind: "handover", stamp: `handover ${handover?.at}` };
  return attention ? { kind: "unsure", stamp: `unsure ${evidence}` } : null;
}

/** Where a case stands, if that says more than its verdict. */
export function findStanding(supportCase: CaseRecord, now: number): string | null {
  const { state, attention, mode } = supportCase;
  if (state === "solved" || state === "handed-over") return state;
  if (attention) return "unsure";
  return mode !== "dry-run" && isAbandoned(supportCase, now) ? "abandoned" : null;
}

/** The labels by which a case can be found. A "gap" is a case that the knowledge had no right answer to. */
export function listLabels(supportCase: CaseRecord, now: number): string[] {
  const { verdict, cause, feedback } = supportCase;
  const isGap = isStillWrong(supportCase) || (verdict === "needs-evidence" && !cause);
  const labels = [verdict, findStanding(supportCase, now), feedback.length > 0 && "wrong", isGap && "gap"];
  return labels.filter((label) => typeof label === "string");
}

/** The cause that the case has or last had, then any that was marked wrong. */
export function listCauses(supportCase: CaseRecord): string[] {
  const { verdict, findings, cause } = supportCase;
  const given = (verdict === "diagnosed" && findings[0]?.id) || cause;
  return [...(given ? [given] : []), ...listWrongCauses(supportCase)];
}

/** The leading cause of each diagnosis that was marked wrong. */
export function listWrongCauses({ feedback }: CaseRecord): string[] {
  return [...new Set(feedback.flatMap(({ findings }) => findings.slice(0, 1)))];
}

/** Whether a diagnosis was marked wrong, and the bot has given no other since. */
function isStillWrong({ verdict, findings: [first], feedback }: CaseRecord): boolean {
  return feedback.some(({ findings }) => verdict !== "diagnosed" || findings.includes(first?.id ?? ""));
}
