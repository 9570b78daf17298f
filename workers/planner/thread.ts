import { parentPort, workerData } from "node:worker_threads";
import { type OpenThread, type PlanSettings, plan, selectPostsToOpen } from "../../bot/converse/index.ts";
import { describeForum, type ForumProfile, type Thread } from "../../bot/forum/index.ts";
import { parseKnowledge } from "../../bot/knowledge/index.ts";
import type { TopicRecord } from "../../bot/store/index.ts";

// The planner's second thread. An error ends it, and reaches the planner as the thread's `error` event.

const CALLS = { plan, selectPostsToOpen };

/** Functions cannot cross to a thread, so the forum's profile comes as its name and address. */
export type Task = {
  name: keyof typeof CALLS;
  thread: Thread;
  record: TopicRecord;
  settings: Omit<PlanSettings, "profile"> & { profile: Pick<ForumProfile, "name" | "url"> };
};

const knowledge = parseKnowledge(workerData);

parentPort?.on("message", ({ name, thread, record, settings }: Task) => {
  const profile = describeForum(settings.profile);
  parentPort?.postMessage(CALLS[name](thread as OpenThread, record, knowledge, { ...settings, profile }));
});
