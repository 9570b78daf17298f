import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { checkRedis } from "../../cli/commands/doctor/redis.ts";
import { openModelServer } from "../support/model-server.ts";
import { forumEnvironment } from "../support/program.ts";
import { makeFolder } from "../support/redis.ts";
import { findFreePort, launchRedis } from "../support/redis-process.ts";
import { runToEnd, serve } from "../support/served.ts";
import { failing, openForum, unrelated } from "../support/stage.ts";

async function install({ forumOptions = {}, redisArgs = ["--appendonly", "yes"] } = {}) {
  const forum = await openForum(forumOptions);
  const port = await findFreePort();
  const redis = await launchRedis(await makeFolder(), ["--port", `${port}`, ...redisArgs]);
  onTestFinished(() => redis.stop("SIGKILL"));
  const env = { ...forumEnvironment(forum), REDIS_URL: `redis://127.0.0.1:${port}` };

  async function doctor(changes = {}, ...args) {
    // The OCR engine is slow to load, so only one test checks it.
    const { code, stdout } = await runToEnd(["doctor", ...args], { ...env, PODMEDIC_OCR: "off", ...changes });
    const rows = stdout
      .trim()
      .split("\n")
      .map((line) => line.split(/ {2,}/));
    return {
      code,
      stdout,
      ...Object.fromEntries(rows.map(([result, name, detail]) => [name, `${result}: ${detail}`])),
    };
  }
  return { forum, env, doctor };
}

test("a sound installation passes, with nothing posted and no key shown", async () => {
  const { forum, env, doctor } = await install({ forumOptions: { basePath: "/forum" } });
  const bot = await serve(forum, env);
  forum.openTopic(unrelated);
  await bot.settled();
  const report = await doctor({ PODMEDIC_OCR: "on" });
  expect(report).toMatchObject({ code: 0, Screenshots: "ok: The OCR engine reads a test image." });
  expect(report.stdout.match(/^(?!ok ).+/gm)).toEqual([expect.stringMatching(/^not checked +Writing/)]);
  expect(report.stdout).not.toContain(forum.settings.apiKey);
  expect(forum.requests().filter(({ method }) => method !== "GET")).toEqual([]);
});

test("a language model is sent a test post, and its refusal is shown without the key", async () => {
  const { doctor } = await install();
  const model = await openModelServer({ says: "failing" });
  const env = { ...model.env, PODMEDIC_LLM_KEY: "swordfish" };
  expect(await doctor(env)).toMatchObject({ "Language model": "ok: It reads a test post rightly." });
  model.answer = (response) => response.writeHead(401).end("swordfish is no key of ours");
  const refused = await doctor(env);
  expect(refused["Language model"]).toMatch(/^FAILED: .*401.*no key of ours.*PODMEDIC_LLM_KEY/);
  expect(refused.stdout).not.toContain("swordfish");
});

