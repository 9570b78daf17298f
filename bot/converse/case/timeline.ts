/** Puts all that has happened to a case in order, and plays it through the state machine. */
import { showsFailure } from "../../diagnose/index.ts";
import { isByBot, type Post } from "../../forum/index.ts";
import { type Block, hasWords, isProgramLine, type Line, onlyKeepsOrder } from "../../read/index.ts";
import { type Case, findSettled, isPublic } from "../history/cases.ts";
import type { Reply } from "../history/replies.ts";
import { findAddressed, type Topic } from "../history/topic.ts";
import { toEvent } from "./post-event.ts";
import { holdsOutput, isOutput, listBorrowed, readPost } from "./reader.ts";
import { type Event, next, START, type State } from "./state.ts";

/** `at` is the id of a post. The asker's own posts become events only in their turn, since the state decides how. */
type Entry = EventEntry | { at: number; post: Post };
type EventEntry = { at: number; event: Event };

type Options = {
  /** Stop at this reply, to get the state that it answered. */
  before?: Reply;
  /** Also owe a reply to the posts that an earlier look passed over. */
  isAsked?: boolean;
};

export function findState(supportCase: Case, topic: Topic, { before, isAsked }: Options = {}): State {
  const { posts, replies, recorded } = supportCase;
  const commands = listCommands(supportCase, topic);
  // What was recorded of a post counts only where the commands themselves did not come with it.
  const shows = (...types: string[]): boolean => commands.some(({ event }) => types.includes(event.type));
  const { muted = false, withdrawn = [] } = supportCase.restriction ?? {};
  const { attention } = recorded ?? {};
  const referred = posts.find(({ number }) => number === attention?.postNumber);
  const first = posts[0]?.id ?? 0;
  const entries: Entry[] = [];
  const add = (at: number, event: Event): number => entries.push({ at, event });
  // The sort is stable, so what happens at one post keeps this order.
  if (muted && !shows("muted", "unmuted")) add(0, { type: "muted", by: "author" });
  entries.push(...commands, ...listTakeovers(supportCase, topic));
  entries.push(...posts.map((post) => ({ at: post.id, post })));
  if (withdrawn.length > 0 && !shows("withdrawn")) add(first, { type: "withdrawn", causes: withdrawn, readTo: first });
  if (attention && referred && attention.why !== "quote-remains") add(referred.id, { type: "referred", attention });
  for (const reply of replies) add(reply.readTo, { type: "replied", reply });
  if (!before && !isAsked) add(findSettled(supportCase), { type: "handled" });
  const by = findSolvedMark(supportCase, topic);
  if (by) add(Infinity, { type: "marked-solved", by });

  const isFailing = supportCase.isMoved || topic.record.approved === supportCase.id || before?.marker?.approved;
  let state = isFailing ? { ...START, evidence: { ...START.evidence, isFailing } } : START;
  for (const entry of entries.sort((a, b) => a.at - b.at)) {
    const event = "post" in entry ? toEvent(entry.post, state, topic) : entry.event;
    if (event.type === "replied" && event.reply === before) break;
    state = next(state, event);
  }
  return state;
}

function listCommands({ id, author, posts }: Case, { commands }: Topic): EventEntry[] {
  return commands.flatMap(({ post: at, name, case: about, marker, only }): EventEntry[] => {
    const isOwn = about === id || posts.some((post) => post.id === about);
    if (name === "wrong" && isOwn && marker?.faults.length)
      return [{ at, event: { type: "withdrawn", causes: marker.faults, readTo: marker.read?.to ?? 0 } }];
    const by = about === null ? "staff" : "author";
    const applies = by === "staff" ? (only?.has(author) ?? true) : isOwn;
    if (!applies || (name !== "mute" && name !== "unmute")) return [];
    return [{ at, event: { type: name === "mute" ? "muted" : "unmuted", by } }];
  });
}

/** Staff posts that take the case up. One that replies to no post is for the opener and for the post before it. */
function listTakeovers(supportCase: Case, topic: Topic): Entry[] {
  const { thread, settings, mentions, knowledge } = topic;
  const since = (supportCase.posts.find(({ id }) => id === supportCase.id) ?? supportCase.posts[0])?.number ?? 0;
  const people = thread.posts.filter((post) => isPublic(post) && !isByBot(post, settings));
  const answers = people.filter((post, at) => {
    if (!post.staff || post.author === supportCase.author || post.number < since) return false;
    const mention = mentions.get(post.id);
    if (mention && (mention.name !== null || (mention.direct && !settings.profile.dialect.repliesMention)))
      return false;
    const addressed = findAddressed(post, topic);
    const isForCase = addressed
      ? addressed.name === supportCase.name
      : supportCase.isOpener || people[at - 1]?.author === supportCase.author;
    return isForCase && !onlyKeepsOrder(readPost(post, topic, { isFollowUp: true })[0], knowledge);
  });
  return answers.map(({ id }) => ({ at: id, event: { type: "muted", by: "takeover" } }));
}

/** An accepted solution ends the cases opened before it, and a mark in the title or the answered first post ends all. */
function findSolvedMark(supportCase: Case, topic: Topic): "accepted" | "title" | "author" | null {
  const { thread, knowledge } = topic;
  const opening = findOpening(supportCase, topic);
  if (opening && thread.solution !== null && opening.number <= thread.solution) return "accepted";
  if (hasWords("solved-title", thread.title, knowledge)) return "title";
  const [answer] = supportCase.replies;
  if (!opening || !answer?.marker || answer.marker.approved) return null;
  const { says, isUnmistakable } = readPost(opening, topic)[0].statement;
  return says === "solved" && isUnmistakable ? "author" : null;
}

/** The opener's first post. For anyone else, the first that shows a failure of their own, or calls the bot about one. */
export function findOpening({ isOpener, isMoved, posts }: Case, topic: Topic): Post | undefined {
  if (isOpener || isMoved) return posts[0];
  const isOnTopic = (post: Post): boolean => readPost(post, topic).some(({ onTopic }) => onTopic);
  return posts.find((post, at) => {
    const mention = topic.mentions.get(post.id);
    const isCall = mention?.name === null && mention.direct && !post.staff && posts.slice(0, at + 1).some(isOnTopic);
    return isCall || topic.memo(`opens ${post.id}`, () => isOnTopic(post) && showsOwnFailure(post, topic));
  });
}

/** One cause prints the same lines everywhere. They are the author's own under their own command, or if they say so. */
function showsOwnFailure(post: Post, topic: Topic): boolean {
  const { knowledge } = topic;
  const readings = readPost(post, topic);
  if (!holdsOutput(readings)) return false;
  const saysMeToo = readings[0].clauses.some(({ text }) => hasWords("me-too", text, knowledge));
  const borrowed = saysMeToo ? new Set<string>() : listBorrowed(post, topic);
  const copied = readings.flatMap(({ blocks }) =>
    blocks.flatMap(({ lines }) => lines.filter(({ text }) => borrowed.has(text))),
  );
  const isBorrowed = ({ text }: Line, { command }: Block): boolean =>
    borrowed.has(text) && (!command || copied.some((line) => line.text.endsWith(command.text)));
  return showsFailure(
    readings,
    knowledge,
    (line, block) => isOutput(block) && !mayBeAdvice(line, block) && !isBorrowed(line, block),
  );
}

/** One sentence that quotes a program's message may be a volunteer's hint, not their own output. */
function mayBeAdvice({ text, fence }: Line, { command, lines }: Block): boolean {
  return fence === 0 && !command && lines.length === 1 && /^[A-Z]\w* /.test(text) && !isProgramLine(text);
}
