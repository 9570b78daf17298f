import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { samples } from "../../practice-forum/index.ts";
import { awaitStart, forumEnvironment } from "../support/program.ts";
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

test("answers from the end of a large attachment, and fetches it once", async () => {
  const { forum, env } = await open();
  const bot = await serve(forum, env);
  const { markdown } = forum.upload("output.log", `${"$ ls\n".repeat(60_000)}${failing.raw}`);
  const { topicId } = forum.openTopic({ title: failing.title, raw: `The output is attached.\n\n${markdown}` });
  expect((await forum.waitForPost({ topicId, author: forum.botUsername })).raw).toContain("nfs-utils");
  await bot.settled();

  forum.reply(topicId, { raw: "Still waiting." });
  await bot.settled();
  expect([forum.requestCount("read-topic"), forum.requestCount("download")]).toEqual([2, 1]);
});

test("`analyze` refuses 9.9 MB of one-letter lines by name", async () => {
  const folder = await makeFolder();
  await writeFile(join(folder, "letters.txt"), `redis\n${"a\n".repeat(4_950_000)}`);
  const refusal = expect.stringMatching(/^letters\.txt: more than 250,000 lines/);
  expect(await runToEnd(["analyze", "letters.txt"], {}, folder)).toMatchObject({ code: 1, stderr: refusal });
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

test("in dry-run mode `reanalyze` claims no post and no change", async () => {
  const { forum, env: live } = await open();
  const env = { ...live, PODMEDIC_MODE: "dry-run" };
  const bot = await serve(forum, env);
  const { topicId } = forum.openTopic(failing);
  await bot.settled();

  const single = await runToEnd(["reanalyze", String(topicId)], env);
  const bulk = await runToEnd(["reanalyze", "--open"], env);
  expect.soft(single.stdout).toContain("A write waits for approval");
  expect.soft(bulk.stdout).toContain("0 changed, 1 recorded only");
  expect.soft(single.stdout + bulk.stdout).not.toMatch(/posted/i);
  expect(forum.posts({ topicId })).toHaveLength(1);
});
