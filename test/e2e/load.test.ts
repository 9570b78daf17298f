import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { samples } from "../../practice-forum/index.ts";
import { awaitStart, forumEnvironment, launch, MAIN } from "../support/program.ts";
import { makeFolder, useRedis } from "../support/redis.ts";
import { runPodmedic, runToEnd, serve } from "../support/served.ts";
import { failing, openForum } from "../support/stage.ts";

const server = useRedis();

async function open() {
  const forum = await openForum();
  await (await server.connect()).redis.flushall();
  return { forum, env: { ...forumEnvironment(forum), REDIS_URL: server.url, PODMEDIC_SWEEP_SECONDS: "3600" } };
}

test("a dry run stays one whatever stands above its line in .env, and a misspelt name stops the start", async () => {
  const [{ env }, folder] = [await open(), await makeFolder()];
  await writeFile(join(folder, ".env"), "PODMEDIC_OCR=off\n  \n\tPODMEDIC_MODE=dry-run\nPODMEDIC_COLOUR=red\n");
  const program = runPodmedic(["serve"], { ...env, PODMEDIC_PORT: "tcp://10.0.0.1:8787" }, folder);
  await awaitStart(program);
  expect(program.output.stderr).toMatch(/"names":\["PODMEDIC_COLOUR"\][\s\S]*"mode":"dry-run","writes":"nothing"/);

  await writeFile(join(folder, ".env"), "PODMEDIC_MOED=dry-run\n");
  const refusal = expect.stringContaining("PODMEDIC_MOED is not a setting. Did you mean PODMEDIC_MODE?");
  expect(await runToEnd(["serve"], env, folder)).toMatchObject({ code: 1, stderr: refusal });
});

test("answers health checks all the while that a large attachment is read, and fetches it once", async () => {
  const { forum, env } = await open();
  const bot = await serve(forum, env);
  const { markdown } = forum.upload("output.log", `${"$ ls\n".repeat(60_000)}${failing.raw}`);
  const { topicId } = forum.openTopic({ title: failing.title, raw: `The output is attached.\n\n${markdown}` });
  await expect.poll(() => forum.requestCount("download")).toBe(1);

  // A process that plans on its main thread answers only the few checks before and after.
  let checks = 0;
  while (!bot.output.stderr.includes("Topic job ran")) {
    checks += Number((await bot.status("/healthz")) === 200);
    await sleep(2);
  }
  expect(checks).toBeGreaterThan(30);
  expect((await forum.waitForPost({ topicId, author: forum.botUsername })).raw).toContain("nfs-utils");

  forum.reply(topicId, { raw: "Still waiting." });
  await bot.settled();
  expect([forum.requestCount("read-topic"), forum.requestCount("download")]).toEqual([2, 1]);
});

test("keeps only the ends of large attachments in memory", async () => {
  const { forum, env } = await open();
  // Eight of these files, decoded and kept whole, would need more than this heap.
  const bot = await serve(forum, { ...env, NODE_OPTIONS: "--max-old-space-size=150" });
  const log = `1:M 14 May 2025 09:12:10.118 * 正在保存 ${"DB saved on disk ".repeat(20)}\n`.repeat(25_000);
  const links = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => forum.upload(`${number}.log`, `${log}${number}`).markdown);
  const { topicId } = forum.openTopic({ ...failing, raw: [failing.raw, ...links].join("\n\n") });
  await Promise.race([forum.waitForPost({ topicId, author: forum.botUsername }, 50_000), bot.exited]);
  expect([bot.child.signalCode, forum.requestCount("create-post")]).toEqual([null, 1]);
});

test("`analyze` refuses 9.9 MB of one-letter lines by name, within a small heap", async () => {
  const folder = await makeFolder();
  await writeFile(join(folder, "letters.txt"), `redis\n${"a\n".repeat(4_950_000)}`);
  const program = launch(process.execPath, ["--max-old-space-size=512", MAIN, "analyze", "letters.txt"], {}, folder);
  onTestFinished(() => program.stop("SIGKILL"));
  expect(await program.exited).toBe(1);
  expect(program.output.stderr).toMatch(/^letters\.txt: more than 250,000 lines/);
});

test("`reanalyze --open` previews and then runs, with a line for each topic", async () => {
  const { forum, env } = await open();
  const bot = await serve(forum, env);
  for (const { title, raw } of samples.slice(0, 2)) forum.openTopic({ title, raw });
  await bot.settled();

  expect(await bot.metrics()).toMatch(
    /^podmedic_cases{cause="storage-client-missing",week="[\d-]+",outcome="answered"} 1$/m,
  );

  const preview = await runToEnd(["reanalyze", "--open", "--dry-run"], env);
  expect(preview.stdout, preview.stderr).toMatch(
    /^Dry run on 2 topics.*\n\[1\/2\] http.*\n\[2\/2\] http.*\n0 would change, 2 unchanged/,
  );
  const run = await runToEnd(["reanalyze", "--cause", "storage-client-missing"], env);
  expect(run).toMatchObject({ code: 0, stdout: expect.stringContaining("0 changed, 1 unchanged, 0 failed.") });
  expect(await runToEnd(["reanalyze", "--cause", "nothing"], env)).toMatchObject({ code: 1 });
  expect(await runToEnd(["reanalyze", "1", "--open"], env)).toMatchObject({ code: 2 });
});
