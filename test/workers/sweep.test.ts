import { expect, test } from "vitest";
import { createIntake } from "../../bot/intake/index.ts";
import { createSweepSchedule, sweep } from "../../workers/jobs/sweep.ts";
import { useRedis } from "../support/redis.ts";
import { failing, failNext, HOUR, knowledge, openBot, openForum, openStage, unrelated } from "../support/stage.ts";

const server = useRedis();
const ago = (ms) => ({ createdAt: Date.now() - ms });

/** A forum that sends no webhooks, and a sweep to run by hand. No worker takes what it queues. */
async function open() {
  const forum = await openForum();
  const { prefix } = await server.connect();
  const bot = await openBot(forum, { role: "web", prefix, env: { REDIS_URL: server.url } });
  forum.configure({ webhookUrl: null });

  async function run({ running = [], ...more } = {}) {
    const added = [];
    const queue = {
      add: async (topicId, { wake }) => added.push({ topicId, wake }),
      isRunning: async (id) => running.includes(id),
    };
    const intake = createIntake({ store: bot.store, queue, getKnowledge: () => knowledge, scope: bot.settings });
    await sweep({ ...bot, queue, intake, graceMs: 0, stopping: bot.stop.signal, ...more });
    return added;
  }
  return { forum, bot, run, queued: async (options) => (await run(options)).map(({ topicId }) => topicId) };
}

test("a first sweep takes up the last hour, and reads no further than a week", async () => {
  const { forum, queued } = await open();
  for (let count = 0; count < 120; count++) forum.openTopic({ ...failing, ...ago(200 * HOUR) });
  forum.openTopic({ ...failing, ...ago(2 * HOUR) });
  const { topicId } = forum.openTopic({ ...failing, ...ago(HOUR / 2) });
  for (let count = 0; count < 60; count++) forum.openTopic(unrelated);
  expect(await queued()).toEqual([topicId]);
  expect(forum.requestCount()).toBe(2);
});

test("after Redis has lost its data, takes up the week's answered topics, and every post since the last reply", async () => {
  const { forum, queued } = await open();
  forum.openTopic({ ...failing, ...ago(50 * HOUR) });
  const answered = forum.openTopic({ ...failing, ...ago(40 * HOUR) });
  forum.reply(answered.topicId, { author: forum.botUsername, raw: "A diagnosis.", ...ago(40 * HOUR) });
  const missed = forum.openTopic({ ...failing, ...ago(30 * HOUR) });
  expect(await queued()).toEqual([missed.topicId, answered.topicId]);
});

test("after downtime it goes back to its cursor, but not past a week", async () => {
  const { forum, queued } = await open();
  forum.openTopic({ ...failing, ...ago(300 * HOUR) });
  await queued();
  forum.openTopic({ ...failing, ...ago(200 * HOUR) });
  const { topicId } = forum.openTopic({ ...failing, ...ago(50 * HOUR) });
  for (let count = 0; count < 120; count++) forum.openTopic({ ...unrelated, ...ago(5 * HOUR) });
  expect(await queued()).toEqual([topicId]);
  expect(await queued()).toEqual([]);
});

test("offers a post until a job has dealt with it, and wakes its job only the first time", async () => {
  const { forum, bot, run } = await open();
  const { id, topicId } = forum.openTopic(failing);
  expect([await run(), await run()]).toEqual([[{ topicId, wake: true }], [{ topicId, wake: false }]]);
  const outcome = { at: 1, status: "done", detail: "", writes: [] };
  await bot.store.report(topicId, { outcome, cases: [], dealtWith: [id], reanalysis: null });
  expect(await run()).toEqual([]);
});

test("leaves a running job alone, and comes back for its post however old", async () => {
  const { forum, queued } = await open();
  await queued();
  const { topicId } = forum.openTopic({ ...failing, ...ago(5 * HOUR) });
  forum.openTopic(unrelated);
  expect(await queued({ running: [topicId] })).toEqual([]);
  expect(await queued()).toEqual([topicId]);
});

test("leaves a new post to its webhook for a moment", async () => {
  const { forum, run } = await open();
  const { topicId } = forum.openTopic(failing);
  expect(await run({ graceMs: HOUR })).toEqual([]);
  expect(await run()).toEqual([{ topicId, wake: true }]);
});

test("rides out an error, and keeps its cursor when the forum stays down", async () => {
  const { forum, queued } = await open();
  await queued();
  const { topicId } = forum.openTopic({ ...failing, ...ago(5 * HOUR) });
  for (let count = 0; count < 60; count++) forum.openTopic(unrelated);
  forum.disrupt.request = ({ path }) => (path.includes("before") ? { failure: "bad-gateway" } : undefined);
  await expect(queued()).rejects.toThrow("502");
  failNext(forum, "list-posts", undefined, { failure: "bad-gateway" });
  expect(await queued()).toEqual([topicId]);
});

test("goes on past the empty pages that older forums give", async () => {
  const { forum, bot, queued } = await open();
  const { topicId } = forum.openTopic(failing);
  const pages = [{ posts: [], next: 100 }, { posts: [], next: 50 }, await bot.forum.listPosts(null)];
  expect(await queued({ forum: { listPosts: async () => pages.shift() } })).toEqual([topicId]);
});

test("runs the bot by itself without a webhook secret", async () => {
  const env = { DISCOURSE_WEBHOOK_SECRET: undefined, PODMEDIC_SWEEP_SECONDS: "1", PORT: undefined };
  const { forum, bot, addBot, replies, awaitSweeps } = await openStage(server, { role: "worker", env });
  await addBot();
  await addBot();
  const { id, topicId } = forum.openTopic(failing);
  await forum.waitForPost({ topicId, author: forum.botUsername });
  await expect.poll(() => bot.store.isDealtWith(topicId, id)).toBe(true);
  await awaitSweeps(1);
  forum.resetRequests();
  await awaitSweeps(2);

  expect(bot.url).toBeNull();
  expect(replies(topicId)).toHaveLength(1);
  expect(forum.requestCount("read-topic")).toBe(0);
});

test("workers take turns, so that an interval has one sweep however many there are", async () => {
  const { redis, prefix } = await server.connect();
  for (const worker of [1, 2]) {
    const schedule = createSweepSchedule(redis, prefix, HOUR);
    await schedule.addIfDue();
    await schedule.close();
    expect(await redis.del(`${prefix}:sweep:wait`, `${prefix}:sweep:sweep`)).toBe(worker === 1 ? 2 : 0);
  }
});
