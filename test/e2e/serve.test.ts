import { existsSync } from "node:fs";
import { symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DATA_DIR, forumEnvironment } from "../support/program.ts";
import { makeFolder, useRedis } from "../support/redis.ts";
import { runPodmedic, runToEnd, serve } from "../support/served.ts";
import { failing, openForum, unrelated } from "../support/stage.ts";

const server = useRedis();

/** A data folder that has no data yet, but need not fetch Redis. */
async function makeDataDir() {
  const folder = await makeFolder();
  await symlink(join(DATA_DIR, "redis-program"), join(folder, "redis-program"));
  return folder;
}

async function open(forumOptions) {
  const forum = await openForum(forumOptions);
  const env = { ...forumEnvironment(forum), PODMEDIC_DATA_DIR: await makeDataDir(), PODMEDIC_SWEEP_SECONDS: "3600" };
  const bot = await serve(forum, env);
  await expect.poll(() => forum.requestCount("list-posts")).toBe(1);
  forum.resetRequests();
  return { forum, env, bot, replies: (topicId) => forum.posts({ topicId, author: forum.botUsername }) };
}

test("a topic gets exactly one reply, also when its webhook comes ten times at once", async () => {
  const { forum, bot, replies } = await open();
  const once = forum.openTopic(failing);
  forum.disrupt.webhook = () => ({ repeat: 9 });
  const tenTimes = forum.openTopic(failing);
  await bot.settled();
  expect(forum.deliveries().filter(({ postId, status }) => postId === tenTimes.id && status === 202)).toHaveLength(10);
  expect([replies(once.topicId).length, replies(tenTimes.topicId).length]).toEqual([1, 1]);
  expect(replies(once.topicId)[0].raw).toContain("nfs-utils");
});

test("an unrelated topic gets no reply, and one that fails the word test costs no request", async () => {
  const { forum, bot, replies } = await open();
  forum.openTopic(unrelated);
  await bot.settled();
  expect(forum.requestCount()).toBe(0);

  const { topicId } = forum.openTopic({
    title: "Is redis-ha in the app store?",
    raw: "I would like to try it one day.",
  });
  await bot.settled();
  expect(forum.requestCount("read-topic")).toBe(1);
  expect(replies(topicId)).toEqual([]);
});

test("SIGTERM lets the running job finish, and stops the local Redis", async () => {
  const { forum, env, bot, replies } = await open();
  forum.disrupt.request = async ({ action }) => {
    if (action !== "read-topic") return;
    bot.child.kill("SIGTERM");
    await bot.waitFor(/Stopping once the running jobs have ended/);
  };
  const { topicId } = forum.openTopic(failing);
  expect(await bot.exited).toBe(0);
  expect(replies(topicId)).toHaveLength(1);
  expect(existsSync(join(env.PODMEDIC_DATA_DIR, "redis/redis.sock"))).toBe(false);
});

test("after SIGKILL the next start takes over the local Redis, and runs the job again", async () => {
  const { forum, env, bot } = await open();
  forum.disrupt.request = () => void bot.child.kill("SIGKILL");
  const { topicId } = forum.openTopic(failing);
  await bot.exited;
  forum.disrupt.request = undefined;
  const socket = join(env.PODMEDIC_DATA_DIR, "redis/redis.sock");
  expect(existsSync(socket)).toBe(true);

  const next = await serve(forum, env);
  await forum.waitForPost({ topicId, author: forum.botUsername });
  expect(next.output.stderr).toContain("A job lost its worker");
  await next.stop();
  expect(existsSync(socket)).toBe(false);
});

