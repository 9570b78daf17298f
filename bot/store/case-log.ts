import { hashWrite } from "./approval.ts";
import { type BacklogList, isFromBacklog } from "./backlog.ts";
import { type CaseRecord, isAbandoned } from "./record.ts";

export type LoggedCase = CaseRecord & { topicId: number };

/** The reasons for which a case is in the Inbox, most urgent first. */
export const NEED_KINDS = [
  "quote-remains",
  "failed",
  "handover",
  "question",
  "unclear",
  "may-be-failing",
  "wrong",
  "approval",
] as const;
export type NeedKind = (typeof NEED_KINDS)[number];

/**
 * One row of the Inbox. `at` is when it arose. The stamp is new each time that a case needs a person for this reason,
 * so a dismissal, which names the stamp, hides nothing else.
 */
export type Need = { kind: NeedKind; at: number; stamp: string };

export type OldestNeed = Pick<Need, "kind" | "at">;

/** One section of the Inbox, or the cases that match every filter that is given. */
export type CaseFilter =
  { need: NeedKind } | { backlog: BacklogList } | { label?: string; delivery?: string; cause?: string };

/** `total` counts all the cases that match, and not only those in `cases`. */
export type CaseList = { cases: LoggedCase[]; total: number };

type Standing = "solved" | "solved-otherwise" | "handed-over" | "unsure" | "abandoned";

export type CauseCounts = { given: number; wrong: number };

/**
 * "replies" counts the replies that the solved cases took. Every other outcome counts cases.
 * "solved-otherwise": it was solved, but not by the fix for the cause that the bot gave.
 */
export const CASE_RESULTS = [
  "answered",
  "solved",
  "solved-otherwise",
  "handed-over",
  "wrong",
  "abandoned",
  "replies",
] as const;
export type CaseResult = (typeof CASE_RESULTS)[number];

/** `week` is the Monday, in UTC, of the week in which the cases were opened. `cause` is empty where none was named. */
export type OutcomeCount = { cause: string; week: string; outcome: CaseResult; count: number };

/** The cases of all topics, for as long as their records are kept. */
export interface CaseLog {
  /** Newest first, but for the backlog, which has an order of its own. */
  listCases(filter: CaseFilter, range: { offset: number; limit: number }): Promise<CaseList>;
  /** The oldest row of each section of the Inbox that has one. */
  listOldestNeeds(): Promise<OldestNeed[]>;
  countByCause(): Promise<Map<string, CauseCounts>>;
  /** For the last twelve weeks. */
  countOutcomes(): Promise<OutcomeCount[]>;
  dismiss(topicId: number, caseId: number, stamp: string): Promise<void>;
  /** Approves an answer of the backlog. False if its text no longer has these hashes. */
  approveOffer(topicId: number, caseId: number, hashes: string): Promise<boolean>;
}

/** Every reason for which a case needs a person, whether or not it has been dismissed. */
export function listNeeds(supportCase: CaseRecord): Need[] {
  const { state, solved, handover, attention, feedback, unsent, failure, closed } = supportCase;
  const needs: Need[] = [];
  const add = (kind: NeedKind, at: number, mark: string): void =>
    void needs.push({ kind, at, stamp: `${kind} ${mark}` });

  if (attention) add(attention.why, attention.at, `${attention.postNumber} ${attention.at}`);
  if (failure) add("failed", failure.at, String(failure.at));
  if (unsent && unsent.source !== "answer" && !isFromBacklog(supportCase) && !failure && !closed)
    add("approval", findPostTime(supportCase), unsent.writes.map(hashWrite).join().slice(0, 200));
  if (state === "handed-over" && handover && handover.reason !== "staff")
    add("handover", handover.at, `${handover.at} ${handover.reason}`);

  const markedAt = feedback.at(-1)?.at;
  const takenOverAt = handover?.reason === "staff" ? handover.at : -Infinity;
  const dealtWithAt = state === "solved" ? (solved?.at ?? Infinity) : takenOverAt;
  if (markedAt !== undefined && markedAt > dealtWithAt && isStillWrong(supportCase))
    add("wrong", markedAt, String(markedAt));
  return needs;
}

/** When the asker last posted. */
export function findPostTime({ activeAt, openedAt, at }: CaseRecord): number {
  return activeAt ?? openedAt ?? at;
}

/** Where a case stands, if that says more than its verdict. */
export function findStanding(supportCase: CaseRecord, now: number): Standing | null {
  const { state, solved, attention, published } = supportCase;
  if (state === "solved") return solved?.countsForCause === false ? "solved-otherwise" : state;
  if (state === "handed-over") return state;
  if (attention?.why === "may-be-failing") return "unsure";
  return published > 0 && isAbandoned(supportCase, now) ? "abandoned" : null;
}

/** What became of a case's latest reply, as a moderator is told. */
export function findReplyStatus({ delivery, whispered, unsent, failure }: CaseRecord): string {
  if (failure) return "failed";
  if (unsent && unsent.source !== "answer" && delivery !== "dry-run") return "unsent";
  return whispered && delivery === "posted" ? "whispered" : delivery;
}

/** The verdict, unless it is a diagnosis that has been withdrawn, by a command or in the asker's own words. */
export function findVerdict(supportCase: CaseRecord): string {
  const { verdict, state } = supportCase;
  return verdict === "diagnosed" && (state === "waiting" || isStillWrong(supportCase)) ? "needs-evidence" : verdict;
}

/** The labels by which a case can be found. A "gap" is a case that the knowledge had no right answer to. */
export function listLabels(supportCase: CaseRecord, now: number): string[] {
  const { verdict, cause, feedback } = supportCase;
  const standing = findStanding(supportCase, now);
  const isGap =
    isStillWrong(supportCase) || standing === "solved-otherwise" || (verdict === "needs-evidence" && !cause);
  const labels = [findVerdict(supportCase), standing, feedback.length > 0 && "wrong", isGap && "gap"];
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
