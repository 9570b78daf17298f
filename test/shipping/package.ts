import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { drawTerminal } from "../support/images.ts";
import { awaitStart, forumEnvironment, launch } from "../support/program.ts";
import { ROOT, shell } from "../support/shell.ts";
import { failing, openForum } from "../support/stage.ts";

const INSTALLS = {
  "a tarball": `npm install "$(npm pack --silent "${ROOT}" | tail -n 1)"`,
  // This installs the last commit, not the working tree.
  "a git URL": `npm install "git+${pathToFileURL(ROOT)}"`,
};

describe.each(Object.entries(INSTALLS))("the package from %s", (_, install) => {
  let home = "";
  const at = (...names) => join(home, ...names);

  /** Runs the installed program in an empty folder, where any Redis on PATH is hidden behind one that fails. */
  function podmedic(args, env = {}) {
    const path = [at("no-redis"), process.env.PATH].join(delimiter);
    const program = launch(at("node_modules/.bin/podmedic"), args, { PATH: path, ...env }, at("empty"));
    onTestFinished(() => program.stop());
    return program;
  }

  beforeAll(async () => {
    home = await mkdtemp(join(tmpdir(), "podmedic-test-"));
    await Promise.all([mkdir(at("empty")), mkdir(at("no-redis")), writeFile(at("package.json"), "{}")]);
    for (const name of ["redis-server", "valkey-server"]) {
      await writeFile(at("no-redis", name), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
    }
    await shell(install, home);
  });
  afterAll(() => rm(home, { recursive: true, force: true }));

  test("says its version", async () => {
    const program = podmedic(["--version"]);
    await program.exited;
    expect(program.output.stdout.trim()).toBe(JSON.parse(await readFile(join(ROOT, "package.json"), "utf8")).version);
  });

  test("analyzes a post with the bundled knowledge", async () => {
    await writeFile(at("post.md"), failing.raw);
    const program = podmedic(["analyze", "--json", at("post.md")]);
    expect(await program.exited).toBe(0);
    expect(JSON.parse(program.output.stdout).findings[0].id).toBe("storage-client-missing");
  });

  test("reads a screenshot with no network, and writes nothing", async () => {
    const screen = "1:M 03 Mar 2025 10:02:11.482 # Wrong signature trying to load DB from file";
    await Promise.all([
      writeFile(at("shot.md"), "Redis keeps crashing."),
      writeFile(at("shot.png"), await drawTerminal(screen)),
    ]);
    // Where the system allows it, the program runs in a network namespace with no route at all.
    const offline = spawnSync("unshare", ["-rn", "true"]).status === 0 ? "unshare -rn" : "";
    await shell(
      `${offline} ../node_modules/.bin/podmedic analyze --json --attach ../shot.png ../shot.md > ../shot.json`,
      at("empty"),
    );
    expect(JSON.parse(await readFile(at("shot.json"), "utf8")).findings[0]).toMatchObject({
      id: "rdb-corrupt",
      confidence: "likely",
    });
    expect(await readdir(at("empty"))).toEqual([]);
  });

  test("fetches Redis and runs the demo", { timeout: 300_000 }, async () => {
    const program = podmedic(["demo"], { PORT: "0" });
    await expect.poll(() => program.output.stdout, { timeout: 280_000 }).toContain("Ctrl-C");
    expect(program.output.stdout).toContain("nfs-utils");
    expect(existsSync(at("empty/.podmedic/redis-program"))).toBe(true);
    expect(await program.stop()).toBe(0);
  });

  test("serves a forum, and passes its own doctor", async () => {
    const forum = await openForum();
    const url = await awaitStart(podmedic(["serve"], forumEnvironment(forum)));
    forum.configure({ webhookUrl: `${url}/webhooks/discourse` });
    const { topicId } = forum.openTopic(failing);
    expect((await forum.waitForPost({ topicId, author: forum.botUsername }, 30_000)).raw).toContain("nfs-utils");
    expect(await podmedic(["doctor"], forumEnvironment(forum)).exited).toBe(0);
  });
});