test("logs are JSON with no key and no post text, and the metrics tell the story", async () => {
  const { forum, env, bot } = await open();
  const disruptions = [{ failure: "admin-rate-limit" }];
  forum.disrupt.request = () => disruptions.shift();
  forum.openTopic(failing);
  await bot.settled();

  const metrics = await bot.metrics();
  for (const line of [
    'podmedic_verdicts_total{verdict="diagnosed"} 1',
    "podmedic_time_to_reply_seconds_count 1",
    'podmedic_forum_requests_total{method="POST",status="200"} 1',
    "podmedic_forum_rate_limited_total 1",
    'podmedic_queue_jobs{state="failed"} 0',
    "\npodmedic_sweep_age_seconds ",
  ]) {
    expect(metrics).toContain(line);
  }
  expect([await bot.status("/healthz"), await bot.status("/readyz")]).toEqual([200, 200]);

  await bot.stop();
  const { stderr } = bot.output;
  expect(
    stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg),
  ).toContain("Topic job ran");
  for (const text of [env.DISCOURSE_API_KEY, env.DISCOURSE_WEBHOOK_SECRET, "redis-ha-server-0"]) {
    expect(stderr).not.toContain(text);
  }
});

test("`failed` shows a refusal, and retries it once the cause is fixed", async () => {
  const { forum, env, bot, replies } = await open({ scopes: ["topics:read", "posts:list"] });
  const { topicId } = forum.openTopic(failing);
  await bot.settled();
  expect((await runToEnd(["failed"], env)).stdout).toMatch(/\/t\/1 .* POST \/posts.json answered 403/);

  forum.configure({ scopes: ["topics:read", "topics:write"] });
  expect(await runToEnd(["failed", "--retry"], env)).toMatchObject({ code: 0 });
  await bot.settled();
  expect(replies(topicId)).toHaveLength(1);
  expect((await runToEnd(["failed"], env)).stdout).toBe("No job has failed.\n");
});

test("`reanalyze` previews or answers an old topic", async () => {
  const { forum, env, replies } = await open();
  forum.disrupt.webhook = () => ({ drop: true });
  const { topicId } = forum.openTopic({ ...failing, createdAt: Date.now() - 30 * 24 * 3_600_000 });
  expect((await runToEnd(["reanalyze", "--dry-run", String(topicId)], env)).stdout).toContain("nfs-utils");
  expect(replies(topicId)).toEqual([]);
  const { code, stdout } = await runToEnd(["reanalyze", forum.topicUrl(topicId)], env);
  expect([code, stdout]).toEqual([0, expect.stringContaining("posted a reply")]);
  expect(await (await fetch(/Posted: (\S+)/.exec(stdout)[1])).text()).toContain("nfs-utils");
  expect(replies(topicId)).toHaveLength(1);
  expect(await runToEnd(["reanalyze", "404"], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("deleted"),
  });
});

test("`start` names every wrong setting, from .env too, before anything starts", async () => {
  const folder = await makeFolder();
  await writeFile(join(folder, ".env"), "DISCOURSE_URL=forum.test\nPODMEDIC_MODE=loud\nPORT=1\nHOST=\n");
  const { code, stderr } = await runToEnd(["start"], { PORT: "eighty" }, folder);
  expect(code).toBe(1);
  expect(stderr.match(/(?<=^ {2})[A-Z_]+/gm)).toEqual([
    "DISCOURSE_URL",
    "DISCOURSE_API_KEY",
    "DISCOURSE_API_USERNAME",
    "PORT",
    "PODMEDIC_MODE",
  ]);
  expect(existsSync(join(folder, ".podmedic"))).toBe(false);
});

test("`start` with no forum runs the demo: it prints a reply and a page to open", async () => {
  const demo = runPodmedic(["start"], { PORT: "0", PODMEDIC_DATA_DIR: await makeDataDir() });
  const [, page] = await demo.waitFor(/Open (http\S+)/);
  expect(demo.output.stdout).toContain("nfs-utils");
  expect((await fetch(page)).status).toBe(200);
  expect(await demo.stop("SIGINT")).toBe(0);
});

test("the demo leaves nothing behind in a configured Redis", async () => {
  const demo = runPodmedic(["demo"], { PORT: "0", REDIS_URL: server.url });
  await demo.waitFor(/Open http/);
  const { redis } = await server.connect();
  expect(await redis.dbsize()).toBeGreaterThan(0);
  await demo.stop();
  expect(await redis.dbsize()).toBe(0);
});
