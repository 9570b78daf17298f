// The backlog is the old topics that have an answer ready. They are no needs, so they stay out of the way of today's
// rows, and nobody is alerted of how long they wait. A moderator's decision is a stamp on the case, like a dismissal.
import { hashWrite } from "./approval.ts";
import type { CaseRecord } from "./record.ts";

/** "offered": it waits for a moderator. "approved": it waits for its turn within the hourly limit. */
export type BacklogList = "offered" | "approved";

/** It names no text, so a dismissed topic stays dismissed when its answer changes. */
export const BACKLOG_DISMISSAL = "backlog";

const CONFIDENCES = ["likely", "confirmed"];
/** More than any time in milliseconds. */
const RANK_STEP = 1e13;

export function isFromBacklog({ unsent }: Pick<CaseRecord, "unsent">): boolean {
  return unsent?.source === "backlog";
}

/** It names the text, so a topic whose answer changes is offered again. `hashes` are joined by commas. */
export function stampApproval(hashes: string, at: number): string {
  return `approved ${hashes} ${at}`;
}

/** For a case's stamps, one to a line. A moderator may have called an answer off after it was exported. */
export function withoutApprovals(stamps: string): string {
  return stamps.replaceAll(/\napproved .*/g, "");
}

/** The list that a case is in, if any. The highest score comes first: the surest offer, and the oldest approval. */
export function findBacklogPlace(
  supportCase: CaseRecord,
  stamps: readonly string[],
): { list: BacklogList; score: number } | null {
  const { unsent, failure } = supportCase;
  if (!isFromBacklog(supportCase) || failure) return null;
  const approval = `approved ${unsent?.writes.map(hashWrite).join()} `;
  const decision = stamps.findLast((stamp) => stamp === BACKLOG_DISMISSAL || stamp.startsWith(approval));
  if (decision === undefined) return { list: "offered", score: rankOffer(supportCase) };
  return decision === BACKLOG_DISMISSAL ? null : { list: "approved", score: -Number(decision.slice(approval.length)) };
}

/** A confirmed cause ranks above a likely one, and that above a request for output. Of equals, the newer ranks higher. */
export function rankOffer({ verdict, findings: [first], openedAt }: CaseRecord): number {
  const sureness = verdict === "diagnosed" ? CONFIDENCES.indexOf(first?.confidence ?? "") + 1 : 0;
  return sureness * RANK_STEP + (openedAt ?? 0);
}
