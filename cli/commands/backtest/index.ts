import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { OpenThread } from "../../../bot/converse/index.ts";
import { ForumError, type ListedPost } from "../../../bot/forum/index.ts";
import type { Knowledge } from "../../../bot/knowledge/index.ts";
import type { Model } from "../../../bot/model/index.ts";
import { maskText } from "../../../bot/reply/index.ts";
import {
  askAboutThread,
  findTopicsWorthReading,
  joinPost,
  listLatestPosts,
  replay,
  selectPostsToReplay,
} from "../../../bot/workbench/index.ts";
import { openAttachments } from "../../../workers/index.ts";
import { UserError, withFileErrors } from "../../errors.ts";
import { readConfiguredKnowledge } from "../../knowledge/read.ts";
import { openModelForShell } from "../../model.ts";
import { printNote, retryAloud, showProgress } from "../../progress.ts";
import { type Runtime, withRuntime } from "../../runtime.ts";
import { readEnvironment } from "../../settings/environment.ts";
import { parseSettings, settingsSchema } from "../../settings/index.ts";
import { withTerminalMarkup } from "../../terminal.ts";
import { type BacktestReport, createBacktestReport } from "./report.ts";

type Backtest = {
  runtime: Runtime;
  knowledge: Knowledge;
  report: BacktestReport;
  save: Save | null;
  model: Model | null;
};
type Save = (post: ListedPost, text: string) => void;

/** Reports what the bot would have said to the forum's latest posts. It only reads, within the shared budget. */
export async function backtest({ last, save: saveDir }: { last: number; save?: string }): Promise<void> {
  const settings = parseSettings(settingsSchema, readEnvironment());
  const knowledge = readConfiguredKnowledge(settings);
  const save = saveDir === undefined ? null : saveTo(saveDir, knowledge);
  await withRuntime(settings, (runtime) => {
    const report = createBacktestReport(runtime.settings.profile, knowledge);
    return runBacktest(last, { runtime, knowledge, report, save, model: openModelForShell(settings) });
  });
}

async function runBacktest(last: number, run: Backtest): Promise<void> {
  const { runtime, knowledge, report, save, model } = run;
  const retry = <T>(read: () => Promise<T>): Promise<T> => retryAloud(read, runtime, knowledge);
  const forum = { listPosts: (before: number | null) => retry(() => runtime.forum.listPosts(before)) };
  const posts: ListedPost[] = [];
  for await (const page of listLatestPosts(last, forum, runtime.settings)) {
    posts.push(...page);
    showProgress(`Listed ${posts.length} of ${last} posts`);
  }
  // Not every topic is read below. Those that are have their posts saved again, with attachments.
  for (const listed of posts) save?.(listed, `${listed.title}\n\n${listed.post?.text}`);

  const byId = new Map(posts.map((post) => [post.id, post]));
  const topics = findTopicsWorthReading(posts, knowledge, runtime.settings);
  const scope = { ...runtime.settings, profile: withTerminalMarkup(runtime.settings.profile) };
  let unread = 0;
  for (const [at, topicId] of topics.entries()) {
    showProgress(`Reading topic ${at + 1} of ${topics.length}`);
    const thread = await retry(() => openThread(topicId, run)).catch((error: unknown) => {
      if (!(error instanceof ForumError)) throw error;
      unread++;
      return printNote(`Topic ${topicId} could not be read: ${error.message}`, knowledge);
    });
    if (!thread) continue;
    for (const post of thread.posts) {
      const listed = byId.get(post.id);
      if (listed) save?.(listed, joinPost(thread.title, post));
    }
    const readings = await askAboutThread(thread, knowledge, scope, model);
    for (const replayed of replay(thread, knowledge, scope, readings)) {
      if (byId.has(replayed.after.id)) report.add(thread, replayed);
    }
  }
  report.finish(posts.length);
  if (unread > 0) throw new UserError(`The figures leave out ${unread} of ${topics.length} topics.`);
}

async function openThread(
  topicId: number,
  { runtime: { forum, settings }, knowledge }: Backtest,
): Promise<OpenThread | null> {
  const thread = await forum.readThread(topicId);
  return (
    thread &&
    openAttachments(thread, selectPostsToReplay(thread, knowledge, settings), { forum, retryDownloads: false })
  );
}

function saveTo(dir: string, knowledge: Knowledge): Save {
  withFileErrors(dir, () => mkdirSync(dir, { recursive: true }));
  return ({ topicId, id }, text) => {
    const file = join(dir, `topic-${topicId}-post-${id}.md`);
    withFileErrors(dir, () => writeFileSync(file, `${maskText(text, knowledge)}\n`));
  };
}
