import { parentPort, workerData } from "node:worker_threads";
import type { TryInput } from "../../bot/console/index.ts";
import { type OpenThread, type PlanSettings, plan, selectPostsToOpen } from "../../bot/converse/index.ts";
import { describeForum, type ForumProfile, type Thread } from "../../bot/forum/index.ts";
import type { Knowledge } from "../../bot/knowledge/index.ts";
import type { TopicRecord } from "../../bot/store/index.ts";

// The planner's second thread. An error ends it, and reaches the planner as the thread's `error` event.

const CALLS = { plan, selectPostsToOpen };

/** Functions cannot cross to a thread, so the forum's profile comes as its name and address. */
export type TopicTask = {
  name: keyof typeof CALLS;
  thread: Thread;
  record: TopicRecord;
  settings: Omit<PlanSettings, "profile"> & { profile: Pick<ForumProfile, "name" | "url"> };
};

export type Task = TopicTask | { name: "drawTryResult"; input: TryInput };

const knowledge: Knowledge = workerData;

async function run(task: Task): Promise<unknown> {
  if (task.name === "drawTryResult") {
    return (await import("../../bot/console/index.ts")).drawTryResult(task.input, knowledge);
  }
  const settings = { ...task.settings, profile: describeForum(task.settings.profile) };
  return CALLS[task.name](task.thread as OpenThread, task.record, knowledge, settings);
}

parentPort?.on("message", async (task: Task) => parentPort?.postMessage(await run(task)));
