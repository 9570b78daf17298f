import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { OpenThread } from "../../../bot/converse/index.ts";
import { ForumError, hasFault, type ListedPost } from "../../../bot/forum/index.ts";
import type { Knowledge } from "../../../bot/knowledge/index.ts";
import { createLogger } from "../../../bot/monitor/index.ts";
import {
  findTopicsWorthReading,
  joinPost,
  listLatestPosts,
  maskPost,
  replay,
  selectPostsToReplay,
} from "../../../bot/workbench/index.ts";
import { openAttachments } from "../../../workers/index.ts";
import { runWithCleanup } from "../../cleanup.ts";
import { explainFileError, UserError } from "../../errors.ts";
import { configuredDirs } from "../../knowledge/dirs.ts";
import { readKnowledge } from "../../knowledge/read.ts";
import { openRuntime, type Runtime } from "../../runtime.ts";
import { readEnvironment } from "../../settings/environment.ts";
import { parseSettings, settingsSchema } from "../../settings/index.ts";
import { type BacktestReport, createBacktestReport } from "./report.ts";

type Run = { runtime: Runtime; knowledge: Knowledge; report: BacktestReport; save: Save | null };
type Save = (post: ListedPost, text: string) => void;

const TRIES = 5;

/** Reports what the bot would have said to the forum's latest posts. It only reads, within the shared budget. */
export async function backtest({ last, save: saveDir }: { last: number; save?: string }): Promise<void> {
  const settings = parseSettings(settingsSchema, readEnvironment());
  const knowledge = await readKnowledge(configuredDirs(settings));
  const save = saveDir === undefined ? null : saveTo(saveDir, knowledge);
  const report = createBacktestReport(settings.DISCOURSE_URL);

  await runWithCleanup(async (cleanup, stopped) => {
    const runtime = await openRuntime(settings, { log: createLogger("error"), cleanup, waitForRedis: false });
    void stopped.then(() => runtime.stop.abort());
    try {
      await runBacktest(last, { runtime, knowledge, report, save });
    } catch (error) {
      if (runtime.stop.signal.aborted) throw new UserError("Interrupted.");
      throw error instanceof ForumError ? new UserError(error.message) : error;
    }
  });
}

async function runBacktest(last: number, run: Run): Promise<void> {
  const { runtime, knowledge, report, save } = run;
  const forum = { listPosts: (before: number | null) => persist(() => runtime.forum.listPosts(before), run) };
  const posts: ListedPost[] = [];
  for await (const page of listLatestPosts(last, forum, runtime.settings)) {
    posts.push(...page);
    report.progress(`Listed ${posts.length} of ${last} posts`);
  }
  // A topic that is read below saves its posts again, with their attachments and only its first with the title.
  for (const listed of posts) save?.(listed, `${listed.title}\n\n${listed.post?.text}`);

  const byId = new Map(posts.map((post) => [post.id, post]));
  const topics = await findTopicsWorthReading(posts, knowledge, runtime.settings);
  let unread = 0;
  for (const [at, topicId] of topics.entries()) {
    report.progress(`Reading topic ${at + 1} of ${topics.length}`);
    const thread = await persist(() => openThread(topicId, run), run).catch((error: unknown) => {
      if (!(error instanceof ForumError)) throw error;
      unread++;
      return report.note(`Topic ${topicId} could not be read: ${error.message}`);
    });
    if (!thread) continue;
    for (const post of thread.posts) {
      const listed = byId.get(post.id);
      if (listed) save?.(listed, joinPost(thread.title, post));
    }
    for (const one of replay(thread, knowledge, runtime.settings)) if (byId.has(one.after.id)) report.add(thread, one);
  }
  report.finish(posts.length);
  if (unread > 0) throw new UserError(`The figures leave out ${unread} of ${topics.length} topics.`);
}

async function openThread(
  topicId: number,
  { runtime: { forum, settings }, knowledge }: Run,
): Promise<OpenThread | null> {
  const thread = await forum.readThread(topicId);
  return thread && openAttachments(thread, selectPostsToReplay(thread, knowledge, settings), { forum, patient: false });
}

/** Sits out the forum's limits and passing faults. */
async function persist<T>(call: () => Promise<T>, { runtime, report }: Run): Promise<T> {
  const { signal } = runtime.stop;
  for (let tries = 1; ; tries++) {
    signal.throwIfAborted();
    try {
      return await call();
    } catch (error) {
      if (tries === TRIES || !hasFault(error, "site-limit", "unavailable", "unknown")) throw error;
      const waitMs = Math.max(error.waitMs, runtime.timing.backoffMs * 2 ** (tries - 1));
      report.note(`Waiting ${Math.ceil(waitMs / 1000)} s: ${error.message}`);
      await sleep(waitMs, undefined, { signal });
    }
  }
}

function saveTo(dir: string, knowledge: Knowledge): Save {
  const guarded = (write: () => unknown): void => {
    try {
      write();
    } catch (error) {
      throw explainFileError(dir, error);
    }
  };
  guarded(() => mkdirSync(dir, { recursive: true }));
  return ({ topicId, id }, text) => {
    const masked = maskPost(text, knowledge);
    guarded(() => writeFileSync(join(dir, `topic-${topicId}-post-${id}.md`), `${masked}\n`));
  };
}
