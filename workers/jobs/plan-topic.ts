import { listFingerprints, type Plan, type PlanSettings } from "../../bot/converse/index.ts";
import type { Forum, Thread } from "../../bot/forum/index.ts";
import type { Knowledge } from "../../bot/knowledge/index.ts";
import { describeError, type Logger } from "../../bot/monitor/index.ts";
import { safeText } from "../../bot/reply/index.ts";
import type { TopicRecord } from "../../bot/store/index.ts";
import type { Planner } from "../planner/planner.ts";
import type { RedisStore } from "../store/store.ts";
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

/** Fetches the attachments and plans. It writes nothing to the forum, so a preview can call it too. */
export async function planTopic(
  thread: Thread,
  stored: TopicRecord,
  dependencies: PlanDependencies,
  { retryDownloads }: { retryDownloads: boolean },
): Promise<Plan> {
  const { store, planner, getKnowledge, settings, log } = dependencies;
  const record = { ...stored, restrictions: await store.loadRestrictions(listFingerprints(thread)) };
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
  return planner.plan(opened, record, knowledge, current).catch(fail);
}
