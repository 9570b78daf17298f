/** Brings one case up to date: its earlier replies, the reply that it is owed, and its record. */
import type { Diagnosis } from "../../diagnose/index.ts";
import { isInScope, type Post, QUIET_MS } from "../../forum/index.ts";
import type { Attention, CaseOutcome, CaseState } from "../../store/index.ts";
import { type Case, findSettled, hasChanged } from "../history/cases.ts";
import { shortHash } from "../history/hash.ts";
import { formatKey, parseKey } from "../history/keys.ts";
import { isAdvice } from "../history/replies.ts";
import type { Topic } from "../history/topic.ts";
import type { Write } from "../types.ts";
import { assess } from "./assess.ts";
import { draftReply } from "./draft.ts";
import { awaitsAnswer, stillAsks } from "./old-topics.ts";
import { describeOutcome } from "./outcome.ts";
import { takeQuotesBack } from "./quotes.ts";
import { respond } from "./respond.ts";
import { markSuperseded, reviseReplies } from "./revise.ts";
import { findAdvice, refer, type State } from "./state.ts";
import { findOpening, findState } from "./timeline.ts";
import { createReply, withWrites } from "./writes.ts";

/** `state` is the case's once the writes are made. `diagnosis` is null when nothing called for one. */
export type Followed = {
  writes: Write[];
  state: State;
  diagnosis: Diagnosis | null;
  outcome: CaseOutcome;
  summary: string;
};

/** Who asks for a re-analysis, whatever silences the bot: the id of a command's post, or of an operator's request. */
type AskedBy = number | string | null;

type Answer = { writes: Write[]; diagnosis: Diagnosis | null; attention: Attention | null };

const NO_ANSWER: Answer = { writes: [], diagnosis: null, attention: null };

const SUMMARIES: Record<CaseState, string> = {
  none: "The posts show no failure.",
  waiting: "The new posts call for no reply.",
  diagnosed: "The new posts call for no reply.",
  solved: "The case is solved.",
  "handed-over": "The case is with a person.",
};

export function followCase(given: Case, topic: Topic, askedBy: AskedBy): Followed {
  const isAsked = askedBy !== null;
  const found = findState(given, topic, { isAsked });
  const silence = isAsked ? null : findSilence(given, found, topic);

  const isReanalysis = isAsked && !topic.record.approved;
  const revised = reviseReplies(given, silence ? "silent" : isReanalysis ? "asked" : "usual", topic);
  const { edits, remaining } = takeQuotesBack(given, revised, topic);
  const corrections = [...revised, ...edits];
  const corrected = withWrites(given, corrections);
  const state = corrections.length > 0 ? findState(corrected, topic, { isAsked }) : found;

  const isDue = isAsked || hasChanged(given);
  let answer = NO_ANSWER;
  if (isDue && silence) answer = keepSilent(corrected, state, topic);
  else if (isDue) answer = answerCase(corrected, state, isReanalysis ? askedBy : null, topic);
  const answered = withWrites(corrected, answer.writes);
  const after = answer.writes.length > 0 ? findState(answered, topic) : state;

  // The edit that marks a reply as superseded waits for the new reply, and may fail after that has gone out.
  const last = findAdvice(after);
  const isFresh = last?.state === "planned" || (!silence && findSettled(given) < (last?.readTo ?? 0));
  const marked = isFresh || (!silence && corrections.length > 0) ? markSuperseded(answered, after, topic) : [];
  const marks = marked.map((write) => ({ ...write, needsPrevious: answer.writes.length > 0 }));

  const attention = remaining ? refer("quote-remains", remaining) : (answer.attention ?? after.attention);
  const diagnosis = answer.diagnosis ?? (revised.length > 0 && !silence ? assess(after, topic) : null);
  const look = { diagnosis, attention, isHandled: isDue && !silence };
  const outcome = describeOutcome(withWrites(answered, marks), after, look, topic);
  const writes = [...corrections, ...answer.writes, ...marks];
  const quiet = silence ?? (isDue ? SUMMARIES[outcome.state] : "Nothing is new.");
  return { writes, state: after, diagnosis, outcome, summary: summarise(writes, answer) ?? quiet };
}

/** Why the bot writes nothing at all in a topic, not even on command. It still takes back what was removed. */
export function findReasonToStayOut({ thread, settings }: Pick<Topic, "thread" | "settings">): string | null {
  if (!isInScope(thread, settings)) return "The topic is private, or outside the bot's categories.";
  return thread.closed || thread.archived ? "The topic is closed or archived." : null;
}

