import { listFingerprints, type Plan, type PlanSettings } from "../../bot/converse/index.ts";
import type { Forum, Thread } from "../../bot/forum/index.ts";
import type { Knowledge } from "../../bot/knowledge/index.ts";
import { describeError, type Logger } from "../../bot/monitor/index.ts";
import { safeText } from "../../bot/reply/index.ts";
import type { TopicRecord } from "../../bot/store/index.ts";
import type { Planner } from "../planner/planner.ts";
import type { RedisStore } from "../store/store.ts";
import type { AskModel } from "./ask-model.ts";
import { openAttachments } from "./attachments.ts";
import { JobError } from "./job-error.ts";

export type PlanDependencies = {
  forum: Forum;
  store: RedisStore;
  planner: Planner;
  readsImages: boolean;
  getKnowledge: () => Knowledge;
  settings: Omit<PlanSettings, "now">;
  log: Logger;
};

/** A preview has no `askModel`. It uses the readings that jobs have kept, and so sends no post anywhere. */
export type PlanOptions = { retryDownloads: boolean; askModel?: AskModel | null };

/** Fetches the attachments and plans. It writes nothing to the forum, so a preview can call it too. */
export async function planTopic(
  thread: Thread,
  stored: TopicRecord,
  dependencies: PlanDependencies,
  { retryDownloads, askModel }: PlanOptions,
): Promise<Plan> {
  const { store, planner, getKnowledge, settings, log } = dependencies;
  const { readings = {} } = stored;
  const record = { ...stored, readings, restrictions: await store.loadRestrictions(listFingerprints(thread)) };
  const current = { ...settings, now: Date.now() };
  const knowledge = getKnowledge();

  // Planning would fail in the same way on another try, so the job ends here.
  function fail(error: unknown): never {
    const stack = safeText(String(error instanceof Error ? error.stack : error), knowledge);
    log.error({ topicId: thread.id, stack }, "Planning failed");
    throw new JobError("fail", `Planning failed: ${safeText(describeError(error), knowledge)}`);
  }

  const hasUploads = thread.posts.some(({ uploads }) => uploads.length > 0);
  const chosen = hasUploads ? await planner.selectPostsToOpen(thread, record, knowledge, current).catch(fail) : [];
  const cache = { ...store.filesOf(thread.id), mask: (text: string) => planner.maskFile(text, knowledge).catch(fail) };
  const opened = await openAttachments(thread, chosen, { ...dependencies, cache, retryDownloads });
  if (askModel) {
    const posts = await planner.selectPostsToAsk(opened, record, knowledge, current).catch(fail);
    await Promise.all(
      posts.map(async (post) => {
        readings[post.number] = await askModel(thread.id, post, knowledge);
      }),
    );
  }
  return planner.plan(opened, record, knowledge, current).catch(fail);
}
