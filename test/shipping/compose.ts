import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parseSettings, settingsSchema } from "../../cli/settings/index.ts";
import { copyContext, followDockerfile } from "../../lab/bot/dockerfile.ts";
import { awaitStart, forumEnvironment, launch } from "../support/program.ts";
import { makeFolder } from "../support/redis.ts";
import { findFreePort, launchRedis } from "../support/redis-process.ts";
import { ROOT, shell } from "../support/shell.ts";
import { failing, openForum } from "../support/stage.ts";

test("the Dockerfile's steps and the services' commands answer a topic", { timeout: 600_000 }, async () => {
  const [project, folder] = [await makeFolder(), await makeFolder()];
  await copyContext(ROOT, project);
  const image = await followDockerfile(project, folder);
  expect(image.config.User).toBe("node");

  const forum = await openForum();
  const own = Object.entries({ ...forumEnvironment(forum), PODMEDIC_MODE: "reply" }).map(
    ([name, value]) => `${name}=${value}\n`,
  );
  await writeFile(join(project, ".env"), (await readFile(join(project, ".env.example"), "utf8")) + own.join(""));
  const { services } = JSON.parse(await shell("docker-compose --profile cli config --format json", project));
  expect([services.redis.ports, services.worker.ports]).toEqual([undefined, undefined]);

  const port = await findFreePort();
  const redis = await launchRedis(await makeFolder(), [...services.redis.command.slice(1), "--port", `${port}`]);
  onTestFinished(() => redis.stop("SIGKILL"));

  /** As Compose would run it, but on loopback, and with each mounted folder used where it lies. */
  async function run({ environment, volumes, working_dir }, command) {
    const env = {
      ...environment,
      REDIS_URL: `redis://127.0.0.1:${port}`,
      HOST: "127.0.0.1",
      PORT: `${await findFreePort()}`,
    };
    for (const { source } of volumes) await mkdir(source, { recursive: true });
    const locate = (path) => {
      const mount = volumes.find(({ target }) => path.startsWith(target));
      return mount ? mount.source + path.slice(mount.target.length) : join(image.root, path);
    };
    for (const name of Object.keys(env)) if (name.endsWith("_DIR")) env[name] = locate(env[name]);
    const [node, main] = image.config.Entrypoint;
    const program = launch(node, [locate(main), ...command], env, locate(working_dir ?? image.config.WorkingDir));
    onTestFinished(() => program.stop());
    return { program, env };
  }

  for (const service of [services.worker, services.worker, services.web]) {
    const { program, env } = await run(service, service.command);
    const url = await awaitStart(program);
    const [, check, ...args] = service.healthcheck.test;
    expect(await launch(check, args, env).exited).toBe(0);
    expect(await launch(check, args, { PORT: `${await findFreePort()}` }).exited).toBe(1);
    if (service === services.web) forum.configure({ webhookUrl: `${url}/webhooks/discourse` });
  }
  const { topicId } = forum.openTopic(failing);
  expect((await forum.waitForPost({ topicId, author: forum.botUsername }, 30_000)).raw).toContain("nfs-utils");

  async function podmedic(...args) {
    const { program } = await run(services.cli, args);
    expect(await program.exited, program.output.stdout + program.output.stderr).toBe(0);
    return program.output.stdout;
  }
  expect(await podmedic("doctor")).toMatch(/^ok +Screenshots +The OCR engine reads/m);
  expect(await podmedic("export", "backup.jsonl")).toContain("Exported 1 topic");
  expect(await readFile(join(project, "backup.jsonl"), "utf8")).toContain("nfs-utils");
  expect(await podmedic("import", "backup.jsonl")).toContain("of 1 topic");

  // The steps for adding a cause read a file of the checkout, and write where the running bot reads.
  await writeFile(
    join(project, "missed.md"),
    "$ kubectl logs redis-ha-server-0 -c redis\n1:M # Error: the moon is full\n",
  );
  await podmedic("analyze", "--explain", "missed.md");
  await podmedic("knowledge", "new", "full-moon", "--from", "missed.md", "--dir", "our-knowledge");
  const { source } = services.worker.volumes.find(({ target }) => target === "/app/our-knowledge");
  expect(await readFile(join(source, "causes", "full-moon.yaml"), "utf8")).toContain("the moon is full");
  expect(services.cli.volumes.filter((volume) => volume.read_only)).toEqual([]);
  await podmedic("knowledge", "check");

  const flarum = { FLARUM_URL: "https://forum.test", FLARUM_API_KEY: "key", FLARUM_API_USERNAME: "podmedic" };
  const lines = Object.entries(flarum).map(([name, value]) => `${name}=${value}\n`);
  await writeFile(join(project, ".env"), (await readFile(join(project, ".env.example"), "utf8")) + lines.join(""));
  const { worker } = JSON.parse(await shell("docker-compose config --format json", project)).services;
  const given = Object.entries(worker.environment).filter(([name, value]) => value && !name.endsWith("_DIR"));
  expect(parseSettings(settingsSchema, Object.fromEntries(given))).toMatchObject(flarum);
});
