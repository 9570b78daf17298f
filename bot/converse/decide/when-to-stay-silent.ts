import { isByBot, isInScope, type Post, QUIET_MS, type Scope, type Thread } from "../../forum/index.ts";
import type { Knowledge } from "../../knowledge/index.ts";
import { listWords } from "../../reply/index.ts";
import type { TopicContext } from "../assess/reader.ts";
import { type Case, isPublic } from "../history/cases.ts";
import { shortHash } from "../history/hash.ts";
import type { Marker } from "../history/marker.ts";
import { findAddressed, type Topic } from "../history/topic.ts";
import { findOutcome } from "./decision.ts";
import type { Draft } from "./draft.ts";
import { listFaults } from "./next-move.ts";

const TITLE_PARTS = /[[\](){}【】（）「」:：,，;；|!！。.~—–]| - /;

/** Why the bot writes nothing at all in a topic, not even on command. */
export function findReasonToStayOut(thread: Thread, scope: Scope): string | null {
  if (!isInScope(thread, scope)) return "The topic is private, or outside the bot's categories.";
  return thread.closed || thread.archived ? "The topic is closed or archived." : null;
}

/** Why the bot leaves a case alone unless it is asked. `opening` is the post that opened it, where that is known. */
export function findReasonToKeepQuiet(supportCase: Case, context: TopicContext, opening?: Post): string | null {
  const [first] = supportCase.posts;
  if (!first) return "The posts are hidden or deleted.";
  if (findMute(supportCase, context)) return "The bot is muted.";
  if (supportCase.posts.every(({ updatedAt }) => context.settings.now - updatedAt > QUIET_MS))
    return "The case has gone quiet.";
  if (!supportCase.isOpener && !supportCase.isMoved && first.staff)
    return "Staff are not answered in other people's topics.";
  const solved = findTopicSolution(supportCase, context, opening);
  return solved && (solved === "title" ? "The title says that it is solved." : "The topic is solved.");
}

/** Why a reply that has been drafted is not posted. */
export function findReasonToHoldBack(supportCase: Case, { text, marker }: Draft, context: TopicContext): string | null {
  const { replies } = supportCase;
  if (replies.some(({ hash }) => hash === shortHash(text))) return "The bot has said this before.";
  if (replies.at(-1)?.state === "gone" && repeatsMissingReply(supportCase, marker, context))
    return "That reply was deleted, or awaits approval.";
  if (!findStaffAnswer(supportCase, context)) return null;
  const confirmed = (said: Marker | null): string[] =>
    listFaults(said).flatMap(({ id, confidence }) => (confidence === "confirmed" ? id : []));
  const given = replies.flatMap((reply) => confirmed(reply.marker));
  return confirmed(marker).some((id) => !given.includes(id)) ? null : "Staff have answered.";
}

/** Whether a draft repeats a reply that is missing from the thread. Only the record knows what that one said. */
export function repeatsMissingReply(supportCase: Case, { faults }: Marker, topic: Topic): boolean {
  if (!supportCase.recorded && !supportCase.replies.at(-1)?.marker) return true;
  const { verdict, findings, planned } = findOutcome(supportCase, topic);
  // The record describes a later reply, which passed this test and has not been sent yet.
  if (planned && !supportCase.replies.some(({ key }) => key === planned)) return false;
  return (verdict === "diagnosed" ? findings[0]?.id : undefined) === faults[0];
}

/** Who has muted the bot for a case. Staff mute a topic, and an author their own case, by command or in words. */
export function findMute(supportCase: Case, { commands, reader }: TopicContext): "staff" | "author" | null {
  const mutes = commands.filter(({ name }) => name.endsWith("mute"));
  const byStaff = mutes.findLast(({ case: id, only }) => id === null && (only?.has(supportCase.author) ?? true));
  if (byStaff?.name === "mute") return "staff";
  const own = mutes.findLast(
    ({ case: id }) => id === supportCase.id || supportCase.posts.some((post) => post.id === id),
  );
  const after = Math.max(own?.post ?? 0, supportCase.replies.find(({ whisper }) => !whisper)?.readTo ?? Infinity);
  if (own?.name === "mute" || supportCase.posts.some((post) => post.id > after && reader.says(post).has("stop")))
    return "author";
  return !own && !byStaff && supportCase.restriction?.muted ? "author" : null;
}

/** A staff post that takes the case up. One that replies to no post is for the opener and for the post before it. */
export function findStaffAnswer(supportCase: Case, context: TopicContext): Post | undefined {
  const { thread, settings, mentions, reader } = context;
  const opening = supportCase.posts.find(({ id }) => id === supportCase.id) ?? supportCase.posts[0];
  const people = thread.posts.filter((post) => isPublic(post) && !isByBot(post, settings));
  return people.find((post, at) => {
    if (!post.staff || post.author === supportCase.author || post.number < (opening?.number ?? 0)) return false;
    const mention = mentions.get(post.id);
    if (mention && (mention.name !== null || (mention.direct && !settings.profile.dialect.repliesMention)))
      return false;
    const addressed = findAddressed(post, context);
    const isForCase = addressed
      ? addressed.name === supportCase.name
      : supportCase.isOpener || people[at - 1]?.author === supportCase.author;
    return isForCase && !reader.isAside(post);
  });
}

/** An accepted solution ends the cases that were opened before it. */
export function findTopicSolution(
  supportCase: Case,
  { thread, knowledge }: Topic,
  opening?: Post,
): "accepted" | "title" | null {
  const opened = opening ?? (supportCase.isOpener ? supportCase.posts[0] : undefined);
  if (opened && thread.solution !== null && opened.number <= thread.solution) return "accepted";
  return saysSolved(thread.title, knowledge) ? "title" : null;
}

/** The word must stand apart, as a tag does: "the name cannot be resolved" reports a failure. */
function saysSolved(title: string, knowledge: Knowledge): boolean {
  const parts = title.split(TITLE_PARTS).map((part) => part.trim());
  return listWords("words-for-solved", knowledge).some(({ word, language }) =>
    parts.some((part) => {
      if (language === "zh") return part.startsWith(word) || part.endsWith(word);
      return part.toLowerCase() === word || `${part} `.startsWith(`${word.toUpperCase()} `);
    }),
  );
}
