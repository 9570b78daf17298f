/** Keeps the bot's earlier replies true to the posts as they now are. */
import { passesWordTest } from "../../read/index.ts";
import { createVoice } from "../../reply/index.ts";
import { type Case, isStale, postsUpTo } from "../history/cases.ts";
import { shortHash } from "../history/hash.ts";
import { REPLACEMENT } from "../history/keys.ts";
import type { Marker } from "../history/marker.ts";
import { isAdvice, isReplacement, isStanding, type Reply } from "../history/replies.ts";
import type { Topic } from "../history/topic.ts";
import type { Write } from "../types.ts";
import { type Draft, draftReply } from "./draft.ts";
import { quotesRemovedText, retract } from "./quotes.ts";
import { respond } from "./respond.ts";
import { findAdvice, type State } from "./state.ts";
import { findState } from "./timeline.ts";
import { editReply, withWrites } from "./writes.ts";

/** "silent": the bot may only take back what was removed. "asked": staff want every reply written afresh. */
export type Licence = "silent" | "usual" | "asked";

/** Writes again each reply whose posts have changed, and returns those that come out differently. */
export function reviseReplies(supportCase: Case, licence: Licence, topic: Topic): Write[] {
  const writes: Write[] = [];
  for (const { key, marker, state } of supportCase.replies) {
    if (state !== "own" || !marker || (licence !== "asked" && !isStale(marker, supportCase))) continue;
    const current = withWrites(supportCase, writes);
    const reply = current.replies.find((other) => other.key === key) as Reply;
    writes.push(...revise(reply, marker, current, licence, topic));
  }
  return writes;
}

function revise(reply: Reply, marker: Marker, supportCase: Case, licence: Licence, topic: Topic): Write[] {
  const { mode } = topic.settings;
  const hasLostPost = postsUpTo(supportCase, reply.readTo).length < (marker.read?.posts ?? 1);
  const hasLostQuote = isStale(marker, supportCase) && quotesRemovedText(reply.text, supportCase, topic);
  // In whisper mode the bot adds nothing to what the public can see, and in a dry run nothing at all.
  const mayAdd = mode === "reply" || (mode === "whisper" ? reply.whisper : !hasLostQuote);
  const isSilent = licence === "silent" || !mayAdd;
  if (isSilent && !hasLostQuote && !hasLostPost) return [];

  const draft = redraft(reply, marker, supportCase, topic);
  const saysSame =
    marker.kind !== "retracted" &&
    `${marker.faults} ${marker.requests}` === `${draft?.marker.faults} ${draft?.marker.requests}`;
  const change = (text: string, fields: Partial<Marker>): Write[] =>
    reply.post?.editable === false
      ? replace(reply, text, fields, supportCase, topic).filter(() => !isSilent)
      : editReply(reply, text, fields).map((edit) => (hasLostQuote ? { ...edit, takesBack: true } : edit));
  if (!draft || (isSilent && !(saysSame && mayAdd))) {
    // A later reply may still be of use, although today's reading of its posts would not bring it.
    const isVoid = hasLostQuote || hasLostPost || reply === supportCase.replies[0];
    const { text, marker: retracted } = retract(marker, supportCase, topic);
    return isVoid && isStanding(reply) ? change(text, retracted) : [];
  }
  // A withdrawn reply quotes nothing, and comes back only with another cause.
  if (marker.kind === "withdrawn" && draft.marker.faults.every((id) => marker.faults.includes(id))) return [];
  const isSuperseded = marker.kind === "superseded" && draft.marker.faults.length > 0;
  const text = isSuperseded ? withBanner(draft.text, marker, topic) : draft.text;
  const standsAlone = isReplacement(reply) || reply.post?.editable === false;
  if (shortHash(text) === reply.hash || (standsAlone && saysSame && !(hasLostQuote && reply.post?.editable !== false)))
    return [];
  return change(text, { ...draft.marker, kind: isSuperseded ? "superseded" : "answer", approved: marker.approved });
}

/** What the bot would say in a reply's place. */
function redraft(reply: Reply, marker: Marker, supportCase: Case, topic: Topic): Draft | null {
  let state = findState(supportCase, topic, { before: reply });
  // "Edit: solved" is no reason to take away the reply that may have solved it.
  if (respond(state, topic).diagnosis.failure.reason === "solved")
    state = { ...state, evidence: { ...state.evidence, isFailing: true } };
  const { move } = respond(state, topic);
  const draft = move && draftReply(move, state, supportCase, reply.readTo, topic);
  // Someone who empties their post leaves its title, which is no reason to ask them for logs.
  const hasWords = postsUpTo(supportCase, reply.readTo).some(({ text }) => passesWordTest(text, topic.knowledge));
  return marker.read?.output && !draft?.marker.read?.output && !hasWords ? null : draft;
}

/** Where the forum forbids an edit, the case's last reply is followed by a new one in its place, once. */
function replace(reply: Reply, text: string, fields: Partial<Marker>, { replies }: Case, topic: Topic): Write[] {
  const { marker, post, whisper } = reply;
  if (!marker || !post || isReplacement(reply) || reply !== replies.at(-1)) return [];
  const notice = createVoice(marker.language, topic.knowledge).say("cannot-edit");
  const content = { text: `${notice}\n\n${text}`, marker: { ...marker, ...fields, key: REPLACEMENT + reply.key } };
  return [{ action: "create", replyTo: post.number, whisper, ...content }];
}

/** Marks each diagnosis that the last advice no longer holds, and unmarks one that it holds again. */
export function markSuperseded({ replies }: Case, state: State, topic: Topic): Write[] {
  const last = findAdvice(state);
  if (!last?.marker || !isStanding(last) || state.stage === "solved") return [];
  const holding = last.marker.findings.flatMap(({ id, confidence }) => (confidence === "possible" ? [] : id));
  // The public learns of a change only when a whisper is published.
  const earlier = replies.filter(
    (reply) => isAdvice(reply) && reply.readTo >= state.fixedAt && (reply.whisper || !last.whisper),
  );
  return earlier.flatMap((reply) => {
    const { marker, text } = reply;
    if (!marker || marker.faults.length === 0) return [];
    const stands = marker.faults.some((id) => holding.includes(id));
    if (marker.kind === "answer" && !stands)
      return editReply(reply, withBanner(text, marker, topic), { kind: "superseded" });
    if (marker.kind === "superseded" && stands)
      return editReply(reply, text.slice(text.indexOf("\n\n") + 2), { kind: "answer" });
    return [];
  });
}

function withBanner(text: string, { language }: Marker, { knowledge }: Topic): string {
  return `> ${createVoice(language, knowledge).say("superseded")}\n\n${text}`;
}
