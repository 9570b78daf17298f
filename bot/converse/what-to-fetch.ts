import { isWorthALook } from "../diagnose/index.ts";
import { holdsMention, isInScope, type Notice, type Post, type Thread } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import { hasWords, read, readLines } from "../read/index.ts";
import type { TopicRecord } from "../store/index.ts";
import { findReasonToStayOut, findSilence } from "./case/follow.ts";
import { listStalePosts } from "./case/quotes.ts";
import { holdsOutput } from "./case/reader.ts";
import { findState } from "./case/timeline.ts";
import { type Case, hasChanged, withTitle } from "./history/cases.ts";
import { findAddressed, findOpenMentions, findRequested, readTopic, type Topic } from "./history/topic.ts";
import type { PlanSettings } from "./types.ts";

const MAX_PLEA_LENGTH = 120;

/** Whether a new post cannot change any plan, as a passer-by's "+1" cannot. Its topic need not be read then. */
export function addsNothing(
  { change, post }: Notice,
  record: TopicRecord,
  knowledge: Knowledge,
  { botName }: Pick<PlanSettings, "botName">,
): boolean {
  if (change !== "created" || !post || post.staff || post.uploads.length > 0) return false;
  // Only a finished look at the topic shows who its opener is.
  if (record.outcome?.status !== "done" || !record.cases.some(({ postNumber }) => postNumber === 1)) return false;
  if (record.cases.some(({ author }) => author === post.author)) return false;
  return !holdsMention(post.text, botName) && !holdsOutput([read(post.text, knowledge)]);
}

/** The posts whose files `plan` will read, each with only those uploads. Every file costs a forum request. */
export function selectPostsToOpen(
  thread: Thread,
  record: TopicRecord,
  knowledge: Knowledge,
  settings: PlanSettings,
): Post[] {
  if (!isInScope(thread, settings) || thread.posts.every(({ uploads }) => uploads.length === 0)) return [];
  const topic = readTopic({ thread, record, knowledge, settings });
  const isOpen = findReasonToStayOut(topic) === null;
  const mentions = isOpen ? findOpenMentions(topic) : [];
  const named = mentions
    .filter(({ name, post }) => post.staff && (name === "reanalyze" || name === "explain"))
    .flatMap(({ post }) => [findAddressed(post, topic), topic.cases.find(({ isOpener }) => isOpener)]);
  const asked = new Set([...named, ...(isOpen ? findRequested(topic) : [])]);
  const mayWake = mentions.some(({ name }) => name === "unmute");
  const isDue = (supportCase: Case): boolean =>
    asked.has(supportCase) ||
    listStalePosts(supportCase, topic).length > 0 ||
    (hasChanged(supportCase) && (mayWake || !findSilence(supportCase, findState(supportCase, topic), topic)));
  // A moved post is planned under its old id, and fetched under the one that it has now.
  const ids = new Map(thread.posts.map(({ number, id }) => [number, id]));

  return topic.cases.flatMap((supportCase) => {
    if (supportCase.posts.every(({ uploads }) => uploads.length === 0) || !isDue(supportCase)) return [];
    const opensImages = asked.has(supportCase) || deservesImages(supportCase, topic);
    return supportCase.posts.flatMap((post) => {
      const uploads = post.uploads.filter(({ image }) => opensImages || !image);
      return uploads.length > 0 ? { ...post, id: ids.get(post.number) ?? post.id, uploads } : [];
    });
  });
}

/** Whether the words are a plea for help and little else, so that a screenshot beside them may hold all the rest. */
export function isBarePlea(text: string, knowledge: Knowledge): boolean {
  const words = readLines(text)
    .map(({ plain }) => plain)
    .join("\n");
  return words.length <= MAX_PLEA_LENGTH && hasWords("plea", words, knowledge);
}

/** Most images on a forum have nothing to do with the subject, so the words beside one must give a reason to read it. */
function deservesImages({ posts, replies, isOpener }: Case, { thread, knowledge, mentions, cases }: Topic): boolean {
  const isPromising = (post: Post): boolean => isWorthALook(withTitle(post, thread), knowledge);
  if (replies.length > 0 || posts.some((post) => mentions.has(post.id) || isPromising(post))) return true;
  if (isOpener) return posts.some((post) => isBarePlea(withTitle(post, thread), knowledge));
  const saysMeToo = (post: Post): boolean => {
    const { clauses } = read(post.text, knowledge);
    return clauses.length === 0 || clauses.some(({ text }) => hasWords("me-too", text, knowledge));
  };
  const isOurTopic = cases.some((other) => other.replies.length > 0) || thread.posts.slice(0, 1).some(isPromising);
  return isOurTopic && posts.some(saysMeToo);
}
