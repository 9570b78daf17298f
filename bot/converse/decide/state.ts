import type { CaseOutcome, CaseState, HandoverReason } from "../../store/index.ts";
import { findRejected } from "../assess/assessment.ts";
import type { TopicContext } from "../assess/reader.ts";
import type { Case } from "../history/cases.ts";
import { fingerprint } from "../history/moved-posts.ts";
import { sinceReopening } from "../history/replies.ts";
import { findOutcome } from "./decision.ts";
import { findHandover } from "./next-move.ts";
import { findMute, findStaffAnswer, findTopicSolution } from "./when-to-stay-silent.ts";

/** A case's outcome with its state as it now is. Others can change that while the case itself has no new post. */
export function describeCase(supportCase: Case, context: TopicContext): CaseOutcome {
  const outcome = findOutcome(supportCase, context);
  const { now } = context.settings;
  const opening = supportCase.posts.find(({ id }) => id === supportCase.id) ?? supportCase.posts[0];
  const replies = sinceReopening(supportCase.replies);
  const isCase = replies.length > 0 || outcome.verdict !== "unrelated";

  const by = findTopicSolution(supportCase, context, opening);
  const shown = outcome.solved?.by === "author" || outcome.solved?.by === "output" ? outcome.solved : null;
  const solved = isCase
    ? by
      ? { at: outcome.solved?.at ?? now, by, fixedBy: null, countsForCause: true }
      : shown
    : null;
  const mute = findMute(supportCase, context);
  const isWithStaff = findStaffAnswer(supportCase, context) !== undefined;
  const reason: HandoverReason | null =
    isWithStaff || mute === "staff" ? "staff" : mute ? "stopped" : findHandover(replies);
  // Thanks from staff after a solution hand nothing over.
  const handover =
    isCase && reason && (!solved || outcome.handover) ? { at: outcome.handover?.at ?? now, reason } : null;

  const rejected = findRejected(supportCase, context);
  const withdrawn = [...rejected.keys()];
  const given = supportCase.replies.findLast(({ marker }) => marker?.faults.length)?.marker?.faults[0];
  // A removed cause may be recorded without its id, and then only the marker shows whether it was rejected.
  const recorded = outcome.findings[0]?.id ?? "";
  const diagnosed = context.knowledge.causes.has(recorded) ? recorded : (given ?? recorded);
  const isWithdrawn = (rejected.get(diagnosed) ?? 0) >= (replies.at(-1)?.readTo ?? 1);
  const open = outcome.verdict === "diagnosed" && !isWithdrawn ? "diagnosed" : "waiting";
  const state: CaseState = solved ? "solved" : handover ? "handed-over" : isCase ? open : "none";
  const hasRestriction = mute !== null || withdrawn.length > 0 || outcome.restriction !== null;
  return {
    ...outcome,
    state,
    solved,
    handover,
    attention: isCase || by || isWithStaff ? null : outcome.attention,
    cause: given ?? outcome.cause,
    replies: supportCase.replies.length || outcome.replies,
    openedAt: opening?.createdAt ?? outcome.openedAt,
    activeAt: supportCase.posts.at(-1)?.createdAt ?? outcome.activeAt,
    restriction:
      opening && hasRestriction ? { fingerprint: fingerprint(opening), muted: mute !== null, withdrawn } : null,
  };
}
