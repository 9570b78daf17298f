import { expect, test, vi } from "vitest";
import { ForumError } from "../../bot/forum/index.ts";
import { useRedis } from "../support/redis.ts";
import { failing, failNext, openBot, openForum, openStage } from "../support/stage.ts";

const server = useRedis();
const forbidden = new ForumError("refused", "GET answered 403", { status: 403 });

test("a failed job leaves the list once a later one succeeds", async () => {
  const { forum, bot, settled, replies } = await openStage(server);
  vi.spyOn(bot.forum, "readThread").mockRejectedValueOnce(forbidden);
  const { topicId } = forum.openTopic(failing);
  await expect.poll(() => bot.queue.listFailed()).toMatchObject([{ topicId }]);
  await bot.queue.add(topicId, { wake: true });
  await settled();
  expect(replies(topicId)).toHaveLength(1);
  expect(await bot.queue.count()).toMatchObject({ failed: 0 });
});

test("the sweep does not read a topic again and again after its job has failed", async () => {
  const { forum, bot } = await openStage(server, {
    env: { PODMEDIC_SWEEP_SECONDS: "1", DISCOURSE_WEBHOOK_SECRET: undefined },
  });
  const read = vi.spyOn(bot.forum, "readThread").mockRejectedValue(forbidden);
  const { topicId } = forum.openTopic(failing);
  await expect.poll(() => forum.requestCount("list-posts")).toBeGreaterThan(4);
  expect(read).toHaveBeenCalledTimes(1);

  forum.reply(topicId, { raw: "It is the same on the other nodes." });
  await expect.poll(() => read.mock.calls).toHaveLength(2);
});

test.each([
  ["a rate limit", "create-post", { failure: "account-rate-limit", waitSeconds: 3600 }],
  ["a fault", "read-topic", { failure: "bad-gateway" }],
])("a job that is delayed by %s wakes for a post that came while it ran", async (_name, action, fault) => {
  const { forum, bot, replies } = await openStage(server, { timing: { backoffMs: 300_000 } });
  failNext(forum, action, { ...fault, latencyMs: 1500 });
  const { topicId } = forum.openTopic(failing);
  await expect.poll(() => forum.requestCount(action)).toBe(1);
  await bot.queue.add(topicId, { wake: true });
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

test("a refusal that quotes a password reaches neither the log nor the list of failed jobs", async () => {
  const { forum, bot } = await openStage(server);
  const refusal = new ForumError("refused", "POST answered 422: \u001b[2J requirepass Hunter2secret is not allowed");
  vi.spyOn(bot.forum, "createPost").mockRejectedValue(refusal);
  forum.openTopic(failing);
  await expect.poll(() => bot.queue.listFailed()).toMatchObject([{ reason: expect.stringContaining("422") }]);
  expect(JSON.stringify([await bot.queue.listFailed(), bot.logs])).not.toMatch(/Hunter2secret|u001b/);
});
