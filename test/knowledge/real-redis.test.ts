import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, readFile, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Redis } from "ioredis";
import { expect, it, onTestFinished } from "vitest";
import { analyze } from "../../bot/analyze/index.ts";
import { findRedisProgram } from "../../workers/local-redis/program.ts";
import { knowledge } from "../support/knowledge.ts";
import { DATA_DIR, launch } from "../support/program.ts";
import { makeFolder } from "../support/redis.ts";
import { findFreePort, launchRedis } from "../support/redis-process.ts";

async function start(args: string[] = [], folder?: string) {
  const port = await findFreePort();
  const server = await launchRedis(folder ?? (await makeFolder()), ["--port", `${port}`, ...args]);
  const client = new Redis(port, "127.0.0.1", {
    lazyConnect: true,
    enableReadyCheck: false,
    retryStrategy: () => null,
  });
  client.on("error", () => {});
  onTestFinished(async () => {
    client.disconnect();
    await server.stop("SIGKILL");
  });
  return { server, client, port };
}

/** What a server prints before it gives up. */
async function failToStart(folder: string, args: string[] = []) {
  const { command, env } = await findRedisProgram(DATA_DIR, () => {});
  const server = launch(
    command,
    [...args, "--port", `${await findFreePort()}`, "--bind", "127.0.0.1", "--dir", folder],
    env,
  );
  onTestFinished(() => server.stop("SIGKILL").then(() => {}));
  await server.exited;
  return server.output.stdout + server.output.stderr;
}

async function saveSnapshot() {
  const folder = await makeFolder();
  const { server, client } = await start([], folder);
  await client.mset(Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`key-${n}`, `value-${n}`])));
  await client.save();
  await server.stop("SIGKILL");
  return { folder, file: join(folder, "dump.rdb") };
}

const refusal = (command: Promise<unknown>) => command.then(() => "accepted", String);
const causeIn = (output: string) => {
  const { verdict, findings } = analyze(output, knowledge);
  return verdict === "diagnosed" ? findings[0].id : verdict;
};

it("is silent on a healthy start", async () => {
  const { server } = await start();
  expect(causeIn(server.output.stdout)).toBe("unrelated");
});

it("names a snapshot that was cut short", async () => {
  const { folder, file } = await saveSnapshot();
  await truncate(file, 1000);
  expect(causeIn(await failToStart(folder))).toBe("rdb-corrupt");
});

it("names a snapshot from a newer Redis", async () => {
  const { folder, file } = await saveSnapshot();
  const bytes = await readFile(file);
  bytes.write("REDIS0070");
  await writeFile(file, bytes);
  expect(causeIn(await failToStart(folder))).toBe("rdb-version-mismatch");
});

it("names a damaged append-only file", async () => {
  const folder = await makeFolder();
  await writeFile(join(folder, "appendonly.aof"), "*2\r\n$6\r\nSELECT\r\n$1\r\n0\r\nnot a command\r\n");
  expect(causeIn(await failToStart(folder, ["--appendonly", "yes"]))).toBe("aof-corrupt");
});

it("names a misspelt setting", async () => {
  expect(causeIn(await failToStart(await makeFolder(), ["--maxmemory-polcy", "allkeys-lru"]))).toBe("config-invalid");
});

it("names a master's address that a script left empty", async () => {
  expect(causeIn(await failToStart(await makeFolder(), ["--replicaof", "6379"]))).toBe("master-address-empty");
});

it("names a module that the image does not have", async () => {
  const folder = await makeFolder();
  expect(causeIn(await failToStart(folder, ["--loadmodule", join(folder, "search.so")]))).toBe("image-chart-mismatch");
});

it("names a cluster client on a Redis that is no cluster", async () => {
  const { client } = await start();
  expect(causeIn(`redis: ${await refusal(client.cluster("SLOTS"))}`)).toBe("client-address-wrong");
});

it("names a wrong password, from the client and from a replica", async () => {
  const { client, port } = await start(["--requirepass", "right-one"]);
  expect(causeIn(await refusal(client.auth("wrong-one")))).toBe("auth-mismatch");
  const replica = await start(["--replicaof", "127.0.0.1", `${port}`, "--masterauth", "wrong-one"]);
  await replica.server.waitFor(/Unable to AUTH.*\n/);
  expect(causeIn(replica.server.output.stdout)).toBe("auth-mismatch");
});

it("names a write to a replica", async () => {
  const master = await start();
  const { client } = await start(["--replicaof", "127.0.0.1", `${master.port}`]);
  expect(causeIn(await refusal(client.set("key", "value")))).toBe("writes-to-replica");
});

it("names a full maxmemory", async () => {
  const { client } = await start(["--maxmemory", "1", "--maxmemory-policy", "noeviction"]);
  expect(causeIn(await refusal(client.set("key", "value")))).toBe("maxmemory-reached");
});

it("names a master with no replica", async () => {
  const { client } = await start(["--min-replicas-to-write", "1"]);
  expect(causeIn(await refusal(client.set("key", "value")))).toBe("not-enough-replicas");
});

it.each([
  ["garbage", "not a dump", true],
  ["Valkey's format", "VALKEY080", false],
  ["a later format", "REDIS0079", false],
])("sets a snapshot aside, or leaves it, when it starts with %s", async (_, header, isSetAside) => {
  const { folder, file } = await saveSnapshot();
  await writeFile(file, header, { flag: "r+" });
  const { command, env } = await findRedisProgram(DATA_DIR, () => {});
  const post = "$ kubectl -n shop logs kv-redis-0\n1:M 03 Mar 2025 10:02:11.482 # Wrong RDB checksum";
  const step =
    analyze(post, knowledge)
      .reply?.split("This can lose data")[1]
      ?.match(/```sh\n(.*?)```/s)?.[1] ?? "";
  await mkdir(join(folder, "backup-kv-redis-0-1"));
  await writeFile(join(folder, "backup-kv-redis-0-1/dump.rdb"), "");
  // The server is the checker too, when it is called by that name.
  const script = `ln -s "$(command -v ${command})" redis-check-rdb; PATH=$PWD:$PATH
    kubectl() { test $3 = exec && "\${@:6}"; }
    ${step.replace("echo /data", "echo .")}`;
  expect(step).toContain("redis-check-rdb");
  spawnSync("bash", ["-c", script], { cwd: folder, env });
  expect(existsSync(file)).toBe(!isSetAside);
});
