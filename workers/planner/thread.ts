import { analyze } from "../../bot/analyze/index.ts";
import type { TryInput } from "../../bot/console/index.ts";
import {
  type OpenThread,
  type PlanSettings,
  plan,
  selectPostsToAsk,
  selectPostsToOpen,
} from "../../bot/converse/index.ts";
import { describeForum, type ForumProfile, type Thread } from "../../bot/forum/index.ts";
import type { Knowledge } from "../../bot/knowledge/index.ts";
import { findSecrets } from "../../bot/read/index.ts";
import { maskText, safeText } from "../../bot/reply/index.ts";
import type { TopicRecord } from "../../bot/store/index.ts";

/** Functions cannot be sent to a thread, so the forum's profile comes as its name and address. */
export type SentSettings = Omit<PlanSettings, "profile"> & { profile: Pick<ForumProfile, "name" | "url"> };

export type Task =
  | { name: "selectPostsToOpen"; thread: Thread; record: TopicRecord; settings: SentSettings }
  | { name: "selectPostsToAsk" | "plan"; thread: OpenThread; record: TopicRecord; settings: SentSettings }
  | { name: "drawTryResult"; input: TryInput }
  | { name: "maskFile"; text: string }
  | { name: "maskPosts"; texts: string[]; context: string[] }
  | { name: "draftExample"; texts: readonly string[]; cause: string | null }
  | { name: "warmUp" };

/** Copying the knowledge takes longer than most tasks, so it is sent only when the thread does not have it yet. */
export type Message = { task: Task; newKnowledge: Knowledge | null };

const WARM_UP_POSTS = 10;

let knowledge: Knowledge;

/** What the planner's thread does with each message. */
export default async function runTask({ task, newKnowledge }: Message): Promise<unknown> {
  if (newKnowledge) knowledge = newKnowledge;
  switch (task.name) {
    case "selectPostsToOpen":
      return selectPostsToOpen(task.thread, task.record, knowledge, fromSent(task.settings));
    case "selectPostsToAsk":
      return selectPostsToAsk(task.thread, task.record, knowledge, fromSent(task.settings));
    case "plan":
      return plan(task.thread, task.record, knowledge, fromSent(task.settings));
    case "drawTryResult":
      // The console's libraries take memory, and most processes never draw this page.
      return (await import("../../bot/console/index.ts")).drawTryResult(task.input, knowledge);
    case "maskFile":
      return findSecrets(task.text, knowledge).length > 0 ? null : maskText(task.text, knowledge);
    case "maskPosts": {
      const secrets = task.context.flatMap((text) => findSecrets(text, knowledge));
      return task.texts.map((text) => maskText(safeText(text, knowledge, secrets), knowledge));
    }
    case "draftExample":
      return (await import("../../bot/workbench/index.ts")).draftExample(task.texts, task.cause, knowledge);
    case "warmUp":
      return warmUp();
  }
}

function fromSent(settings: SentSettings): PlanSettings {
  return { ...settings, profile: describeForum(settings.profile) };
}

/** The first analyses are many times slower than later ones, because they compile code and patterns. */
function warmUp(): void {
  const examples = [...knowledge.causes.values()].flatMap((cause) => cause.examples[0] ?? []);
  for (const { post } of examples.slice(0, WARM_UP_POSTS)) analyze(post, knowledge);
}
