import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { KEY_PREFIX, mergeExport, readExport, takeExport, writeExport } from "../../workers/index.ts";
import { useRedis } from "../support/redis.ts";
import { failing, knowledge, openBot, openForum, openStage } from "../support/stage.ts";

const server = useRedis();
const IDLE = { waiting: 0, active: 0, delayed: 0, failed: 0 };

/** Restores a forum's posts and the Redis keys that a release left for them, and starts a bot with no worker yet. */
async function restore(release) {
  const file = new URL(`../fixtures/released/store-${release}.json`, import.meta.url);
  const forum = await openForum();
  const { posts, keys } = JSON.parse(readFileSync(file, "utf8").replaceAll("https://forum.test", forum.url));
  for (const { id, topicId, title, ...post } of posts) {
    expect((title ? forum.openTopic({ title, raw: post.raw }) : forum.reply(topicId, post)).id).toBe(id);
  }
  const { redis } = await server.connect();
  await redis.flushall();
  for (const [key, [command, ...values]] of Object.entries(keys)) {
    await redis.call(
      command,
      key,
      ...values.map((value) => (value.base64 ? Buffer.from(value.base64, "base64") : value)),
    );
  }

  const options = { prefix: KEY_PREFIX, env: { REDIS_URL: server.url } };
  return {
    ...(await openBot(forum, { ...options, role: "web" })),
    forum,
    posts,
    keys,
    startWorker: (env) => openBot(forum, { ...options, role: "worker", env: { ...options.env, ...env } }),
  };
}

// It had answered topics 1 and 2. The job of topic 3 had failed, that of 4 was delayed, and that of 5 had not yet run.
test("takes over the records and jobs of dd79b2c, and answers every topic once", async () => {
  const { forum, store, queue, startWorker } = await restore("dd79b2c");
  expect(await queue.count()).toEqual({ waiting: 1, active: 0, delayed: 1, failed: 1 });
  expect(await queue.listFailed(knowledge)).toMatchObject([{ topicId: 3, reason: expect.stringContaining("403") }]);
  expect(await store.readSweep()).toMatchObject({ forum: null });
  expect(await store.load(1)).toMatchObject({
    claims: { "answer-1": { state: "posted", postId: 2 } },
    cases: [{ case: 1, state: "diagnosed", cause: "storage-client-missing", delivery: "posted" }],
  });
  expect((await store.load(2)).cases).toMatchObject([{ state: "waiting", replies: 1 }]);
  const { cases } = await store.listCases({}, { offset: 0, limit: 10 });
  expect(cases.map(({ topicId }) => topicId).sort()).toEqual([1, 2, 4]);

  await startWorker();
  await forum.waitForPost({ topicId: 5, author: forum.botUsername });
  await queue.retry([3]);
  for (const topicId of [1, 2, 4]) await queue.add(topicId, { wake: true });
  await expect.poll(() => queue.count()).toEqual(IDLE);
  const answered = forum.posts({ author: forum.botUsername }).map(({ topicId }) => topicId);
  expect(answered.sort()).toEqual([1, 2, 3, 4, 5]);
  expect(forum.requestCount("edit-post")).toBe(0);
});

// Topic 1 is solved, 2 is handed over, 3 was called wrong and muted, and 4 is long enough for its posts to be cached.
// The job of 5 had failed, that of 6 was delayed, and that of 7 had not yet run. A re-analysis of 4 and 5 was queued.
test("opens every case that 68027bf stored with all of its fields, and their outcomes", async () => {
  const { store, keys } = await restore("68027bf");
  const stored = Object.entries(keys)
    .filter(([key]) => key.includes(":topic:"))
    .flatMap(([, values]) => values.filter((value) => value.startsWith('{"case":')))
    .map((value) => JSON.parse(value))
    .map(({ carried, review: _, ...fields }) => ({ ...fields, restriction: carried }));
  const opened = await Promise.all([1, 2, 3, 4, 5, 6].map(async (topicId) => (await store.load(topicId)).cases));
  expect(opened.flat()).toMatchObject(stored);
  expect(opened.flat().map(({ published }) => published > 0)).toEqual([true, true, true, true, false, false]);
  expect(stored.map(({ state }) => state).slice(0, 4)).toEqual(["solved", "handed-over", "handed-over", "diagnosed"]);
  const { restriction } = stored[2];
  expect(await store.loadRestrictions([restriction.fingerprint])).toMatchObject([
    { muted: true, withdrawn: ["pvc-unbound"] },
  ]);

  // Outcomes are counted for twelve weeks only.
  vi.setSystemTime(stored[0].at);
  onTestFinished(() => vi.useRealTimers());
  expect(await store.listCases({}, { offset: 0, limit: 10 })).toMatchObject({ total: 6 });
  expect((await store.countByCause()).get("pvc-unbound")).toEqual({ given: 1, wrong: 1 });
  expect(await store.countOutcomes()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ cause: "storage-client-missing", outcome: "solved", count: 1 }),
      expect.objectContaining({ cause: "pvc-unbound", outcome: "wrong", count: 1 }),
    ]),
  );
  expect(await store.readLastWebhook()).toBeGreaterThan(stored[0].at);
});

