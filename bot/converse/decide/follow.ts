import { type Post, QUIET_MS } from "../../forum/index.ts";
import { assess } from "../assess/assessment.ts";
import { findOpening, holdsOutput } from "../assess/opening.ts";
import type { Context } from "../assess/reader.ts";
import { type Case, findSeen, findSettled, findStale, hasChanged, hashUpTo } from "../history/cases.ts";
import { type Key, parseKey } from "../history/keys.ts";
import type { Topic } from "../history/topic.ts";
import { type Decision, inSequence, newReply, type WantedReply, withOutcome, withReplies } from "./decision.ts";
import { draftReply, type Silence } from "./draft.ts";
import { hasLostPost, listUncured, markSuperseded, retractReply, reviseReplies } from "./revise.ts";
import { findReasonToHoldBack, findReasonToKeepQuiet } from "./when-to-stay-silent.ts";

const SILENCES: Record<Silence, string> = {
  "no-failure": "The posts show no failure.",
  "no-news": "The new posts call for no reply.",
  recovered: "The pods are ready again.",
  solved: "The author says that it is solved.",
  rejected: "The diagnosis was called wrong.",
};

/** What a case needs when nobody has given a command. */
export function followCase(one: Case, context: Context): Decision {
  const early = findReasonToKeepQuiet(one, context);
  const opening = early === null && hasChanged(one) ? findOpening(one, context) : undefined;
  const reason = early ?? findReasonToKeepQuiet(one, context, opening);
  if (reason !== null) return keepQuiet(one, reason, context);
  if (!hasChanged(one)) return { about: one, replies: retrySuperseding(one, context), summary: "Nothing is new." };
  if (one.replies.length > 0) return answer(one, context);
  return opening ? answer({ ...one, id: one.recorded ? one.id : opening.id }, context) : passOver(one, context);
}

function answer(given: Case, context: Context): Decision {
  const since = Math.max(findSeen(given), findLastOld(given, context));
  const upTo = (given.posts.at(-1) as Post).id;
  const revised = reviseReplies(given, findStale(given), context);
  const one = withReplies(given, revised);
  const { assessment, draft, silence } = draftReply(one, { upTo, since, earlier: one.replies }, context);
  const refusal = draft ? findReasonToHoldBack(one, draft, context) : SILENCES[silence as Silence];
  const whisper = context.settings.mode === "whisper";
  const posted = draft && refusal === null ? [newReply(chooseKey(one, upTo, context), draft, whisper)] : [];
  const mayMark = (draft || revised.length > 0) && !assessment.solution;
  const marked = mayMark
    ? markSuperseded(listUncured(one, assessment, context), assessment.diagnosis.findings, context)
    : [];

  const reply = one.replies.length > 0 ? "The new posts get a reply." : "The case gets an answer.";
  const answered = draft?.marker.handover ? "The case is handed over." : reply;
  return {
    about: withOutcome(one, assessment, context),
    replies: [...revised, ...inSequence([...posted, ...marked])],
    summary: refusal === null ? answered : revised.length > 0 ? "A reply follows its edited post." : refusal,
  };
}

/** Even a silent bot stops quoting a deleted post. */
function keepQuiet(one: Case, reason: string, context: Context): Decision {
  const replies = findStale(one).flatMap((reply) => (hasLostPost(one, reply) ? retractReply(one, reply, context) : []));
  if (replies.length === 0) return { about: one, replies, summary: reason };
  // The case counts as not handled, so that the reply comes back if the post does.
  const about = one.recorded ? { ...one, outcome: { ...one.recorded, evidence: "" } } : one;
  return { about, replies, summary: "A reply to a deleted post is retracted." };
}

/** Output that opens no case is recorded, so that later knowledge does not answer it unasked. */
function passOver(one: Case, context: Context): Decision {
  const hasOutput = holdsOutput(context.reader.fit(one.posts).flatMap(context.reader.read));
  const about = hasOutput ? withOutcome(one, assess(one, 0, context), context) : one;
  return { about, replies: [], summary: SILENCES["no-failure"] };
}

/** The edit that marks an earlier reply as superseded may have failed after the later reply went out. */
function retrySuperseding(one: Case, context: Context): WantedReply[] {
  const last = one.replies.at(-1);
  const isCurrent = last?.marker?.kind === "answer" && last.marker.evidence === hashUpTo(one, last.readTo);
  if (!isCurrent || findSettled(one) >= last.readTo || (last.whisper && context.settings.mode !== "whisper")) return [];
  const unmarked = one.replies.slice(0, -1).filter(({ marker }) => marker?.kind === "answer");
  return markSuperseded(unmarked, last.marker?.findings ?? [], context);
}

/** Old posts are read with a new one, but a late "thanks" is no reason to answer them. */
function findLastOld({ posts }: Case, { settings }: Topic): number {
  return posts[posts.findIndex(({ updatedAt }) => settings.now - updatedAt <= QUIET_MS) - 1]?.id ?? 0;
}

/** A reply that timed out may still land, so its key is used again and the claim prevents a second post. */
function chooseKey(one: Case, upTo: number, { record }: Topic): Key {
  const unsure = Object.entries(record.claims)
    .flatMap(([text, { state }]) => (state === "pending" && !one.replies.some(({ key }) => key === text) ? text : []))
    .map(parseKey);
  const own = unsure.find((key) => key?.kind === "answer" && one.posts.some(({ id }) => id === key.post));
  return own ?? { kind: "answer", post: upTo };
}
