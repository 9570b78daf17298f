import { isByBot, isInScope, type Post, QUIET_MS, type Scope, type Thread } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import { listWords } from "../reply/index.ts";
import { type Case, isPublic } from "./cases.ts";
import { findAddressed, type Topic } from "./topic.ts";

export const MOST_REPLIES = 3;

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

/** With no case, whether staff have muted the whole topic. */
export function isMuted({ orders }: Topic, one: Case | null): boolean {
  const isMeant = (id: number | null): boolean =>
    one ? id === one.id || one.posts.some((post) => post.id === id) : id === null;
  return orders.findLast((order) => /^(?:un)?mute$/.test(order.name) && isMeant(order.case))?.name === "mute";
}

/** A reply to no post in particular is taken to be for the opener, and for whoever wrote just before it. */
export function isAnsweredByStaff(one: Case, opening: Post, topic: Topic): boolean {
  const people = topic.thread.posts.filter((post) => isPublic(post) && !isByBot(post, topic.settings));
  return people.some((post, at) => {
    if (!post.staff || post.author === one.author || post.number < opening.number) return false;
    const call = topic.calls.get(post.id);
    if (call && (call.name !== null || call.direct)) return false;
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
