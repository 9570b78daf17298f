import { holdsMention, type Notice, type Post, type Thread } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import { passesWordTest, read } from "../read/index.ts";
import type { TopicRecord } from "../store/index.ts";
import { holdsOutput } from "./assess/output.ts";
import { withReader } from "./assess/reader.ts";
import { findReasonToKeepQuiet, findReasonToStayOut } from "./decide/when-to-stay-silent.ts";
import { type Case, hasChanged, withTitle } from "./history/cases.ts";
import { findAddressed, findOpenMentions, findRequested, readTopic } from "./history/topic.ts";
import type { PlanSettings } from "./types.ts";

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
  if (findReasonToStayOut(thread, settings) !== null || thread.posts.every(({ uploads }) => !uploads.length)) return [];
  const topic = withReader(readTopic({ thread, record, knowledge, settings }));
  const mentions = findOpenMentions(topic);
  const named = mentions
    .filter(({ name, post }) => post.staff && (name === "reanalyze" || name === "explain"))
    .flatMap(({ post }) => [findAddressed(post, topic), topic.cases.find(({ isOpener }) => isOpener)]);
  const asked = new Set([...named, ...findRequested(topic)]);
  const mayWake = mentions.some(({ name }) => name === "unmute");
  const isDue = (supportCase: Case): boolean =>
    hasChanged(supportCase) && (mayWake || findReasonToKeepQuiet(supportCase, topic) === null);
  // A moved post is planned under its old id, and fetched under the one that it has now.
  const ids = new Map(thread.posts.map(({ number, id }) => [number, id]));

  return topic.cases.flatMap((supportCase) => {
    if (!supportCase.posts.some(({ uploads }) => uploads.length > 0) || !(asked.has(supportCase) || isDue(supportCase)))
      return [];
    const opensImages =
      supportCase.replies.length > 0 ||
      supportCase.posts.some((post) => passesWordTest(withTitle(post, thread), knowledge));
    return supportCase.posts.flatMap((post) => {
      const uploads = post.uploads.filter(({ image }) => opensImages || !image);
      return uploads.length > 0 ? { ...post, id: ids.get(post.number) ?? post.id, uploads } : [];
    });
  });
}
