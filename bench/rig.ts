import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createLogger } from "../bot/monitor/index.ts";
import type { Cleanup } from "../cli/cleanup.ts";
import { type PracticeForum, startPracticeForum } from "../practice-forum/index.ts";
import {
  awaitStart,
  DATA_DIR,
  type Environment,
  forumEnvironment,
  launch,
  launchPodmedic,
  MAIN,
} from "../test/support/program.ts";
import { ensureRedis } from "../workers/index.ts";
import { makeFailingTopic, type Topic } from "./inputs.ts";
import { time } from "./measure.ts";

/** A practice forum and a Redis, with the settings that lead podmedic to them. */
export type Site = { forum: PracticeForum; env: Environment; folder: string };

/** A site with `serve` running. */
export type Rig = Site & {
  url: string;
  pid: number | undefined;
  readMetrics(): Promise<string>;
  /** Resolves when every webhook has arrived and no job is left. */
  settle(): Promise<void>;
};

const MAX_WAIT_MS = 180_000;
const TOPICS_PER_BATCH = 100;

/** A temporary folder with these files, by path. podmedic's cache goes there too, and not into the user's. */
export async function makeFolder(cleanup: Cleanup, files: Record<string, string> = {}): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "podmedic-bench-"));
  cleanup.add(() => rm(folder, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  return folder;
}

export async function waitUntil(what: string, isDone: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + MAX_WAIT_MS;
  while (!(await isDone())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
    await sleep(100);
  }
}

type Run = { args: string[]; folder: string; env?: Environment; prints: RegExp };

/** Times one run of Node. It must succeed and print what is expected, or a quick failure would pass as speed. */
export function timeNode(cleanup: Cleanup, { args, folder, env, prints }: Run): Promise<number> {
  return time(async () => {
    const program = launch(process.execPath, args, { ...env, XDG_CACHE_HOME: folder }, folder);
    cleanup.add(() => program.stop());
    if ((await program.exited) === 0 && prints.test(program.output.stdout)) return;
    const { stdout, stderr } = program.output;
    throw new Error(`${args.join(" ")} failed, or did not print ${prints}:\n${stdout.slice(-500)}\n${stderr}`);
  });
}

export function timePodmedic(cleanup: Cleanup, run: Run): Promise<number> {
  return timeNode(cleanup, { ...run, args: [MAIN, ...run.args] });
}

/** The Redis is the local one that `npm start` runs. */
export async function startSite(cleanup: Cleanup): Promise<Site> {
  const forum = await startPracticeForum({ replayProtection: false, duplicateProtection: false });
  cleanup.add(() => forum.close());
  const folder = await makeFolder(cleanup);
  const redis = await ensureRedis({ address: null, dataDir: DATA_DIR, storeDir: folder, log: createLogger("warn") });
  cleanup.add(redis.release);
  return { forum, folder, env: { ...forumEnvironment(forum), REDIS_URL: redis.address.url } };
}

export async function startRig(cleanup: Cleanup, settings: Environment = {}): Promise<Rig> {
  const site = await startSite(cleanup);
  const serve = launchPodmedic(["serve"], { ...site.env, ...settings, XDG_CACHE_HOME: site.folder }, site.folder);
  cleanup.add(() => serve.stop());
  const url = await awaitStart(serve);
  site.forum.configure({ webhookUrl: `${url}/webhooks/discourse` });

  const readMetrics = async (): Promise<string> => (await fetch(`${url}/metrics`)).text();
  async function settle(): Promise<void> {
    await site.forum.webhooksSettled();
    const emptyStates = /^podmedic_queue_jobs\{state="(waiting|active|delayed)"\} 0$/gm;
    await waitUntil("the queue is empty", async () => (await readMetrics()).match(emptyStates)?.length === 3);
  }
  return { ...site, url, pid: serve.child.pid, readMetrics, settle };
}

/** Opens topics, checks that the bot has answered each, and gives their ids. */
export async function answerTopics(
  { forum, settle }: Rig,
  count: number,
  makeTopic: (index: number) => Topic = makeFailingTopic,
): Promise<number[]> {
  const topicIds: number[] = [];
  while (topicIds.length < count) {
    topicIds.push(forum.openTopic(makeTopic(topicIds.length)).topicId);
    if (topicIds.length % TOPICS_PER_BATCH === 0) await forum.webhooksSettled();
  }
  for (const topicId of topicIds) await forum.waitForPost({ topicId, author: forum.botUsername }, MAX_WAIT_MS);
  await settle();
  return topicIds;
}
