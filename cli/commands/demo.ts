import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Redis } from "ioredis";
import { makeSignInPath } from "../../bot/console/index.ts";
import { splitMarker } from "../../bot/forum/discourse/index.ts";
import { createLogger } from "../../bot/monitor/index.ts";
import { type PracticeForum, samples, startPracticeForum } from "../../practice-forum/index.ts";
import { startBot } from "../bot.ts";
import { runWithCleanup } from "../cleanup.ts";
import { watchKnowledge } from "../knowledge/watch.ts";
import { readEnvironment } from "../settings/environment.ts";
import { localSchema, parseSettings, type Settings } from "../settings/index.ts";

const REPLY_TIMEOUT_MS = 20_000;

export async function demo(): Promise<void> {
  const local = parseSettings(localSchema, { PODMEDIC_LOG_LEVEL: "warn", ...readEnvironment() });
  const log = createLogger(local.PODMEDIC_LOG_LEVEL);
  const knowledge = await watchKnowledge(local, log);

  await runWithCleanup(async (cleanup, stopped) => {
    console.error("Starting the bot, Redis and a practice forum. The first start may have to fetch Redis.");
    const forum = await startPracticeForum();
    cleanup.add(() => forum.close());
    // The practice forum starts empty and reuses topic ids, so its records get a folder and a key prefix of their own.
    const storeDir = await mkdtemp(join(tmpdir(), "podmedic-demo-"));
    cleanup.add(() => rm(storeDir, { recursive: true, force: true }));
    const prefix = `{podmedic-demo-${randomUUID()}}`;

    const token = local.PODMEDIC_CONSOLE_TOKEN ?? randomUUID();
    const settings: Settings = {
      ...local,
      DISCOURSE_URL: forum.url,
      DISCOURSE_API_KEY: forum.settings.apiKey,
      DISCOURSE_API_USERNAME: forum.botUsername,
      DISCOURSE_WEBHOOK_SECRET: forum.settings.webhookSecret ?? undefined,
      DISCOURSE_REQUESTS_PER_MINUTE: 600,
      // The hourly limit protects a real forum. Here it would only make the bot look broken.
      PODMEDIC_REPLIES_PER_HOUR: 1_000_000,
      PODMEDIC_CATEGORIES: null,
      PODMEDIC_CONSOLE_TOKEN: token,
    };
    const beforeDisconnect = (redis: Redis): Promise<void> => deleteKeys(redis, prefix);
    const bot = await startBot(settings, {
      role: "all",
      ...knowledge,
      log,
      cleanup,
      storeDir,
      prefix,
      beforeDisconnect,
    });
    forum.configure({ webhookUrl: `${bot.url}/webhooks/discourse` });

    await Promise.race([showSample(forum, settings, `${bot.url}${makeSignInPath(token)}`), stopped]);
    await stopped;
  });
}

async function showSample(forum: PracticeForum, { PODMEDIC_MODE }: Settings, consoleUrl: string): Promise<void> {
  const [{ title, raw }] = samples;
  const { topicId } = forum.openTopic({ title, raw });
  console.log(`\nPosted a sample topic: ${title}\n`);
  if (PODMEDIC_MODE === "dry-run") {
    console.log("PODMEDIC_MODE is dry-run, so the bot writes no reply.");
  } else {
    const reply = await forum.waitForPost({ topicId, author: forum.botUsername }, REPLY_TIMEOUT_MS).catch(() => null);
    console.log(reply ? `The bot replied:\n\n${splitMarker(reply.raw).text}` : "The bot has not replied.");
  }
  console.log(`\nSee the topic at ${forum.topicUrl(topicId)}`);
  console.log(`The moderators' console is at ${consoleUrl}`);
  console.log(`Open ${forum.url}/ to post another sample, or your own. Ctrl-C stops the demo.`);
}

/** A Redis from REDIS_URL goes on running after the demo, so the demo's keys are deleted. */
async function deleteKeys(redis: Redis, prefix: string): Promise<void> {
  if (redis.status !== "ready") return;
  for await (const keys of redis.scanStream({ match: `${prefix}:*`, count: 1000 })) {
    if (keys.length > 0) await redis.del(keys);
  }
}
