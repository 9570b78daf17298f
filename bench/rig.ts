import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createLogger } from "../bot/monitor/index.ts";
import type { Cleanup } from "../cli/cleanup.ts";
import { type PracticeForum, startPracticeForum } from "../practice-forum/index.ts";
import { awaitStart, DATA_DIR, type Environment, forumEnvironment, launchPodmedic } from "../test/support/program.ts";
import { ensureRedis } from "../workers/index.ts";

export type Rig = {
  forum: PracticeForum;
  url: string;
  redisUrl: string;
  readMetric(name: string): Promise<number>;
  /** Resolves when every webhook has arrived and no job is left. */
  settle(): Promise<void>;
};

const SETTLE_TIMEOUT_MS = 180_000;

export async function makeFolder(cleanup: Cleanup): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "podmedic-bench-"));
  cleanup.add(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** The built `serve`, a practice forum, and the same local Redis that `npm start` runs. */
export async function startRig(cleanup: Cleanup, env: Environment = {}, role = "all"): Promise<Rig> {
  const forum = await startPracticeForum({ replayProtection: false, duplicateProtection: false });
  cleanup.add(() => forum.close());
  const storeDir = await makeFolder(cleanup);
  const redis = await ensureRedis({ address: null, dataDir: DATA_DIR, storeDir, log: createLogger("warn") });
  cleanup.add(redis.release);
  const redisUrl = redis.address.url;
  const bot = launchPodmedic(["serve", "--role", role], { ...forumEnvironment(forum), REDIS_URL: redisUrl, ...env });
  cleanup.add(() => bot.stop());
  const url = await awaitStart(bot);
  forum.configure({ webhookUrl: `${url}/webhooks/discourse` });

  async function readMetric(name: string): Promise<number> {
    const lines = (await (await fetch(`${url}/metrics`)).text()).matchAll(new RegExp(`^${name} (\\S+)$`, "gm"));
    return [...lines].reduce((sum, [, value]) => sum + Number(value), 0);
  }

  async function settle(): Promise<void> {
    await forum.webhooksSettled();
    const deadline = Date.now() + SETTLE_TIMEOUT_MS;
    while ((await readMetric('podmedic_queue_jobs{state="(?:waiting|active|delayed)"}')) > 0) {
      if (Date.now() > deadline) throw new Error("The queue did not empty");
      await sleep(100);
    }
  }
  return { forum, url, redisUrl, readMetric, settle };
}
