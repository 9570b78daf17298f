import { expect, test, vi } from "vitest";
import { ForumError } from "../../bot/forum/index.ts";
import { createTopicQueue } from "../../workers/index.ts";
import { useRedis } from "../support/redis.ts";
import { failing, knowledge, openBot, openForum, openStage } from "../support/stage.ts";
import { makeRecord } from "../support/threads.ts";

const server = useRedis();
const forbidden = new ForumError("refused", "GET answered 403", { status: 403 });

test("a failed job leaves the list once a later one succeeds", async () => {
  const { forum, bot, settled, replies } = await openStage(server);
  vi.spyOn(bot.forum, "readThread").mockRejectedValueOnce(forbidden);
  const { topicId } = forum.openTopic(failing);
  await expect.poll(() => bot.queue.listFailed(knowledge)).toMatchObject([{ topicId }]);
  await bot.queue.add(topicId, { wake: true });
  await settled();
  expect(replies(topicId)).toHaveLength(1);
  expect(await bot.queue.count()).toMatchObject({ failed: 0 });
});

test("the sweep does not read a topic again and again after its job has failed", async () => {
  const { forum, bot, awaitSweeps } = await openStage(server, {
    env: { PODMEDIC_SWEEP_SECONDS: "1", DISCOURSE_WEBHOOK_SECRET: undefined },
  });
  const read = vi.spyOn(bot.forum, "readThread").mockRejectedValue(forbidden);
  const { topicId } = forum.openTopic(failing);
  await expect.poll(() => bot.queue.listFailed(knowledge)).toHaveLength(1);
  await awaitSweeps(1);
  read.mockClear();
  await awaitSweeps(3);
  expect(read).not.toHaveBeenCalled();

  forum.reply(topicId, { raw: "It is the same on the other nodes." });
  await expect.poll(() => read).toHaveBeenCalled();
});

test.each([
  ["a rate limit", "create-post", { failure: "account-rate-limit", waitSeconds: 3600 }],
  ["an error", "read-topic", { failure: "bad-gateway" }],
])("a job that is delayed by %s wakes for a post that came while it ran", async (_name, action, disruption) => {
  const { forum, bot, replies } = await openStage(server, { timing: { backoffMs: 300_000 } });
  const { topicId } = forum.openTopic(failing);
  forum.disrupt.request = async (request) => {
    if (request.action !== action || forum.requestCount(action) > 1) return;
    await bot.queue.add(topicId, { wake: true });
    return disruption;
  };
  await expect.poll(() => replies(topicId)).toHaveLength(1);
});

test("a second forum is refused the first one's records, unless it is the same forum moved", async () => {
  const { forum, bot } = await openStage(server);
  await bot.close();
  const other = await openForum();
  const options = { prefix: bot.prefix, env: { REDIS_URL: server.url } };
  await expect(openBot(other, options)).rejects.toThrow(`another forum, ${forum.url}.`);

  await (await openBot(other, { ...options, env: { ...options.env, PODMEDIC_MOVED_FROM: forum.url } })).close();
  const moved = await openBot(other, options);
  expect(await moved.store.readSweep()).toMatchObject({ forum: other.url });
});

test("a running bot notices that another forum has taken its Redis", async () => {
  const { bot } = await openStage(server);
  await bot.store.saveSweep({ cursor: 0, at: 0, forum: "https://other.test" });
  expect((await bot.conflict).message).toContain("https://other.test");
});

test("lists a reason masked even if it was stored unmasked, and passes over a job that is not podmedic's", async () => {
  const { redis, prefix } = await server.connect();
  const jobs = { 1: { topicId: 7 }, 2: { something: "else" } };
  for (const [id, data] of Object.entries(jobs)) {
    const failedReason = "POST answered 422: requirepass Hunter2secret is not allowed";
    await redis.hset(`${prefix}:topics:${id}`, { data: JSON.stringify(data), failedReason, finishedOn: 5 });
    await redis.zadd(`${prefix}:topics:failed`, 5, id);
  }
  const failed = await createTopicQueue(redis, prefix, { load: async () => makeRecord() }).listFailed(knowledge);
  expect(failed).toEqual([{ topicId: 7, at: 5, reason: expect.stringContaining("422") }]);
  expect(failed[0].reason).not.toContain("Hunter2secret");
});

test("a refusal that quotes a password reaches neither the log nor the list of failed jobs", async () => {
  const { forum, bot } = await openStage(server);
  const refusal = new ForumError("refused", "POST answered 422: \u001b[2J requirepass Hunter2secret is not allowed");
  vi.spyOn(bot.forum, "createPost").mockRejectedValue(refusal);
  forum.openTopic(failing);
  await expect.poll(() => bot.queue.listFailed(knowledge)).toMatchObject([{ reason: expect.stringContaining("422") }]);
  expect(await bot.redis.hget(`${bot.prefix}:topics:1`, "failedReason")).toContain("422");
  expect(JSON.stringify([await bot.redis.hgetall(`${bot.prefix}:topics:1`), bot.logs])).not.toMatch(
    /Hunter2secret|u001b/,
  );
});
