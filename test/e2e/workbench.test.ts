import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { BUNDLED_KNOWLEDGE_DIR } from "../../bot/knowledge/index.ts";
import { samples } from "../../practice-forum/index.ts";
import { folderWith, GREMLIN_POST, gremlins, writeFiles } from "../support/folders.ts";
import { DATA_DIR, forumEnvironment } from "../support/program.ts";
import { useRedis } from "../support/redis.ts";
import { runPodmedic, runToEnd, serve } from "../support/served.ts";
import { openForum, unrelated } from "../support/stage.ts";

const server = useRedis();
const sample = (id) => samples.find((candidate) => candidate.id === id);
const topicOf = ({ title, raw }) => ({ title, raw });
const [proxies, undecided] = ["argocd-haproxy", "pod-table-only"].map((id) => topicOf(sample(id)));
const BROKEN = { "own/causes/x.yaml": gremlins({ confirmed: "eatn" }), "post.md": GREMLIN_POST };
const SOUND = { "own/causes/x.yaml": gremlins(), "post.md": GREMLIN_POST };
const EXTRA = { PODMEDIC_KNOWLEDGE_EXTRA_DIR: "own" };

async function inFolder(files, env = {}) {
  const cwd = await folderWith(files);
  return Object.assign((line) => runToEnd(line.split(" "), env, cwd), { cwd });
}

async function openSite(options) {
  const forum = await openForum(options);
  await (await server.connect()).redis.flushall();
  return { forum, env: { ...forumEnvironment(forum), REDIS_URL: server.url } };
}

describe("the knowledge commands", () => {
  it("refuse broken knowledge with one and the same message", async () => {
    const { env } = await openSite();
    const run = await inFolder(BROKEN, { ...env, ...EXTRA });
    for (const line of ["knowledge check", "knowledge list", "analyze post.md", "serve"]) {
      const { code, stdout, stderr } = await run(line);
      expect([code, stdout]).toEqual([1, ""]);
      expect(stderr).toMatch(
        /^own\/causes\/x.yaml:\d+: error: confirmed: there is no signal called "eatn"; did you mean "eaten"\?$/m,
      );
      expect(stderr).not.toContain("    at ");
    }
  });

  it("check runs the examples of sound entries beside a broken one", async () => {
    const thief = gremlins({ layer: "node", examples: undefined });
    const run = await inFolder({ ...BROKEN, "own/causes/y.yaml": gremlins(), "own/causes/z.yaml": thief });
    const { code, stderr } = await run("knowledge check own");
    expect(code).toBe(1);
    expect(stderr).toMatch(
      /x.yaml.*eatn.*\n.*y.yaml:\d+: error: examples\[0\]: this example is won by z.*\n.*z.yaml.*no example.*\n.*no near miss/,
    );
    expect(stderr).toContain("4 errors, 0 warnings. 2 more will run");
  });

  it("check passes with warnings, and refuses what is no knowledge folder", async () => {
    const run = await inFolder({ "own/causes/x.yaml": gremlins({ why: { en: "Only English." } }), "docs/a.md": "" });
    expect(await run("knowledge check own")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("0 errors, 1 warning."),
    });
    for (const dir of ["absent", "docs", "docs/a.md"])
      expect(await run(`knowledge check ${dir}`)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(`^${dir}: `),
      });
  });

  it("list says where each entry comes from", async () => {
    const run = await inFolder({
      ...SOUND,
      "own/causes/disk-full.yml": gremlins(),
      "own/causes/oom-killed.yml": { disabled: true },
    });
    const { stdout } = await run("knowledge list own --language zh");
    for (const row of [
      /^x +extra +- +2 +有小妖精捣乱$/m,
      /^disk-full +replaced/m,
      /^oom-killed +disabled/m,
      /^aof-corrupt +base/m,
    ])
      expect(stdout).toMatch(row);
  });

  it("new refuses a bad id, a taken one and no folder, and its draft does no harm", async () => {
    const run = await inFolder({ "post.md": GREMLIN_POST });
    expect((await run("knowledge new ../x --dir own")).code).toBe(2);
    expect((await run("knowledge new x")).code).toBe(2);
    expect(await run("knowledge new disk-full --dir own")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("has this id"),
    });
    expect((await run("knowledge new x --dir own")).code).toBe(0);
    expect((await run("knowledge new x --dir own")).code).toBe(1);
    expect(await run("knowledge check own")).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("switched off"),
    });
  });

  it("diff refuses to compare the base with itself", async () => {
    const run = await inFolder(SOUND);
    expect(await run(`knowledge diff base ${BUNDLED_KNOWLEDGE_DIR} post.md`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("are the same folder"),
    });
  });

  it("diff shows a new diagnosis and a new wording, and nothing else", async () => {
    const reworded = gremlins({ title: { en: "goblins are at work", zh: "有哥布林" } });
    const run = await inFolder({ ...SOUND, "next/causes/x.yaml": reworded, "posts/other.md": proxies.raw });
    expect((await run("knowledge diff base own post.md posts")).stdout).toBe(
      "post.md\n  was: no reply\n  now: x (confirmed)\n\n1 of 2 posts would get another answer.\n",
    );
    expect((await run("knowledge diff own next post.md")).stdout).toMatch(
      /in other words:\n {2}- .*gremlins.*\n {2}\+ .*goblins/,
    );
  });
});

