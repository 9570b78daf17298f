import type { WantedExample } from "../../bot/console/index.ts";
import { isByBot, isInScope } from "../../bot/forum/index.ts";
import { type ExampleFile, joinPost } from "../../bot/workbench/index.ts";
import { openAttachments } from "./attachments.ts";
import { listAskerPosts } from "./forget.ts";
import type { PlanDependencies } from "./plan-topic.ts";

/** The example for a recorded case, from the forum's whole text. Null if the forum no longer shows the asker's posts. */
export async function draftCaseExample(
  { topicId, caseId, cause }: WantedExample,
  dependencies: PlanDependencies,
): Promise<ExampleFile | null> {
  const { forum, store, planner, settings, getKnowledge } = dependencies;
  const supportCase = (await store.load(topicId)).cases.find((recorded) => recorded.case === caseId);
  const thread = supportCase && (await forum.readThread(topicId));
  if (!thread || !isInScope(thread, settings)) return null;

  // A false alarm is a first reply, so what the asker wrote after that played no part in it.
  const firstReply = thread.posts.find((post) => isByBot(post, settings) && post.number > supportCase.postNumber);
  const end = (cause === null && firstReply?.number) || Infinity;
  const posts = listAskerPosts(supportCase, thread).filter(({ number }) => number < end);
  if (posts.length === 0) return null;
  const opened = await openAttachments({ ...thread, posts }, posts, { ...dependencies, retryDownloads: true });
  const texts = opened.posts.map((post) => joinPost(thread.title, post));
  return planner.draftExample(texts, cause, getKnowledge());
}