/** Why the bot says nothing in a case unless it is asked. */
export function findSilence(supportCase: Case, { mutes, solution }: State, topic: Topic): string | null {
  const { posts, isOpener, isMoved } = supportCase;
  const reason = findReasonToStayOut(topic);
  if (reason !== null) return reason;
  if (posts.length === 0) return "The posts are hidden or deleted.";
  if (mutes.has("staff") || mutes.has("author")) return "The bot is muted.";
  if (isOpener && topic.record.isBacklog) {
    if (!awaitsAnswer(supportCase, topic)) return "The topic has had an answer.";
  } else if (posts.every((post) => isOld(post, topic))) return "The case has gone quiet.";
  if (!isOpener && !isMoved && posts[0]?.staff) return "Staff are not answered in other people's topics.";
  if (solution?.post === null)
    return solution.by === "title" ? "The title says that it is solved." : "The topic is solved.";
  return mutes.has("takeover") ? "Staff have answered." : null;
}

/** A post that comes after the topic was marked as solved goes to a moderator. A case that staff took is still counted. */
function keepSilent({ recorded, replies }: Case, state: State, topic: Topic): Answer {
  const late = state.unanswered.findLast(({ post }) => post.createdAt > (recorded?.solved?.at ?? Infinity));
  const attention = late && late.type !== "solved" && state.mutes.size === 0 ? refer("unclear", late.post) : null;
  const isUncounted = state.mutes.has("takeover") && replies.length === 0 && !recorded;
  return { writes: [], diagnosis: isUncounted ? assess(state, topic) : null, attention };
}

function answerCase(supportCase: Case, found: State, askedBy: AskedBy, topic: Topic): Answer {
  const { posts, replies, isOpener } = supportCase;
  const last = posts.at(-1) as Post;
  const isAsked = askedBy !== null;
  const state = isAsked ? withFreshLook(found, last, topic) : found;
  if (!state.owed || (replies.length === 0 && !findOpening(supportCase, topic))) return NO_ANSWER;
  // Old posts are read with a new one, but a late "thanks" is no reason to answer them.
  const isWanted = isAsked || topic.record.approved || (isOpener && topic.record.isBacklog);
  if (isOld(state.owed.post, topic) && !isWanted && (replies.length > 0 || !stillAsks(last, topic))) return NO_ANSWER;
  const { diagnosis, move, attention } = respond(state, topic, { isAsked });
  const isReferred = found.owed && (isOpener || attention?.why !== "may-be-failing");
  const unwritten = { writes: [], diagnosis, attention: isReferred ? attention : null };
  const asked = formatKey({ kind: "asked", post: last.id, by: String(askedBy) });
  const key = isAsked ? asked : chooseKey(supportCase, last.id, topic);
  if (!move || replies.some((reply) => reply.key === key)) return unwritten;

  const draft = draftReply(move, state, supportCase, last.id, topic);
  const whisper = topic.settings.mode === "whisper";
  // Moves are not repeated, but two of them can come to the same words, as the answers to two questions can.
  const isRepeat = replies.some((reply) => reply.hash === shortHash(draft.text) && (whisper || !reply.whisper));
  if (!isRepeat) return { ...unwritten, writes: [createReply(key, draft, whisper, topic)], diagnosis: move.diagnosis };
  return { ...unwritten, attention: found.owed && move.move !== "closed" ? refer("unclear", draft.answers) : null };
}

/** On request the evidence is looked at again, even in a solved topic, and a whisper counts as unsaid in public. */
function withFreshLook(state: State, last: Post, { settings }: Topic): State {
  const said = settings.mode === "whisper" ? state.said : state.said.filter(({ whisper }) => !whisper);
  const post = state.evidence.posts.findLast(({ hasOutput }) => hasOutput)?.post ?? last;
  const stage = state.solution?.post === null ? "waiting" : state.stage;
  return { ...state, stage, said: said.some(isAdvice) ? said : [], owed: state.owed ?? { duty: "reconsider", post } };
}

function isOld({ updatedAt }: Post, { settings }: Topic): boolean {
  return settings.now - updatedAt > QUIET_MS;
}

/** A reply that timed out may still land, so its key is used again and the claim prevents a second post. */
function chooseKey({ posts, replies }: Case, upTo: number, { record }: Topic): string {
  const unsure = Object.entries(record.claims).find(([text, { state }]) => {
    const key = parseKey(text);
    const isOwn = key?.kind === "answer" && posts.some(({ id }) => id === key.post);
    return state === "pending" && isOwn && !replies.some((reply) => reply.key === text);
  });
  return unsure?.[0] ?? formatKey({ kind: "answer", post: upTo });
}

/** It says what is planned. Only the worker knows what is then sent. */
function summarise(writes: readonly Write[], { writes: [reply], attention }: Answer): string | null {
  if (reply) return reply.marker.handover ? "The case is due to be handed over." : "The case is due a reply.";
  if (writes.length > 0) return "An earlier reply is due an edit.";
  return attention && "A moderator should see the last post.";
}
