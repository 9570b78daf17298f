import { createVoice, type Review, writeReview } from "../../reply/index.ts";
import type { TopicContext } from "../assess/reader.ts";
import { type Decision, newReply, withOutcome, withReplies } from "../decide/decision.ts";
import { draftReply } from "../decide/draft.ts";
import { listFaults } from "../decide/next-move.ts";
import { listRepliesSinceLastFix, markSuperseded, mayRewrite, reviseReplies } from "../decide/revise.ts";
import { repeatsMissingReply } from "../decide/when-to-stay-silent.ts";
import type { Case } from "../history/cases.ts";
import { shortHash } from "../history/hash.ts";
import type { Marker } from "../history/marker.ts";
import { isStanding } from "../history/replies.ts";

/** A request from the shell or the console gets its answer in the summary, not in a post. */
export function reanalyzeForOperator(supportCase: Case, isOneOfSeveral: boolean, context: TopicContext): Decision {
  const { knowledge, record } = context;
  const { review, ...decision } = reanalyzeCase(supportCase, String(record.reanalysis), context);
  const text = writeReview(review, createVoice("en", knowledge, context.formerTitles));
  return { ...decision, summary: isOneOfSeveral ? `Post ${supportCase.posts[0]?.number}: ${text}` : text };
}

/** Posts the answer that a moderator has approved in the console: to an unsure post, or one from a dry run. */
export function postApproved(supportCase: Case, context: TopicContext): Decision {
  const upTo = supportCase.posts.at(-1)?.id ?? 0;
  const since = supportCase.replies.findLast(isStanding)?.readTo ?? 0;
  const { assessment, draft } = draftReply(supportCase, { upTo, since, earlier: supportCase.replies }, context);
  const about = withOutcome(supportCase, assessment, context);
  if (!draft || supportCase.replies.some(({ readTo }) => readTo >= upTo))
    return { about, replies: [], summary: "There is no answer to post, or it has been posted." };
  const seen = supportCase.recorded?.reply;
  if (seen && shortHash(seen) !== shortHash(draft.text)) {
    const outcome = about.outcome && { ...about.outcome, reply: draft.text };
    return { about: { ...about, outcome }, replies: [], summary: "The answer has changed, so nothing is posted." };
  }
  // The usual key keeps a second click from posting a second time.
  const reply = newReply(
    { kind: "answer", post: upTo },
    { ...draft, marker: { ...draft.marker, approved: true } },
    false,
  );
  return { about, replies: [reply], summary: "The approved answer is posted." };
}

/** Runs today's knowledge over a case. `by` is the id of the post that asks for it, or of an operator's request. */
export function reanalyzeCase(given: Case, by: number | string, context: TopicContext): Decision & { review: Review } {
  const command = typeof by === "number" ? { post: by } : null;
  const upTo = given.posts.at(-1)?.id ?? 0;
  const said = given.replies.at(-1)?.marker;
  const before = said?.kind === "answer" ? listFaults(said) : null;
  // An earlier run may have done the work and then failed to answer the command.
  const isDone = given.replies.some(({ key, marker }) => marker?.command?.post === by || key === `asked-${upTo}-${by}`);

  const rewritable = given.replies.filter((reply) => mayRewrite(reply, context));
  const revised = reviseReplies(given, rewritable, context, command);
  const supportCase = withReplies(given, revised);
  const whisper = context.settings.mode === "whisper";
  const visible = supportCase.replies.findLast((reply) => isStanding(reply) && (whisper || !reply.whisper));
  const fresh = draftReply(
    supportCase,
    { upTo, since: visible?.readTo ?? 0, earlier: visible ? supportCase.replies : [] },
    context,
  );
  const isUpToDate = visible !== undefined && (visible.state === "planned" || mayRewrite(visible, context));
  const { assessment, draft, silence } =
    fresh.draft || isUpToDate ? fresh : draftReply(supportCase, { upTo, since: 0, earlier: [] }, context);
  const { diagnosis } = assessment;
  const refusal = draft && findReasonNotToRepeat(supportCase, draft.marker, Boolean(fresh.draft), context);

  const key = { kind: "asked" as const, post: upTo, by: String(by) };
  const isPosted = draft && !refusal && !isDone;
  const posted = isPosted ? [newReply(key, { ...draft, marker: { ...draft.marker, command } }, whisper)] : [];
  const earlier = listRepliesSinceLastFix(supportCase, assessment, context);
  const marked = draft || revised.length > 0 ? markSuperseded(earlier, diagnosis.findings, context) : [];
  const decision = {
    about: withOutcome(supportCase, assessment, context),
    replies: [...revised, ...posted, ...marked],
  };

  const change = { before, after: diagnosis.faults.map(({ id, confidence }) => ({ id, confidence })) };
  function describe(): Review {
    if (isPosted) return { result: "posted", ...change };
    if (revised.length > 0) return { result: silence === "no-failure" ? "retracted" : "updated", ...change };
    if (isDone) return { result: "updated", ...change, before: null };
    return { result: refusal || (silence && silence !== "no-news" ? silence : "unchanged"), ...change };
  }
  return { ...decision, review: describe() };
}

/** Even on command, the bot does not say again what a moderator has removed or rewritten. */
function findReasonNotToRepeat(
  supportCase: Case,
  marker: Marker,
  hasNews: boolean,
  context: TopicContext,
): Review["result"] | null {
  const last = supportCase.replies.at(-1);
  if (last?.state === "gone") return repeatsMissingReply(supportCase, marker, context) ? "removed" : null;
  if (!last || hasNews) return null;
  const isSame = last.marker
    ? JSON.stringify(listFaults(last.marker)) === JSON.stringify(listFaults(marker))
    : repeatsMissingReply(supportCase, marker, context);
  if (!isSame) return null;
  return last.state === "edited" ? "rewritten" : "unchanged";
}
