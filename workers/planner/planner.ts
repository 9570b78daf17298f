import { once } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { drawTryResult } from "../../bot/console/index.ts";
import { type OpenThread, type PlanSettings, plan, selectPostsToOpen } from "../../bot/converse/index.ts";
import { isByBot, type Thread } from "../../bot/forum/index.ts";
import type { Knowledge } from "../../bot/knowledge/index.ts";
import type { TopicRecord } from "../../bot/store/index.ts";
import type { Task, TopicTask } from "./thread.ts";

type Async<Call extends (...args: never[]) => unknown> = (...args: Parameters<Call>) => Promise<ReturnType<Call>>;

/** The functions that analyse posts, run where they cannot hold up health checks and webhooks. */
export type Planner = {
  selectPostsToOpen: Async<typeof selectPostsToOpen>;
  plan: Async<typeof plan>;
  drawTryResult: Async<typeof drawTryResult>;
  close(): Promise<void>;
};

/** Planning this much text takes a few dozen milliseconds, which is less than starting a thread. */
export const SMALL_CHARACTERS = 16_000;
const SCRIPT = new URL("./thread.js", import.meta.url);
const MAX_PLAN_MS = 120_000;
const MAX_HEAP_MB = 1024;
/** The thread holds a second copy of the knowledge, so it ends when it is not needed. */
const IDLE_MS = 30_000;

/** Plans a small topic in place, and large ones in turn on a second thread. */
export function createPlanner(): Planner {
  const oneAtATime = pLimit(1);
  let running: { worker: Worker; knowledge: Knowledge } | null = null;
  let idleTimer: NodeJS.Timeout | undefined;

  async function close(): Promise<void> {
    clearTimeout(idleTimer);
    const worker = running?.worker;
    running = null;
    await worker?.terminate();
  }

  function startThread(knowledge: Knowledge): Worker {
    void close();
    const resourceLimits = { maxOldGenerationSizeMb: MAX_HEAP_MB, maxYoungGenerationSizeMb: 16 };
    running = { knowledge, worker: new Worker(SCRIPT, { workerData: knowledge, resourceLimits }) };
    return running.worker;
  }

  async function runOnThread<T>(task: Task, knowledge: Knowledge): Promise<T> {
    clearTimeout(idleTimer);
    const worker = running?.knowledge === knowledge ? running.worker : startThread(knowledge);
    const signal = AbortSignal.timeout(MAX_PLAN_MS);
    try {
      worker.postMessage(task);
      const [result] = await once(worker, "message", { signal });
      idleTimer = setTimeout(close, IDLE_MS);
      return result;
    } catch (error) {
      await close();
      throw signal.aborted ? new Error(`It took more than ${MAX_PLAN_MS / 1000} s.`) : error;
    }
  }

  function offload<Input extends Thread, T>(
    name: TopicTask["name"],
    call: (thread: Input, record: TopicRecord, knowledge: Knowledge, settings: PlanSettings) => T,
  ): Async<typeof call> {
    return async (thread, record, knowledge, settings) => {
      if (countCharacters(thread, settings) <= SMALL_CHARACTERS) return call(thread, record, knowledge, settings);
      const profile = { name: settings.profile.name, url: settings.profile.url };
      return oneAtATime(() => runOnThread<T>({ name, thread, record, settings: { ...settings, profile } }, knowledge));
    };
  }

  const drawTry: Planner["drawTryResult"] = async (input, knowledge) => {
    if (input.post.length + countText(input.attachments) <= SMALL_CHARACTERS) return drawTryResult(input, knowledge);
    return oneAtATime(() => runOnThread<string>({ name: "drawTryResult", input }, knowledge));
  };

  return {
    selectPostsToOpen: offload("selectPostsToOpen", selectPostsToOpen),
    plan: offload("plan", plan),
    drawTryResult: drawTry,
    close,
  };
}

/** A post costs some time however short it is. The bot's own are not analysed. */
function countCharacters({ posts }: Thread | OpenThread, settings: PlanSettings): number {
  const sizes = posts.map((post) => {
    const own = isByBot(post, settings) ? 0 : post.text.length;
    return Math.max(own, 100) + ("attachments" in post ? countText(post.attachments) : 0);
  });
  return sizes.reduce((sum, size) => sum + size, 0);
}

function countText(files: readonly { state: string; text?: string }[]): number {
  return files.reduce((sum, { text = "" }) => sum + text.length, 0);
}
