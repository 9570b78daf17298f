import { expect, test } from "vitest";
import { DEFAULT_TIMING } from "../../workers/index.ts";
import { MAX_TRIES } from "../../workers/jobs/queue.ts";
import { runTopicJob } from "../../workers/jobs/topic-job.ts";
import { pauseAfter } from "../../workers/jobs/topic-worker.ts";
import { useRedis } from "../support/redis.ts";
import { failing, failNext, HOUR, knowledge, openStage } from "../support/stage.ts";

const server = useRedis();

test.each([
  ["a read meets 502 twice", "read-topic", [{ failure: "bad-gateway" }, { failure: "bad-gateway" }], 1],
  ["a read meets the admin keys' limit", "read-topic", [{ failure: "admin-rate-limit" }], 1],
  ["the write meets the limit per address", "create-post", [{ failure: "ip-rate-limit" }], 2],
  ["the write meets the account's limit", "create-post", [{ failure: "account-rate-limit" }], 2],
  ["the forum is read-only for a while", "create-post", [{ failure: "read-only" }, { failure: "read-only" }], 3],
  ["the write meets 502", "create-post", [{ failure: "bad-gateway" }], 2],
  ["the reply is stored and the connection drops", "create-post", [{ failure: "store-then-drop" }], 1],
  [
    "a 504 comes and the reply is stored later",
    "create-post",
    [{ failure: "timeout-then-store", storeAfterMs: 400 }],
    1,
  ],
])("replies once when %s", async (_name, action, disruptions, creates) => {
  const { forum, bot, settled, replies } = await openStage(server);
  failNext(forum, action, ...disruptions);
  const { topicId } = forum.openTopic(failing);
  await settled();
  expect(replies(topicId)).toHaveLength(1);
  expect(forum.requestCount("create-post")).toBe(creates);
  expect(await bot.store.load(topicId)).toMatchObject({ outcome: { status: "done" }, cases: [{ delivery: "posted" }] });
});

test("a job woken while a timed-out write is still on its way does not send another", async () => {
  const { forum, bot, replies } = await openStage(server, { timing: { lateWriteMs: HOUR } });
  failNext(forum, "create-post", { failure: "timeout-then-store", storeAfterMs: HOUR });
  const { topicId } = forum.openTopic(failing);
  await expect.poll(() => bot.queue.count()).toMatchObject({ delayed: 1 });
  await bot.queue.add(topicId, { wake: true });
  await expect.poll(async () => (await bot.store.load(topicId)).outcome.detail).toContain("may still land");
  expect([forum.requestCount("create-post"), replies(topicId).length]).toEqual([1, 0]);
});

test("a job that runs beside its rerun does not double the reply", async () => {
  const { forum, bot, replies } = await openStage(server);
  forum.disrupt.webhook = () => ({ drop: true });
  // No read is answered before all three have been sent, so each run sees a topic with no reply.
  const allRead = Promise.withResolvers();
  forum.disrupt.request = () => {
    if (forum.requestCount("read-topic") === 3) allRead.resolve();
    return allRead.promise;
  };
  const { topicId } = forum.openTopic(failing);
  const run = () => runTopicJob(topicId, { failed: 0, last: false }, { ...bot, getKnowledge: () => knowledge });
  await Promise.all([run(), run(), run()]);
  expect(replies(topicId)).toHaveLength(1);
});

test("a site-wide 429 with no time given stops every worker for a minute", async () => {
  const { forum, bot, addBot } = await openStage(server);
  await addBot();
  failNext(forum, "read-topic", { failure: "nginx-rate-limit" });
  const before = Date.now();
  forum.openTopic(failing);
  await expect.poll(() => bot.queue.count()).toMatchObject({ delayed: 1 });
  for (let count = 0; count < 20; count++) forum.openTopic(failing);
  await expect.poll(() => bot.queue.count()).toMatchObject({ delayed: 21 });
  expect(forum.requestCount("read-topic")).toBe(1);
  const pausedUntil = Number(await bot.redis.get(`${bot.prefix}:pause`));
  expect(pausedUntil).toBeGreaterThanOrEqual(before + 60_000);
});

