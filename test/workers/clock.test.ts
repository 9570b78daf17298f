import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createBudget, createStore, DEFAULT_TIMING } from "../../workers/index.ts";
import { useRedis } from "../support/redis.ts";
import { failing, failNext, HOUR, openStage } from "../support/stage.ts";

const server = useRedis();

describe("when Redis's clock steps back", () => {
  /** Scripts read the time through a key, which `stepBack` changes. */
  async function open() {
    const { redis, prefix } = await server.connect();
    const time = `({ redis.call('TIME')[1] - (redis.call('GET', '${prefix}:step') or 0), redis.call('TIME')[2] })`;
    redis.defineCommand = (name, { lua }) =>
      Redis.prototype.defineCommand.call(redis, name, { lua: lua.replace("redis.call('TIME')", time) });
    return { redis, prefix, stepBack: () => redis.set(`${prefix}:step`, HOUR / 1000) };
  }

  test("requests go on", async () => {
    const { redis, prefix, stepBack } = await open();
    // With this signal, a long wait is an error.
    const budget = createBudget(redis, { prefix, requestsPerMinute: 40, stopping: AbortSignal.abort() });
    await budget.take();
    await stepBack();
    await expect(budget.take()).resolves.toBeUndefined();
  });

  test("a block, a claim and the hourly limit last no longer than they should", async () => {
    const { redis, prefix, stepBack } = await open();
    const store = createStore(redis, { prefix, repliesPerHour: 1, timing: DEFAULT_TIMING });
    const claim = async (key) => store.claim(await store.load(7), key);
    await store.allowPosts();
    await claim("a");
    await stepBack();
    const [claimed, limited] = [await claim("a"), await claim("b")];
    await store.blockPosts();
    const blocked = await claim("b");
    expect([claimed, limited, blocked].map(({ state }) => state)).toEqual(["blocked", "hourly-limit", "blocked"]);
    expect(Math.max(claimed.waitMs, blocked.waitMs)).toBeLessThan(60_000);
    expect(limited.waitMs).toBeLessThanOrEqual(HOUR);
  });

  test("the job of a dead worker is run again, though its lock now expires late", async () => {
    const { forum, bot } = await openStage(server, { timing: { lockMs: 2000 } });
    forum.configure({ webhookUrl: null });
    const { topicId } = forum.openTopic(failing);
    const key = (name) => `${bot.prefix}:topics:${name}`;
    await bot.redis
      .multi()
      .hset(key(900), { name: "topic", data: JSON.stringify({ topicId }), opts: "{}" })
      .lpush(key("active"), 900)
      .set(key("900:lock"), "dead", "PX", HOUR)
      .set(key("stalled-check"), 1, "PX", HOUR)
      .exec();
    await forum.waitForPost({ topicId, author: forum.botUsername });
  });
});

test("when the bot's clock steps back, the sweep and delayed jobs go on", async () => {
  const { forum, bot, awaitSweeps, replies } = await openStage(server, { env: { PODMEDIC_SWEEP_SECONDS: "1" } });
  failNext(forum, "create-post", { failure: "account-rate-limit", waitSeconds: 600 });
  const { topicId } = forum.openTopic(failing);
  await expect.poll(() => bot.queue.count()).toMatchObject({ delayed: 1 });

  const { now } = Date;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now() - HOUR);
  onTestFinished(() => clock.mockRestore());
  await awaitSweeps(2);
  expect(replies(topicId)).toHaveLength(1);
});