test("a wrong address, a missing subfolder and a redirect each name DISCOURSE_URL", async () => {
  const { forum, doctor } = await install({ forumOptions: { basePath: "/forum" } });
  const front = createServer((request, response) =>
    request.url.startsWith("/old/")
      ? response.writeHead(301, { location: `${forum.url}/posts.json` }).end()
      : response.end("<h1>Welcome</h1>"),
  ).listen(0, "127.0.0.1");
  await once(front, "listening");
  onTestFinished(() => void front.close());
  const at = async (url) => (await doctor({ DISCOURSE_URL: url })).Forum;

  expect(await at(`http://127.0.0.1:${await findFreePort()}`)).toMatch(/^FAILED: .*ECONNREFUSED.*DISCOURSE_URL/);
  expect(await at(new URL(forum.url).origin)).toMatch(/^FAILED: .*404.*DISCOURSE_URL.*subfolder/);
  expect(await at(`http://127.0.0.1:${front.address().port}`)).toMatch(/^FAILED: .*200.*not Discourse's/);
  expect(await at(`http://127.0.0.1:${front.address().port}/old`)).toContain(
    `FAILED: It redirects to ${forum.url}. Set DISCOURSE_URL`,
  );
});

test("a public edit history is named, with the setting that hides it", async () => {
  const { forum, doctor } = await install({ forumOptions: { publicEditHistory: true } });
  forum.openTopic(unrelated);
  expect((await doctor())["Edit history"]).toMatch(/^warning: .*edit_history_visible_to_public/);
});

test("a forum that is busy is not blamed on the key", async () => {
  const { forum, doctor } = await install();
  forum.disrupt.request = () => ({ failure: "nginx-rate-limit" });
  expect(await doctor()).toMatchObject({
    Forum: expect.stringMatching(/^FAILED: .*429.*Try again/),
    Key: expect.stringMatching(/^not checked/),
  });
});

test("a bad key", async () => {
  const { doctor } = await install();
  expect(await doctor({ DISCOURSE_API_KEY: "wrong" })).toMatchObject({
    code: 1,
    Key: expect.stringMatching(/^FAILED: .*DISCOURSE_API_KEY is wrong/),
  });
});

test.each([
  ["posts:list", "topics:read"],
  ["topics:read", "posts:list"],
])("a key with %s and without %s", async (present, missing) => {
  const { doctor } = await install({ forumOptions: { scopes: [present] } });
  expect((await doctor()).Key).toContain(`FAILED: It lacks the scope ${missing}.`);
});

test("an account that is not the key's", async () => {
  const { doctor } = await install();
  expect((await doctor({ DISCOURSE_API_USERNAME: "system" })).Account).toContain(
    "FAILED: The key belongs to podmedic, not system. Set DISCOURSE_API_USERNAME to podmedic",
  );
});

test("a Redis that cannot be reached leaves the forum's checks standing", async () => {
  const { doctor } = await install();
  expect(await doctor({ REDIS_URL: `redis://127.0.0.1:${await findFreePort()}` })).toMatchObject({
    Redis: expect.stringMatching(/^FAILED: .*REDIS_URL.*ECONNREFUSED/),
    Webhook: expect.stringMatching(/^not checked/),
    Key: expect.stringMatching(/^ok/),
  });
});

test("a Redis that evicts and does not persist", async () => {
  const { doctor } = await install({ redisArgs: ["--maxmemory-policy", "allkeys-lru"] });
  expect(await doctor()).toMatchObject({
    Eviction: expect.stringMatching(/^FAILED: With allkeys-lru.*noeviction/),
    Persistence: expect.stringMatching(/^FAILED: .*appendonly yes/),
  });
});

// No release that old is packaged any more, so its answer is written out.
test("a Redis that is too old", () => {
  expect(checkRedis("# Server\r\nredis_version:5.0.14\r\n")[0]).toMatchObject({
    result: "FAILED",
    detail: expect.stringMatching(/too old.*REDIS_URL/),
  });
  expect(checkRedis("redis_version:6.2.0\r\n")[0].result).toBe("ok");
});

test("broken knowledge", async () => {
  const { doctor } = await install();
  const folder = await makeFolder();
  await mkdir(join(folder, "causes"));
  await writeFile(join(folder, "causes", "mine.yaml"), "title: [\n");
  expect((await doctor({ PODMEDIC_KNOWLEDGE_EXTRA_DIR: folder })).Knowledge).toMatch(
    /^FAILED: .*PODMEDIC_KNOWLEDGE_EXTRA_DIR.*mine\.yaml/,
  );
});

test("a webhook that has never arrived, which without a secret is only a warning", async () => {
  const { doctor } = await install();
  expect((await doctor()).Webhook).toMatch(
    /^FAILED: None has ever arrived.*DISCOURSE_WEBHOOK_SECRET.*allowed_internal_hosts/,
  );
  expect(await doctor({ DISCOURSE_WEBHOOK_SECRET: "" })).toMatchObject({
    code: 0,
    Webhook: expect.stringMatching(/^warning/),
  });
});

test("a write that the forum has refused", async () => {
  const { forum, env, doctor } = await install({ forumOptions: { scopes: ["topics:read", "posts:list"] } });
  const bot = await serve(forum, env);
  forum.openTopic(failing);
  await expect.poll(bot.metrics).toMatch(/state="failed"} 1/);
  expect((await doctor()).Refusals).toMatch(
    /^FAILED: 1 job failed.*403.*DISCOURSE_API_KEY lacks topics:write.*failed --retry/,
  );
});

test("--write posts, edits, whispers, sees the webhook and tidies up, under a Unicode name", async () => {
  const scopes = ["topics:read", "topics:write", "posts:edit", "posts:list", "posts:delete"];
  const { forum, env, doctor } = await install({ forumOptions: { scopes, botUsername: "小助手" } });
  const { topicId } = forum.openTopic(unrelated);
  await serve(forum, env);
  const report = await doctor({}, "--write", forum.topicUrl(topicId));
  expect(report.stdout.match(/^(?!ok ).+/gm)).toBeNull();
  expect(Object.keys(report)).toEqual(
    expect.arrayContaining(["Post", "Marker", "Edit", "Whisper", "Delivery", "Tidy up"]),
  );
  expect(forum.posts({ author: "小助手" })).toMatchObject([
    { type: "regular", raw: expect.stringContaining("now edited"), deletedAt: expect.any(Number) },
    { type: "whisper", deletedAt: expect.any(Number) },
  ]);
});

test("a webhook that is not active fails, though its Ping works", async () => {
  const { forum, env, doctor } = await install({ forumOptions: { webhookActive: false } });
  forum.openTopic(unrelated);
  await serve(forum, env);
  expect(await forum.ping()).toBe(200);
  expect(await doctor({}, "--write", "1")).toMatchObject({
    code: 1,
    Webhook: expect.stringMatching(/^FAILED: .*tick Active/),
    Delivery: expect.stringMatching(/^FAILED: .*tick Active/),
  });
});

test("--write gives the fix for each step that the forum refuses", async () => {
  const scopes = ["topics:read", "topics:write", "posts:list"];
  const { forum, doctor } = await install({ forumOptions: { scopes, botIsStaff: false } });
  forum.openTopic(unrelated);
  const polling = { DISCOURSE_WEBHOOK_SECRET: "" };
  expect(await doctor(polling, "--write", "1")).toMatchObject({
    code: 1,
    Edit: expect.stringMatching(/^FAILED: .*403.*posts:edit/),
    Whisper: expect.stringMatching(/^warning: .*whispers_allowed_groups/),
    "Tidy up": expect.stringContaining(`warning: It may not remove a post, so delete ${forum.url}/t/1/2 by hand`),
  });
  expect((await doctor(polling, "--write", "9")).Topic).toMatch(/^FAILED: .*does not exist/);
});

test("missing settings are all named before anything is tried", async () => {
  const { code, stderr } = await runToEnd(["doctor"], {});
  expect(code).toBe(1);
  expect(stderr).toMatch(/DISCOURSE_URL[\s\S]*DISCOURSE_API_KEY[\s\S]*DISCOURSE_API_USERNAME/);
});
