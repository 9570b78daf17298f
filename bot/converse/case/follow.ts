/** Brings one case up to date: its earlier replies, the reply that it is owed, and its record. */
import type { Diagnosis } from "../../diagnose/index.ts";
import { isInScope, type Post, QUIET_MS } from "../../forum/index.ts";
import type { Attention, CaseOutcome } from "../../store/index.ts";
import { type Case, findSettled, hasChanged } from "../history/cases.ts";
import { shortHash } from "../history/hash.ts";
import { formatKey, parseKey } from "../history/keys.ts";
import type { Marker } from "../history/marker.ts";
import { isAdvice } from "../history/replies.ts";
import type { Topic } from "../history/topic.ts";
import type { Create, Write } from "../types.ts";
import { assess } from "./assess.ts";
import { draftReply } from "./draft.ts";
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

type Answer = { create: Create | null; diagnosis: Diagnosis | null; attention: Attention | null };

const NO_ANSWER: Answer = { create: null, diagnosis: null, attention: null };

export function followCase(given: Case, topic: Topic, askedBy: AskedBy = null): Followed {
  const opening = findOpening(given, topic);
  const supportCase = {
    ...given,
    id: given.recorded || given.replies.length > 0 ? given.id : (opening?.id ?? given.id),
  };
  const isApproved = topic.record.approved === supportCase.id;
  const isAsked = askedBy !== null;
  const found = findState(supportCase, topic, { isAsked });
  const silence = isAsked ? null : findSilence(supportCase, found, topic);
  const revised = reviseReplies(
    supportCase,
    silence ? "silent" : isAsked && !isApproved ? "asked" : "usual",
    toCommand(askedBy),
    topic,
  );
  const { edits, remaining } = takeQuotesBack(supportCase, revised, topic);
  const edited = withWrites(supportCase, [...revised, ...edits]);
  const state = revised.length + edits.length > 0 ? findState(edited, topic, { isAsked }) : found;

  const isDue = isAsked || hasChanged(supportCase);
  const isCase = opening !== undefined || supportCase.replies.length > 0;
  let answer = NO_ANSWER;
  if (isDue && isCase)
    answer = silence ? keepSilent(edited, state, topic) : answerCase(edited, state, topic, isApproved ? null : askedBy);
  const created = answer.create ? [answer.create] : [];
  const answered = withWrites(edited, created);
  const after = answer.create ? findState(answered, topic) : state;
  // The edit that marks a reply as superseded waits for the new reply, and may fail after that has gone out.
  const mayMark =
    revised.length + edits.length > 0 ||
    (!silence && findSettled(supportCase) < (findAdvice(after)?.readTo ?? 0)) ||
    answered.replies.some(({ state }) => state === "planned");
  const marked = mayMark && isInScope(topic.thread, topic.settings) ? markSuperseded(answered, after, topic) : [];

  const attention = (remaining && refer("quote-remains", remaining)) ?? answer.attention ?? after.attention;
  const diagnosis = answer.diagnosis ?? (revised.length > 0 && !silence ? assess(after, topic) : null);
  const handled = { diagnosis, attention, isHandled: isDue && !silence };
  return {
    writes: [
      ...revised,
      ...edits,
      ...created,
      ...marked.map((write) => ({ ...write, needsPrevious: created.length > 0 })),
    ],
    state: after,
    diagnosis,
    outcome: describeOutcome(withWrites(answered, marked), after, handled, topic),
    summary: summarise(answer, revised.length + edits.length > 0, silence ?? (isDue ? null : "Nothing is new."), after),
  };
}

/** Why the bot writes nothing at all in a topic, not even on command. It still takes back what was removed. */
export function findReasonToStayOut({ thread, settings }: Pick<Topic, "thread" | "settings">): string | null {
  if (!isInScope(thread, settings)) return "The topic is private, or outside the bot's categories.";
  return thread.closed || thread.archived ? "The topic is closed or archived." : null;
}

/** Why the bot says nothing in a case unless it is asked. */
export function findSilence(
  { posts, isOpener, isMoved }: Case,
  { mutes, solution }: State,
  topic: Topic,
): string | null {
  const reason = findReasonToStayOut(topic);
  if (reason !== null) return reason;
  if (posts.length === 0) return "The posts are hidden or deleted.";
  if (mutes.has("staff") || mutes.has("author")) return "The bot is muted.";
  if (posts.every((post) => isOld(post, topic))) return "The case has gone quiet.";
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
  return { create: null, diagnosis: isUncounted ? assess(state, topic) : null, attention };
}

function answerCase(supportCase: Case, found: State, topic: Topic, askedBy: AskedBy): Answer {
  const { posts, replies, isOpener } = supportCase;
  const last = posts.at(-1) as Post;
  const isAsked = askedBy !== null;
  const state = isAsked ? withFreshLook(found, last, topic) : found;
  const { owed } = state;
  // Old posts are read with a new one, but a late "thanks" is no reason to answer them.
  if (!owed || (isOld(owed.post, topic) && topic.record.reanalysis === null && !isAsked)) return NO_ANSWER;
  const { diagnosis, move, attention } = respond(state, topic, { isAsked });
  const referred = found.owed && (isOpener || attention?.why !== "may-be-failing") ? attention : null;
  const key = isAsked
    ? formatKey({ kind: "asked", post: last.id, by: String(askedBy) })
    : chooseKey(supportCase, last.id, topic);
  if (!move || replies.some((reply) => reply.key === key)) return { create: null, diagnosis, attention: referred };

  const draft = draftReply(move, state, supportCase, last.id, topic);
  const whisper = topic.settings.mode === "whisper";
  if (replies.some((reply) => reply.hash === shortHash(draft.text) && (whisper || !reply.whisper)))
    return {
      create: null,
      diagnosis,
      attention: move.move === "closed" || !found.owed ? null : refer("unclear", state.unanswered.at(-1)?.post ?? last),
    };
  const create = createReply(
    key,
    { ...draft, marker: { ...draft.marker, command: toCommand(askedBy) } },
    whisper,
    topic,
  );
  return { create, diagnosis: move.diagnosis, attention: referred };
}

/** On request the evidence is looked at again, even in a solved topic, and a whisper counts as unsaid in public. */
function withFreshLook(state: State, last: Post, { settings }: Topic): State {
  const said = settings.mode === "whisper" ? state.said : state.said.filter(({ whisper }) => !whisper);
  const post = state.evidence.posts.findLast(({ hasOutput }) => hasOutput)?.post ?? last;
  const stage = state.solution?.post === null ? "waiting" : state.stage;
  return { ...state, stage, said: said.some(isAdvice) ? said : [], owed: state.owed ?? { duty: "reconsider", post } };
}

function toCommand(askedBy: AskedBy): Marker["command"] {
  return typeof askedBy === "number" ? { post: askedBy } : null;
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
function summarise(
  { create, attention, diagnosis }: Answer,
  isRevised: boolean,
  reason: string | null,
  state: State,
): string {
  if (create) return create.marker.handover ? "The case is due to be handed over." : "The case is due a reply.";
  if (isRevised) return "A reply is due to follow its edited or deleted post.";
  if (attention) return "A moderator should see the last post.";
  if (reason !== null) return reason;
  if (state.stage === "solved") return "The case is solved.";
  return state.stage === "none" && diagnosis?.verdict !== "diagnosed"
    ? "The posts show no failure."
    : "The new posts call for no reply.";
}
