import { type Plan, type PlanSettings, plan, selectPostsToOpen } from "../../bot/converse/index.ts";
import type { Forum, Thread } from "../../bot/forum/index.ts";
import type { Knowledge } from "../../bot/knowledge/index.ts";
import { describeError, type Logger } from "../../bot/monitor/index.ts";
import type { TopicRecord } from "../../bot/store/index.ts";
import type { RedisStore } from "../store/store.ts";
import { openAttachments } from "./attachments.ts";
import { JobError } from "./job-error.ts";

export type PlanDependencies = {
  forum: Forum;
  store: RedisStore;
  getKnowledge: () => Knowledge;
  settings: Omit<PlanSettings, "now">;
  log: Logger;
};

/** Fetches the attachments and plans. It writes nothing, so a preview can call it too. */
export async function planTopic(
  thread: Thread,
  record: TopicRecord,
  { forum, getKnowledge, settings, log }: PlanDependencies,
  { patient }: { patient: boolean },
): Promise<Plan> {
  const current = { ...settings, now: Date.now() };
  const knowledge = getKnowledge();
  const chosen = selectPostsToOpen(thread, record, knowledge, current);
  const opened = await openAttachments(thread, chosen, { forum, patient });
  try {
    return plan(opened, record, knowledge, current);
  } catch (error) {
    // Planning is pure: another try would spend a forum request on the same result.
    log.error({ err: error, topicId: thread.id }, "Planning failed");
    throw new JobError("fail", `Planning failed: ${describeError(error)}`);
  }
}
