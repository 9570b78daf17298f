import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { createServer } from "node:tls";
import { expect, onTestFinished, test, vi } from "vitest";
import { awaitFirstConnection, connectFailFast } from "../../workers/index.ts";
import { makeFolder, silentLog, useRedis } from "../support/redis.ts";
import { findFreePort, launchRedis } from "../support/redis-process.ts";
import { failing, failNext, HOUR, OUTAGE_TIMING, openBot, openForum } from "../support/stage.ts";

const shared = useRedis();

async function open({ durable = false, started = true, timing = {} } = {}) {
  const [folder, port, forum] = [await makeFolder(), await findFreePort(), await openForum()];
  const servers = [];
  onTestFinished(() => Promise.all(servers.map((server) => server.stop("SIGKILL"))));
  const start = async () =>
    servers.unshift(
      await launchRedis(folder, ["--port", String(port), "--save", "", "--appendonly", durable ? "yes" : "no"]),
    );
  if (started) await start();

  const bot = await openBot(forum, {
    env: { REDIS_URL: `redis://127.0.0.1:${port}`, PODMEDIC_SWEEP_SECONDS: "1" },
    timing: { ...OUTAGE_TIMING, ...timing },
  });
  return {
    forum,
    bot,
    start,
    signal: (name) => servers[0].child.kill(name),
    kill: () => servers[0].stop("SIGKILL"),
    readiness: async () => (await fetch(`${bot.url}/readyz`)).status,
    replies: (topicId) => forum.posts({ topicId, author: forum.botUsername }),
    async postUnheard() {
      const post = forum.openTopic(failing);
      await forum.webhooksSettled();
      expect(forum.deliveries().find(({ postId }) => postId === post.id).status).toBe(503);
      return post;
    },
  };
}

test.each([
  ["with its data", true],
  ["empty", false],
])("answers 503 while Redis is away, and catches up when it returns %s", async (_name, durable) => {
  const { forum, bot, start, kill, readiness, replies, postUnheard } = await open({ durable });
  const before = forum.openTopic(failing);
  await expect.poll(() => bot.store.isDealtWith(before.topicId, before.id)).toBe(true);
  await kill();
  const during = await postUnheard();
  expect(await readiness()).toBe(503);

  await start();
  await expect.poll(() => bot.store.isDealtWith(during.topicId, during.id)).toBe(true);
  await expect.poll(() => bot.store.isDealtWith(before.topicId, before.id)).toBe(true);
  expect([replies(before.topicId).length, replies(during.topicId).length]).toEqual([1, 1]);
  expect(await readiness()).toBe(200);
});

test("starts before Redis does", async () => {
  const { start, replies, postUnheard } = await open({ started: false });
  const { topicId } = await postUnheard();
  await start();
  await expect.poll(() => replies(topicId)).toHaveLength(1);
});

test("answers 503 when Redis is frozen, and goes on when it thaws", async () => {
  const { signal, replies, postUnheard } = await open();
  signal("SIGSTOP");
  const { topicId } = await postUnheard();
  signal("SIGCONT");
  await expect.poll(() => replies(topicId)).toHaveLength(1);
});

test.each([
  ["comes back empty", ({ kill, start }) => kill().then(start)],
  ["is flushed", ({ bot }) => bot.redis.flushall()],
])("creates no post for a while when Redis %s, as a forgotten write may still land", async (_name, wipe) => {
  const stage = await open({ timing: { lateWriteMs: HOUR } });
  const { forum, bot } = stage;
  failNext(forum, "create-post", { failure: "timeout-then-store", storeAfterMs: HOUR });
  const { topicId } = forum.openTopic(failing);
  await expect.poll(() => bot.queue.count()).toMatchObject({ delayed: 1 });
  await wipe(stage);
  await expect.poll(async () => (await bot.store.load(topicId)).outcome.detail).toContain("may still land");
  expect(forum.requestCount("create-post")).toBe(1);
});

test("does not take a long stall of its own for an outage", async () => {
  const { redis } = await shared.connect();
  const closed = vi.fn();
  redis.on("close", closed);
  // Sent from an immediate, so that Node next runs its timers, and only then reads the answer.
  await setImmediate();
  const answer = redis.ping();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 6000);
  expect([await answer, await redis.ping()]).toEqual(["PONG", "PONG"]);
  expect(closed).not.toHaveBeenCalled();
});

test("stops while Redis is away", async () => {
  const { bot, kill, readiness } = await open();
  await kill();
  await expect.poll(readiness).toBe(503);
  await bot.close();
  await expect(readiness()).rejects.toThrow();
});

test.each([
  ["full", ["CONFIG", "SET", "maxmemory", "1"], ["CONFIG", "SET", "maxmemory", "0"]],
  ["read-only", ["REPLICAOF", "127.0.0.1", "PORT"], ["REPLICAOF", "NO", "ONE"]],
])("is not ready while Redis is %s, logs each reason once, and then catches up", async (_name, harm, repair) => {
  const { forum, bot, readiness, replies, postUnheard } = await open();
  const admin = bot.redis.duplicate({ enableOfflineQueue: true, reconnectOnError: null });
  onTestFinished(() => admin.disconnect());
  forum.disrupt.request = ({ action }) => (action === "read-topic" ? { failure: "bad-gateway" } : undefined);
  const posts = [1, 2, 3].map(() => forum.openTopic(failing));
  await forum.webhooksSettled();

  const noMaster = String(await findFreePort());
  await admin.call(...harm.map((word) => word.replace("PORT", noMaster)));
  const start = bot.logs.length;
  forum.disrupt.request = undefined;
  for (let count = 0; count < 20; count++) {
    posts.push(await postUnheard());
    expect(await readiness()).toBe(503);
  }
  const isAboutOneJob = ({ msg }) => /^(Topic job ran|A job lost its worker)/.test(msg);
  const warnings = bot.logs.slice(start).filter((line) => /warn|error/.test(line.level) && !isAboutOneJob(line));
  const lines = warnings.map(({ msg, reason }) => `${msg}: ${reason}`);
  expect(lines).toContainEqual(expect.stringContaining("A webhook could not be queued"));
  expect(lines).toEqual([...new Set(lines)]);

  await admin.call(...repair);
  await expect.poll(readiness).toBe(200);
  await expect.poll(() => posts.map(({ topicId }) => replies(topicId).length)).toEqual(posts.map(() => 1));
});

test("names the host in the TLS handshake", async () => {
  const names = [];
  const server = createServer({ SNICallback: (name, done) => names.push(name) && done(new Error("No certificate")) });
  await once(server.listen(0, "localhost"), "listening");
  const redis = connectFailFast({ url: `rediss://localhost:${server.address().port}` }, silentLog);
  onTestFinished(() => server.close());
  onTestFinished(() => redis.disconnect());
  await awaitFirstConnection(redis);
  expect(names[0]).toBe("localhost");
});
