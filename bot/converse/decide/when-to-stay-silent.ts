import { isByBot, isInScope, type Post, QUIET_MS, type Scope, type Thread } from "../../forum/index.ts";
import type { Knowledge } from "../../knowledge/index.ts";
import { listWords } from "../../reply/index.ts";
import { type Case, isPublic } from "../history/cases.ts";
import { hashText, type Marker } from "../history/marker.ts";
import { findAddressed, type Topic } from "../history/topic.ts";
import { findOutcome } from "./decision.ts";
import { type Draft, listFaults, MOST_REPLIES } from "./draft.ts";

const TITLE_PARTS = /[[\](){}【】（）「」:：,，;；|!！。.~—–]| - /;

/** Why the bot does nothing at all in a topic, not even on command. */
export function findReasonToStayOut(thread: Thread, scope: Scope): string | null {
  if (!isInScope(thread, scope)) return "The topic is private, or outside the bot's categories.";
  return thread.closed || thread.archived ? "The topic is closed or archived." : null;
}

/** Why the bot leaves a case alone unless it is asked. `opening` is the post that opened it, where that is known. */
export function findReasonToKeepQuiet(one: Case, topic: Topic, opening?: Post): string | null {
  const { thread, settings, knowledge } = topic;
  const [first] = one.posts;
  if (!first) return "The posts are hidden or deleted.";
  if (isMuted(topic, null) || isMuted(topic, one)) return "The bot is muted.";
  if (one.posts.every(({ updatedAt }) => settings.now - updatedAt > QUIET_MS)) return "The case has gone quiet.";
  if (!one.isOpener && first.staff) return "Staff are not answered in other people's topics.";
  if (saysSolved(thread.title, knowledge)) return "The title says that it is solved.";
  const opened = opening ?? (one.isOpener ? first : undefined);
  return opened && thread.solution !== null && opened.number <= thread.solution ? "The topic is solved." : null;
}

/** Why a reply that has been drafted is not posted. */
export function findReasonToHoldBack(one: Case, { text, marker }: Draft, opening: Post, topic: Topic): string | null {
  const { replies } = one;
  const last = replies.at(-1);
  if (replies.filter(({ unprompted }) => unprompted).length >= MOST_REPLIES) return "The case has had its replies.";
  if (replies.some((reply) => hashText(reply.text) === hashText(text))) return "The bot has said this before.";
  if (marker.summary && last?.marker?.summary && last.marker.faults.join() === marker.faults.join())
    return "The case has been summarised.";
  if (last?.state === "gone" && repeatsUnseen(one, marker, topic)) return "That reply was deleted, or awaits approval.";
  if (!isAnsweredByStaff(one, opening, topic)) return null;
  const confirmed = (said: Marker | null): string[] =>
    listFaults(said).flatMap(({ id, confidence }) => (confidence === "confirmed" ? id : []));
  const given = replies.flatMap((reply) => confirmed(reply.marker));
  return confirmed(marker).some((id) => !given.includes(id)) ? null : "Staff have answered.";
}

/** Whether a draft repeats a reply that is missing from the thread. Only the record knows what that one said. */
export function repeatsUnseen(one: Case, { faults }: Marker, topic: Topic): boolean {
  if (!one.recorded && !one.replies.at(-1)?.marker) return true;
  const { verdict, findings, planned } = findOutcome(one, topic);
  // The record describes a later reply, which passed this test and has not been sent yet.
  if (planned && !one.replies.some(({ key }) => key === planned)) return false;
  return (verdict === "diagnosed" ? findings[0]?.id : undefined) === faults[0];
}

/** With no case, whether staff have muted the whole topic. */
export function isMuted({ commands }: Topic, one: Case | null): boolean {
  const isMeant = (id: number | null): boolean =>
    one ? id === one.id || one.posts.some((post) => post.id === id) : id === null;
  return commands.findLast((command) => command.name.endsWith("mute") && isMeant(command.case))?.name === "mute";
}

/** A staff post that replies to no post counts as an answer to the opener and to the post just before it. */
function isAnsweredByStaff(one: Case, opening: Post, topic: Topic): boolean {
  const people = topic.thread.posts.filter((post) => isPublic(post) && !isByBot(post, topic.settings));
  return people.some((post, at) => {
    if (!post.staff || post.author === one.author || post.number < opening.number) return false;
    const mention = topic.mentions.get(post.id);
    if (mention && (mention.name !== null || mention.direct)) return false;
    const addressed = findAddressed(post, topic);
    return addressed ? addressed === one : one.isOpener || people[at - 1]?.author === one.author;
  });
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