test("a limit on the account delays only its own job, and a new post wakes that", async () => {
  const { forum, bot, settled, replies } = await openStage(server);
  failNext(forum, "create-post", { failure: "account-rate-limit", waitSeconds: 7200 });
  const limited = forum.openTopic(failing);
  await expect.poll(() => bot.queue.count()).toMatchObject({ delayed: 1 });
  await forum.waitForPost({ topicId: forum.openTopic(failing).topicId, author: forum.botUsername });
  expect(replies(limited.topicId)).toEqual([]);
  expect(await bot.store.isDealtWith(limited.topicId, limited.id)).toBe(false);

  forum.reply(limited.topicId, { raw: "Does anyone have an idea?" });
  await settled();
  expect(replies(limited.topicId)).toHaveLength(1);
});

test("topics that keep failing do not hold up another", async () => {
  const { forum, replies } = await openStage(server);
  forum.disrupt.request = ({ path }) => (/^\/t\/\d\./.test(path) ? { failure: "bad-gateway" } : undefined);
  for (let count = 0; count < 9; count++) forum.openTopic(failing);
  const { topicId } = forum.openTopic(failing);
  await expect.poll(() => replies(topicId)).toHaveLength(1);
});

test("a 422 ends the job with the forum's reason, and the sweep does not repeat it", async () => {
  const { forum, bot, settled } = await openStage(server, {
    forum: { botIsStaff: false, blockedWords: ["nfs-utils"] },
  });
  const { id, topicId } = forum.openTopic(failing);
  await settled();
  expect(await bot.queue.listFailed(knowledge)).toMatchObject([
    { topicId, reason: expect.stringMatching(/422.*nfs-utils/) },
  ]);
  expect(bot.logs).toContainEqual(expect.objectContaining({ level: "error", topicId, status: "failed" }));
  expect(await bot.store.isDealtWith(topicId, id)).toBe(true);
});

test("a topic closed just before the write is no failure", async () => {
  const { forum, bot, settled, replies } = await openStage(server, { forum: { botIsStaff: false } });
  forum.disrupt.request = ({ action }) => void (action === "create-post" && forum.closeTopic(1));
  const { topicId } = forum.openTopic(failing);
  await settled();
  expect([replies(topicId), await bot.queue.listFailed(knowledge)]).toEqual([[], []]);
});

test("a forum that refuses connections is tried again, with no block on the reply", async () => {
  const { forum, bot } = await openStage(server);
  await forum.close();
  await expect(bot.forum.readThread(1)).rejects.toThrow("got no answer");
  await expect(bot.forum.readThread(1)).rejects.toMatchObject({ kind: "unavailable" });
});

test("the pauses between tries start at a second or two, and add up to more than a day", () => {
  const pauses = Array.from({ length: MAX_TRIES - 1 }, (_, index) => pauseAfter(index + 1, DEFAULT_TIMING.backoffMs));
  expect(pauses[0]).toBeLessThanOrEqual(2000);
  expect(pauses.reduce((sum, pause) => sum + pause)).toBeGreaterThan(24 * 3_600_000);
});

test("the last try fails the job, so that an operator sees it", async () => {
  const { forum, bot } = await openStage(server);
  forum.disrupt.request = () => ({ failure: "bad-gateway" });
  const jobError = await runTopicJob(
    1,
    { failed: MAX_TRIES - 1, last: true },
    { ...bot, getKnowledge: () => knowledge },
  );
  expect(jobError).toMatchObject({ next: "fail", message: expect.stringMatching(/^Gave up.*502/) });
});

test("a stop hands back a job that is waiting for the budget", async () => {
  const { forum, bot } = await openStage(server, { env: { DISCOURSE_REQUESTS_PER_MINUTE: "1" } });
  const { topicId } = forum.openTopic(failing);
  await expect.poll(() => bot.queue.isRunning(topicId)).toBe(true);
  await bot.close();
  const { redis } = await server.connect();
  expect(await redis.zcard(`${bot.prefix}:topics:delayed`)).toBe(1);
});
