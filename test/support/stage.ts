import { expect, onTestFinished } from "vitest";
import { createLogger } from "../../bot/monitor/index.ts";
import { startBot } from "../../cli/bot.ts";
import { createCleanup } from "../../cli/cleanup.ts";
import { parseSettings, settingsSchema } from "../../cli/settings/index.ts";
import { samples, startPracticeForum } from "../../practice-forum/index.ts";
import { knowledge } from "./knowledge.ts";
import { forumEnvironment } from "./program.ts";

/** Waits that a test must sit out are short. Deadlines are long, so that a slow machine does not meet them. */
const TEST_TIMING = {
  requestMs: 120_000,
  claimMs: 120_000,
  lockMs: 120_000,
  lateWriteMs: 1000,
  backoffMs: 50,
  watchMs: 200,
  webhookMs: 0,
};

/** For a test that kills Redis in mid-work, and so must sit out the locks and claims that were in force. */
export const OUTAGE_TIMING = { requestMs: 5000, claimMs: 2000, lockMs: 4000 };

/** Longer than any test. */
export const HOUR = 3_600_000;

export { knowledge };
export const failing = { title: samples[0].title, raw: samples[0].raw };
export const unrelated = { title: "How do I change the logo?", raw: "We would like our own logo on the sign-in page." };

/** A practice forum that would let a doubled reply through. */
export async function openForum(options = {}) {
  const forum = await startPracticeForum({ replayProtection: false, duplicateProtection: false, ...options });
  onTestFinished(() => forum.close());
  return forum;
}

/** Starts a bot in this process, wired as `serve` wires it, and points the forum's webhooks at it. */
export async function openBot(forum, { env = {}, role = "all", timing = {}, getKnowledge = () => knowledge, prefix }) {
  const logs = [];
  const log = createLogger("debug", { write: (line) => logs.push(JSON.parse(line)) });
  const cleanup = createCleanup();
  onTestFinished(() => cleanup.run());
  const settings = parseSettings(settingsSchema, {
    ...forumEnvironment(forum),
    PODMEDIC_SWEEP_SECONDS: "3600",
    ...env,
  });
  const bot = await startBot(settings, {
    role,
    getKnowledge,
    getKnowledgeProblems: () => [],
    log,
    cleanup,
    prefix,
    timing: { ...TEST_TIMING, ...timing },
  });
  if (role !== "worker") forum.configure({ webhookUrl: `${bot.url}/webhooks/discourse` });
  return { ...bot, logs, close: cleanup.run };
}

/** A forum and a bot on the Redis of `useRedis`, past the bot's first sweep. */
export async function openStage(server, { forum: forumOptions, ...botOptions } = {}) {
  const forum = await openForum(forumOptions);
  const { prefix } = await server.connect();
  const options = { ...botOptions, prefix, env: { REDIS_URL: server.url, ...botOptions.env } };
  const bot = await openBot(forum, options);
  await expect.poll(() => bot.store.readSweep()).not.toBeNull();
  forum.resetRequests();

  /** Resolves when every webhook has arrived and no job is left to run. */
  async function settled(queue = bot.queue) {
    await forum.webhooksSettled();
    await expect.poll(() => queue.count()).toMatchObject({ waiting: 0, active: 0, delayed: 0 });
  }

  return {
    forum,
    bot,
    /** Another process's worth of bot on the same queue. */
    addBot: (more = {}) => openBot(forum, { ...options, ...more, env: { ...options.env, ...more.env } }),
    replies: (topicId) => forum.posts({ topicId, author: forum.botUsername }),
    settled,
    /** Resolves when this many more sweeps have begun, and the jobs queued before the last of them have ended. */
    async awaitSweeps(count) {
      const wanted = forum.requestCount("list-posts") + count;
      await expect.poll(() => forum.requestCount("list-posts")).toBeGreaterThanOrEqual(wanted);
      await settled();
    },
  };
}

/** Gives each disruption in turn to the next request of that kind. */
export function failNext(forum, action, ...disruptions) {
  forum.disrupt.request = (request) => (request.action === action ? disruptions.shift() : undefined);
}
