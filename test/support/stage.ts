import { expect, onTestFinished } from "vitest";
import { createLogger } from "../../bot/monitor/index.ts";
import { startBot } from "../../cli/bot.ts";
import { createCleanup } from "../../cli/cleanup.ts";
import { parseSettings, settingsSchema } from "../../cli/settings/index.ts";
import { samples, startPracticeForum } from "../../practice-forum/index.ts";
import { knowledge } from "./knowledge.ts";
import { forumEnvironment } from "./program.ts";

/** The real waits, shrunk so that a test can sit them out. */
export const QUICK = {
  requestMs: 5000,
  unsureMs: 1000,
  lockMs: 4000,
  backoffMs: 50,
  watchMs: 200,
  webhookMs: 0,
};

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
    timing: { ...QUICK, ...timing },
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

  return {
    forum,
    bot,
    /** Another process's worth of bot on the same queue. */
    addBot: (more = {}) => openBot(forum, { ...options, ...more, env: { ...options.env, ...more.env } }),
    replies: (topicId) => forum.posts({ topicId, author: forum.botUsername }),
    /** Resolves when every webhook has arrived and no job is left to run. */
    async settled(queue = bot.queue) {
      await forum.webhooksSettled();
      await expect.poll(() => queue.count()).toMatchObject({ waiting: 0, active: 0, delayed: 0 });
    },
  };
}

/** Gives each fault in turn to the next request of that kind. */
export function failNext(forum, action, ...faults) {
  forum.disrupt.request = (request) => (request.action === action ? faults.shift() : undefined);
}