test.each(["dd79b2c", "68027bf"])("an export of what %s stored restores the same cases", async (release) => {
  const bot = await restore(release);
  const { store, redis, queue } = bot;
  const listAll = async () => [await store.listCases({}, { offset: 0, limit: 10 }), await store.countByCause()];
  const lines = await text(writeExport(await takeExport(bot.forum.url, bot)));
  const before = await listAll();
  expect(before[0].total).toBeGreaterThan(2);

  await redis.flushall();
  await mergeExport(await readExport(Readable.from(lines.split("\n"))), bot.forum.url, bot);
  expect(await listAll()).toEqual(before);
  expect(await queue.listTopics("prioritized")).toContain(5);
});

test("finishes the jobs of 68027bf, repeats none of its replies, and ignores the posts that it cached", async () => {
  const { forum, store, queue, posts, startWorker } = await restore("68027bf");
  expect(await queue.count()).toEqual({ waiting: 3, active: 0, delayed: 1, failed: 1 });
  expect(await queue.listFailed(knowledge)).toMatchObject([{ topicId: 5, reason: expect.stringContaining("422") }]);
  const { reanalysis } = await store.load(4);
  const listNewReplies = () => forum.posts({ author: forum.botUsername }).filter(({ id }) => id > posts.length);

  await startWorker();
  await forum.waitForPost({ topicId: 7, author: forum.botUsername });
  for (const topicId of [1, 2, 3, 6]) await queue.add(topicId, { wake: true });
  await expect.poll(() => queue.count()).toEqual(IDLE);
  expect(await store.readReanalysis(reanalysis)).toMatchObject({ status: "done" });
  expect(
    listNewReplies()
      .map(({ topicId }) => topicId)
      .sort(),
  ).toEqual([5, 6, 7]);

  forum.disrupt.webhook = () => ({ drop: true });
  forum.edit(45, { raw: failing.raw.replaceAll("redis-ha", "web-redis-ha") });
  await queue.add(4, { wake: true });
  await expect.poll(() => listNewReplies().filter(({ topicId }) => topicId === 4)).toHaveLength(1);
});

test("deletes what 68027bf cached in clear, and forgets a topic that was deleted before the upgrade", async () => {
  const { forum, redis, store, posts, startWorker } = await restore("68027bf");
  await redis.set(`${KEY_PREFIX}:file:v1:abc`, "requirepass Hunter2secret");
  forum.configure({ webhookUrl: null });
  forum.deletePost(posts[0].id);

  await startWorker({ PODMEDIC_SWEEP_SECONDS: "1" });
  await expect.poll(async () => (await store.load(1)).cases).toEqual([]);
  expect((await redis.keys("*")).filter((key) => /:(file|posts):v1:/.test(key))).toEqual([]);
});

test("carries out an approval that 68027bf had queued only if the recorded answer still holds", async () => {
  const { forum, bot, settled, replies } = await openStage(server, { env: { PODMEDIC_MODE: "dry-run" } });
  const topics = [forum.openTopic(failing), forum.openTopic(failing)];
  await settled();
  for (const { id, topicId } of topics) {
    const [{ unsent, published, whispered, failure, closed, ...old }] = (await bot.store.load(topicId)).cases;
    const reply = topicId === topics[0].topicId ? old.reply : "What an earlier release would have said.";
    const fields = { [`case:${id}`]: JSON.stringify({ ...old, reply }), reanalysis: `r${id}`, approved: id };
    await bot.redis.hset(`${bot.prefix}:topic:${topicId}`, fields);
    await bot.queue.add(topicId, { wake: true });
  }
  await settled();
  expect(topics.map(({ topicId }) => replies(topicId).length)).toEqual([1, 0]);
  expect(await bot.store.readReanalysis(`r${topics[1].id}`)).toMatchObject({ mismatch: "differs" });
});