describe("a post's URL", () => {
  it("is read with its title and attachment, by its number, and with no Redis", async () => {
    const forum = await openForum({ basePath: "/forum" });
    const { topicId } = forum.openTopic(proxies);
    forum.reply(topicId, { raw: `Here is the log: ${forum.upload("redis.log", GREMLIN_POST).markdown}` });
    const run = await inFolder(SOUND, { ...forumEnvironment(forum), ...EXTRA });
    const url = forum.topicUrl(topicId);
    const { stdout } = await run(`analyze --json ${url} ${url}/2?u=asker`);
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).findings[0].id),
    ).toEqual(["ip-family-mismatch", "x"]);
    expect(readdirSync(run.cwd)).not.toContain(".podmedic");

    expect((await run(`knowledge new y --from ${url}/2`)).code).toBe(0);
    expect(readFileSync(join(run.cwd, "own/causes/y.yaml"), "utf8")).toContain("- Gremlins ate the keyspace");
    const refused = await run(`analyze ${url}/9 ${forum.url}/t/99 http://127.0.0.1:1/t/1`);
    expect(refused.code).toBe(1);
    expect(refused.stderr).toMatch(/has no post 9\n.*is deleted.*\n.*nor a link to a topic on/);
  });
});

describe("backtest", () => {
  it("reports what the bot would have said, even in old and closed topics, writes nothing, and saves masked posts", async () => {
    const { forum, env } = await openSite();
    forum.openTopic({ title: "Older than the last four posts", raw: proxies.raw });
    const old = forum.openTopic({ ...undecided, raw: `${undecided.raw}\n\npassword: hunter2x` });
    forum.reply(old.topicId, { raw: GREMLIN_POST });
    forum.backdate(old.topicId, 90 * 24 * 3_600_000);
    forum.closeTopic(old.topicId);
    forum.openTopic(proxies);
    forum.openTopic(unrelated);
    const before = forum.posts().length;
    const run = await inFolder(SOUND, { ...env, ...EXTRA });

    const { code, stdout, stderr } = await run("backtest --last 4 --save posts");
    expect(code).toBe(0);
    expect([...stdout.matchAll(/^==> .*(\/t\/\S+) <==\n.*\n(.*)/gm)].map((found) => found.slice(1).join(" "))).toEqual([
      "/t/3/1 ip-family-mismatch (confirmed)",
      "/t/2/1 cause open",
      "/t/2/2 x (confirmed)",
    ]);
    expect(stdout).toContain("Of 4 posts, the bot would have answered 3.");
    expect(stderr).toContain("Reading topic 2 of 2");
    expect(forum.posts()).toHaveLength(before);
    expect(forum.requests().map(({ method }) => method)).toEqual(["GET", "GET", "GET"]);

    const saved = readdirSync(join(run.cwd, "posts")).map((name) => readFileSync(join(run.cwd, "posts", name), "utf8"));
    expect(saved).toHaveLength(4);
    expect(saved.join()).toContain("password: ******");
    expect(saved.join()).not.toContain("hunter2x");
    expect((await run("knowledge diff base own posts")).stdout).toContain("1 of 4 posts");
  });

  it("saves no secret that only its place gives away", async () => {
    const { forum, env } = await openSite();
    const described = "Args:\n  --requirepass\n  Fake0Pw9\nEnvironment:\n  LICENCE:  Fake1Key8";
    const { id, topicId } = forum.openTopic({ ...undecided, raw: `${undecided.raw}\n\n${described}` });
    const run = await inFolder({}, env);
    await run("backtest --save posts");
    const saved = readFileSync(join(run.cwd, `posts/topic-${topicId}-post-${id}.md`), "utf8");
    expect(saved).toMatch(/--requirepass.*LICENCE/s);
    expect(saved.match(/Fake0Pw9|Fake1Key8/g)).toBeNull();
  });

  it("waits when the shared budget is spent, and stops at Ctrl-C", async () => {
    const { forum, env } = await openSite();
    forum.openTopic(proxies);
    const startedAt = Date.now();
    const program = runPodmedic(["backtest"], { ...env, DISCOURSE_REQUESTS_PER_MINUTE: "1" });
    await program.waitFor(/Reading topic 1/);
    const { redis } = await server.connect();
    const [bookings] = await redis.keys("*:requests");
    await expect.poll(async () => Number(await redis.lindex(bookings, 0))).toBeGreaterThanOrEqual(startedAt + 60_000);
    expect(await program.stop("SIGINT")).toBe(1);
    expect(forum.requests()).toHaveLength(1);
  });

  it("sits out a 429, and says why a forum refuses it", async () => {
    const { forum, env } = await openSite();
    forum.openTopic(proxies);
    let faults = 1;
    forum.disrupt.request = () => (faults-- > 0 ? { failure: "admin-rate-limit" } : undefined);
    expect(await runToEnd(["backtest"], env)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("answered 1."),
    });
    forum.configure({ scopes: ["topics:read"] });
    expect(await runToEnd(["backtest"], env)).toMatchObject({ code: 1, stderr: expect.stringContaining("403") });
    expect((await runToEnd(["backtest", "--last", "0"], env)).code).toBe(2);
  });
});

