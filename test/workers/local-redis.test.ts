import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { awaitFirstConnection, connectFailFast, ensureRedis } from "../../workers/index.ts";
import { findRedisProgram } from "../../workers/local-redis/program.ts";
import { DATA_DIR } from "../support/program.ts";
import { makeFolder, silentLog, useRedis } from "../support/redis.ts";

// Fetches the program, if need be, under the hooks' longer time limit.
useRedis();

async function open(storeDir) {
  const handle = await ensureRedis({ address: null, dataDir: DATA_DIR, storeDir, log: silentLog });
  const redis = connectFailFast(handle.address, silentLog);
  onTestFinished(async () => {
    redis.disconnect();
    await handle.release();
  });
  await awaitFirstConnection(redis);
  const pid = async () => Number(/process_id:(\d+)/.exec(await redis.info("server"))[1]);
  return { ...handle, redis, pid };
}

test("runs a durable server that opens no port, even in a deep folder with spaces", async () => {
  const { redis } = await open(join(await makeFolder(), "a deep folder ".repeat(9)));
  const read = async (name) => (await redis.config("GET", name))[1];
  expect(await Promise.all(["appendonly", "maxmemory-policy", "port"].map(read))).toEqual(["yes", "noeviction", "0"]);
});

test("shares one server, and the last user to leave stops it", async () => {
  const folder = await makeFolder();
  const [first, second] = await Promise.all([open(folder), open(folder)]);
  expect(await first.pid()).toBe(await second.pid());
  await first.release();
  expect(await second.redis.ping()).toBe("PONG");
  await second.release();
  await expect(second.redis.ping()).rejects.toThrow();
});

test("starts a killed server again, with its data", async () => {
  const { redis, pid } = await open(await makeFolder());
  await redis.set("kept", "yes");
  const killed = await pid();
  process.kill(killed, "SIGKILL");
  await expect.poll(pid).not.toBe(killed);
  await expect.poll(() => redis.get("kept")).toBe("yes");
});

test("says which server wrote data that this one cannot open", async () => {
  const folder = await makeFolder();
  await writeFile(join(folder, "appendonly.aof"), "REDIS9999 not a format");
  await writeFile(join(folder, "made-by"), "Redis server v=99.0.0");
  await expect(open(folder)).rejects.toThrow("Redis server v=99.0.0 wrote the data");
});

test("prints the command to run when it can neither find nor fetch a server", async () => {
  const folder = await makeFolder();
  await mkdir(join(folder, "bin"));
  vi.stubEnv("PATH", join(folder, "bin"));
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(findRedisProgram(folder, () => {})).rejects.toThrow(/install Redis with:\n\n {2}(sudo|brew) /);
});

test.each([
  ["an empty lock file", (folder) => writeFile(join(folder, "lock"), "")],
  ["a lock file with the id of a living process", (folder) => writeFile(join(folder, "lock"), String(process.pid))],
  ["the lock of a process that was killed", (folder) => mkdir(join(folder, "server.lock"))],
])("starts despite %s", async (_name, leave) => {
  const folder = await makeFolder();
  await leave(folder);
  expect(await (await open(folder)).redis.ping()).toBe("PONG");
});
