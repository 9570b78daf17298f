import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { openQueue, TOPIC_QUEUE } from "../../workers/jobs/queue.ts";
import { useRedis } from "../support/redis.ts";
import { failing, failNext, openStage, unrelated } from "../support/stage.ts";

const server = useRedis();

/** Opens a topic whose thread the forum withholds until `release`, and waits for its reply to be claimed. */
async function openWithheld({ aheadMs = 60_000, fault = {} } = {}) {
  const stage = await openStage(server, { timing: { aheadMs } });
  const { promise, resolve: release } = Promise.withResolvers();
  failNext(
    stage.forum,
    "read-topic",
    promise.then(() => fault),
  );
  const post = stage.forum.openTopic(failing);
  const claims = async () => Object.values((await stage.bot.store.load(post.topicId)).claims).map(({ state }) => state);
  await expect.poll(claims, { interval: 10 }).toEqual(["pending"]);
  stage.forum.disrupt.webhook = () => ({ drop: true });
  return { ...stage, post, claims, release };
}

test("claims a new topic's reply while its thread is read, and sends it only afterwards", async () => {
  const { forum, post, release, settled, replies, claims } = await openWithheld();
  await sleep(100);
  expect(forum.requestCount("create-post")).toBe(0);
  release();
  await settled();
  expect(replies(post.topicId)).toHaveLength(1);
  expect(await claims()).toEqual(["posted"]);
  expect(forum.requestCount()).toBe(2);
});

test.each([
  ["edited", (forum, { id }) => forum.edit(id, unrelated)],
  ["hidden", (forum, { id }) => forum.hidePost(id)],
  ["deleted", (forum, { id }) => forum.deletePost(id)],
  ["closed", (forum, { topicId }) => forum.closeTopic(topicId)],
  ["archived", (forum, { topicId }) => forum.archiveTopic(topicId)],
])("gives the claim back, and sends nothing, if the topic was %s after its webhook", async (_, change) => {
  const { forum, post, release, settled, claims } = await openWithheld();
  change(forum, post);
  release();
  await settled();
  expect(await claims()).toEqual([]);
  expect(forum.requests().map(({ action }) => action)).toEqual(["read-topic"]);
});

test("reads again after an edit whose webhook went to another process while the job waited", async () => {
  const { forum, bot, settled, replies, addBot } = await openStage(server, { timing: { aheadMs: 60_000 } });
  const other = await addBot({ role: "web" });
  const queue = openQueue(TOPIC_QUEUE, bot.redis, bot.prefix);
  onTestFinished(() => queue.close());
  await queue.pause();

  forum.configure({ webhookUrl: `${bot.url}/webhooks/discourse` });
  const { id, topicId } = forum.openTopic({ ...failing, title: unrelated.title });
  await expect.poll(() => forum.requests().map(({ status }) => status)).toEqual([200]);
  forum.configure({ webhookUrl: `${other.url}/webhooks/discourse` });
  forum.edit(id, { raw: unrelated.raw });
  await forum.webhooksSettled();
  await queue.resume();
  await expect.poll(async () => (await bot.store.load(topicId)).outcome).not.toBeNull();
  await settled();
  expect(replies(topicId)).toEqual([]);
});

test("answers a thread that has grown, without reading it again", async () => {
  const { forum, post, release, settled, replies } = await openWithheld();
  forum.reply(post.topicId, { author: "other", raw: "+1" });
  release();
  await settled();
  expect(replies(post.topicId)).toHaveLength(1);
  expect(forum.requestCount()).toBe(2);
});

test("does not repeat a reply that Redis has forgotten, when the webhook comes again", async () => {
  const { forum, bot, settled, replies, addBot } = await openStage(server);
  const { id, topicId } = forum.openTopic(failing);
  await settled();
  await bot.close();

  const fresh = await addBot({ prefix: (await server.connect()).prefix, timing: { webhookMs: 60_000 } });
  forum.disrupt.request = () => ({ latencyMs: 200 });
  expect(await forum.redeliver(forum.deliveries().find(({ postId }) => postId === id))).toBe(202);
  await settled(fresh.queue);
  expect(replies(topicId)).toHaveLength(1);
  expect(Object.values((await fresh.store.load(topicId)).claims)).toEqual([{ state: "posted", postId: id + 1 }]);
});

test("gives the claim back while a slow forum keeps it waiting, and replies afterwards", async () => {
  const { forum, post, release, settled, replies, claims } = await openWithheld({ aheadMs: 2000 });
  await expect.poll(claims).toEqual([]);
  release();
  await settled();
  expect(replies(post.topicId)).toHaveLength(1);
  expect(forum.requestCount()).toBe(2);
});

test("sends nothing on a read that failed, and replies after the next", async () => {
  const { forum, release, settled } = await openWithheld({ fault: { failure: "bad-gateway" } });
  release();
  await settled();
  expect(forum.requests().map(({ action }) => action)).toEqual(["read-topic", "read-topic", "create-post"]);
});

test("writes the reply that separate web and worker processes write", async () => {
  const together = await openStage(server);
  const apart = await openStage(server, { role: "worker" });
  await apart.addBot({ role: "web" });
  const texts = [];
  for (const { forum, settled, replies } of [together, apart]) {
    const { topicId } = forum.openTopic(failing);
    await settled();
    texts.push(replies(topicId).map(({ raw }) => raw));
  }
  expect(texts[0]).toHaveLength(1);
  expect(texts[0]).toEqual(texts[1]);
});