describe("a running bot", () => {
  it("answers from a new entry, and goes on when an edit breaks it, saying why in log, metrics and console", async () => {
    const { forum, env } = await openSite();
    const folder = await folderWith({});
    const bot = await serve(forum, { ...env, PODMEDIC_KNOWLEDGE_EXTRA_DIR: folder, PODMEDIC_CONSOLE_TOKEN: "token" });
    writeFiles(folder, { "causes/x.yaml": gremlins() });
    const [, revision] = await bot.waitFor(/"revision":"(\w+)","msg":"Reloaded the knowledge"/);
    writeFiles(folder, { "causes/x.yaml": gremlins({ confirmed: "eatn" }) });
    await bot.waitFor(/no signal called \\"eatn.*was refused/);

    const { topicId } = forum.openTopic({ title: "Something eats our keys", raw: GREMLIN_POST });
    expect((await forum.waitForPost({ topicId, author: forum.botUsername }, 30_000)).raw).toContain(
      "gremlins are at work",
    );
    const metrics = await bot.metrics();
    for (const line of ["refused 1", `info{revision="${revision}"} 1`, 'problems{severity="error",file="x.yaml"} 1'])
      expect(metrics).toContain(`podmedic_knowledge_${line}`);
    const signIn = { method: "POST", body: new URLSearchParams({ token: "token" }), redirect: "manual" };
    const cookie = (await fetch(`${bot.url}/console/sign-in`, signIn)).headers.get("set-cookie").split(";")[0];
    expect(await (await fetch(`${bot.url}/console/status`, { headers: { cookie } })).text()).toContain(
      "no signal called &quot;eatn",
    );

    rmSync(join(folder, "causes/x.yaml"));
    await expect.poll(bot.metrics).toContain("podmedic_knowledge_refused 0");
  });

  it("prints a link into the console when it is the demo", async () => {
    const demo = runPodmedic(["demo"], { PORT: "0", REDIS_URL: server.url, PODMEDIC_DATA_DIR: DATA_DIR });
    const [link] = await demo.waitFor(/http\S+\/console\/\S+/);
    const cookie = (await fetch(link, { redirect: "manual" })).headers.get("set-cookie").split(";")[0];
    const readCases = async () => (await fetch(new URL("/console/cases", link), { headers: { cookie } })).text();
    await expect.poll(readCases).toContain(samples[0].title);
  });
});
