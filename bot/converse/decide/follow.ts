import { type Post, QUIET_MS } from "../../forum/index.ts";
import { assess } from "../assess/assessment.ts";
import { findOpening } from "../assess/opening.ts";
import { holdsOutput } from "../assess/output.ts";
import type { TopicContext } from "../assess/reader.ts";
import { type Case, findSeen, findSettled, findStale, hasChanged, hashUpTo } from "../history/cases.ts";
import { type Key, parseKey } from "../history/keys.ts";
import type { Topic } from "../history/topic.ts";
import { type Decision, inSequence, newReply, type WantedReply, withOutcome, withReplies } from "./decision.ts";
import { draftReply, type Silence } from "./draft.ts";
import { hasLostPost, listRepliesSinceLastFix, markSuperseded, retractReply, reviseReplies } from "./revise.ts";
import { findReasonToHoldBack, findReasonToKeepQuiet } from "./when-to-stay-silent.ts";

const SILENCES: Record<Silence, string> = {
  "no-failure": "The posts show no failure.",
  "no-news": "The new posts call for no reply.",
  recovered: "The pods are ready again.",
  solved: "The author says that it is solved.",
  rejected: "The diagnosis was called wrong.",
};

/** What a case needs when nobody has given a command. */
export function followCase(supportCase: Case, context: TopicContext): Decision {
  const early = findReasonToKeepQuiet(supportCase, context);
  const opening = early === null && hasChanged(supportCase) ? findOpening(supportCase, context) : undefined;
  const reason = early ?? findReasonToKeepQuiet(supportCase, context, opening);
  if (reason !== null) return keepQuiet(supportCase, reason, context);
  if (!hasChanged(supportCase))
    return { about: supportCase, replies: retrySuperseding(supportCase, context), summary: "Nothing is new." };
  if (supportCase.replies.length > 0) return answer(supportCase, context);
  return opening
    ? answer({ ...supportCase, id: supportCase.recorded ? supportCase.id : opening.id }, context)
    : passOver(supportCase, context);
}

function answer(given: Case, context: TopicContext): Decision {
  const since = Math.max(findSeen(given), findLastOld(given, context));
  const upTo = (given.posts.at(-1) as Post).id;
  const revised = reviseReplies(given, findStale(given), context);
  const supportCase = withReplies(given, revised);
  const { assessment, draft, silence } = draftReply(
    supportCase,
    { upTo, since, earlier: supportCase.replies },
    context,
  );
  const refusal = draft ? findReasonToHoldBack(supportCase, draft, context) : SILENCES[silence as Silence];
  const whisper = context.settings.mode === "whisper";
  const posted = draft && refusal === null ? [newReply(chooseKey(supportCase, upTo, context), draft, whisper)] : [];
  const mayMark = (draft || revised.length > 0) && !assessment.solution;
  const marked = mayMark
    ? markSuperseded(listRepliesSinceLastFix(supportCase, assessment, context), assessment.diagnosis.findings, context)
    : [];

  const reply = supportCase.replies.length > 0 ? "The new posts get a reply." : "The case gets an answer.";
  const answered = draft?.marker.handover ? "The case is handed over." : reply;
  return {
    about: withOutcome(supportCase, assessment, context),
    replies: [...revised, ...inSequence([...posted, ...marked])],
    summary: refusal === null ? answered : revised.length > 0 ? "A reply follows its edited post." : refusal,
  };
}

/** Even a silent bot stops quoting a deleted post. */
function keepQuiet(supportCase: Case, reason: string, context: TopicContext): Decision {
  const replies = findStale(supportCase).flatMap((reply) =>
    hasLostPost(supportCase, reply) ? retractReply(supportCase, reply, context) : [],
  );
  if (replies.length === 0) return { about: supportCase, replies, summary: reason };
  // The case counts as not handled, so that the reply comes back if the post does.
  const about = supportCase.recorded
    ? { ...supportCase, outcome: { ...supportCase.recorded, evidence: "" } }
    : supportCase;
  return { about, replies, summary: "A reply to a deleted post is retracted." };
}

/** Output that opens no case is recorded, so that later knowledge does not answer it unasked. */
function passOver(supportCase: Case, context: TopicContext): Decision {
  const hasOutput = holdsOutput(context.reader.fit(supportCase.posts).flatMap(context.reader.read));
  const about = hasOutput ? withOutcome(supportCase, assess(supportCase, 0, context), context) : supportCase;
  return { about, replies: [], summary: SILENCES["no-failure"] };
}

/** The edit that marks an earlier reply as superseded may have failed after the later reply went out. */
function retrySuperseding(supportCase: Case, context: TopicContext): WantedReply[] {
  const last = supportCase.replies.at(-1);
  const isCurrent = last?.marker?.kind === "answer" && last.marker.evidence === hashUpTo(supportCase, last.readTo);
  if (!isCurrent || findSettled(supportCase) >= last.readTo || (last.whisper && context.settings.mode !== "whisper"))
    return [];
  const unmarked = supportCase.replies.slice(0, -1).filter(({ marker }) => marker?.kind === "answer");
  return markSuperseded(unmarked, last.marker?.findings ?? [], context);
}

/** Old posts are read with a new one, but a late "thanks" is no reason to answer them. */
function findLastOld({ posts }: Case, { settings }: Topic): number {
  return posts[posts.findIndex(({ updatedAt }) => settings.now - updatedAt <= QUIET_MS) - 1]?.id ?? 0;
}

/** A reply that timed out may still land, so its key is used again and the claim prevents a second post. */
function chooseKey(supportCase: Case, upTo: number, { record }: Topic): Key {
  const unsure = Object.entries(record.claims)
    .flatMap(([text, { state }]) =>
      state === "pending" && !supportCase.replies.some(({ key }) => key === text) ? text : [],
    )
    .map(parseKey);
  const own = unsure.find((key) => key?.kind === "answer" && supportCase.posts.some(({ id }) => id === key.post));
  return own ?? { kind: "answer", post: upTo };
}
