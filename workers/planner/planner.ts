import pLimit from "p-limit";
import { Piscina } from "piscina";
import type { drawTryResult } from "../../bot/console/index.ts";
import type { PlanSettings, plan, selectPostsToAsk, selectPostsToOpen } from "../../bot/converse/index.ts";
import type { Knowledge } from "../../bot/knowledge/index.ts";
import type { draftExample } from "../../bot/workbench/index.ts";
import type { Message, SentSettings, Task } from "./thread.ts";

type Async<Call extends (...args: never[]) => unknown> = (...args: Parameters<Call>) => Promise<ReturnType<Call>>;

/** The functions that analyse posts. They run on a second thread, so they never hold up health checks or webhooks. */
export type Planner = {
  selectPostsToOpen: Async<typeof selectPostsToOpen>;
  selectPostsToAsk: Async<typeof selectPostsToAsk>;
  plan: Async<typeof plan>;
  drawTryResult: Async<typeof drawTryResult>;
  /** Null for a text that holds a secret. */
  maskFile(text: string, knowledge: Knowledge): Promise<string | null>;
  /** `context` are texts that may label a password, which these then repeat. */
  maskPosts(texts: string[], context: string[], knowledge: Knowledge): Promise<string[]>;
  draftExample: Async<typeof draftExample>;
  /** Starts the thread and gives it the knowledge now, so that the next post does not wait for either. */
  warmUp(knowledge: Knowledge): Promise<void>;
  close(): Promise<void>;
};

const MAX_TASK_MS = 120_000;
const MAX_HEAP_MB = 1024;
const SCRIPT = import.meta.resolve("#dist/workers/planner/thread.js");

/** A task that passes the time or memory limit is rejected, and the next one gets a new thread. */
export function createPlanner(script = SCRIPT): Planner {
  const pool = new Piscina({
    filename: script,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: Infinity,
    // With atomics the idle thread is blocked, and never collects the garbage of a large plan.
    atomics: "disabled",
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB, maxYoungGenerationSizeMb: 16 },
  });
  // Tasks wait here and not in the pool, so that waiting does not count against their time limit.
  const oneAtATime = pLimit(1);
  let threadKnowledge: Knowledge | null = null;

  async function runNow<Result>(task: Task, knowledge: Knowledge): Promise<Result> {
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), MAX_TASK_MS);
    const message: Message = { task, newKnowledge: knowledge === threadKnowledge ? null : knowledge };
    try {
      threadKnowledge = knowledge;
      return await pool.run(message, { signal: deadline.signal });
    } catch (error) {
      threadKnowledge = null;
      throw deadline.signal.aborted ? new Error(`It took more than ${MAX_TASK_MS / 1000} s.`) : error;
    } finally {
      clearTimeout(timer);
    }
  }

  function run<Result>(task: Task, knowledge: Knowledge): Promise<Result> {
    return oneAtATime(() => runNow<Result>(task, knowledge));
  }

  return {
    selectPostsToOpen: (thread, record, knowledge, settings) =>
      run({ name: "selectPostsToOpen", thread, record, settings: toSent(settings) }, knowledge),
    selectPostsToAsk: (thread, record, knowledge, settings) =>
      run({ name: "selectPostsToAsk", thread, record, settings: toSent(settings) }, knowledge),
    plan: (thread, record, knowledge, settings) =>
      run({ name: "plan", thread, record, settings: toSent(settings) }, knowledge),
    drawTryResult: (input, knowledge) => run({ name: "drawTryResult", input }, knowledge),
    maskFile: (text, knowledge) => run({ name: "maskFile", text }, knowledge),
    maskPosts: (texts, context, knowledge) => run({ name: "maskPosts", texts, context }, knowledge),
    draftExample: (texts, cause, knowledge) => run({ name: "draftExample", texts, cause }, knowledge),
    warmUp: (knowledge) => run({ name: "warmUp" }, knowledge),
    close: () => pool.destroy(),
  };
}

function toSent(settings: PlanSettings): SentSettings {
  const { name, url } = settings.profile;
  return { ...settings, profile: { name, url } };
}
