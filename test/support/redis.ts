import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { createLogger } from "../../bot/monitor/index.ts";
import { awaitFirstConnection, connectFailFast, ensureRedis } from "../../workers/index.ts";
import type { RedisHandle } from "../../workers/local-redis/ensure.ts";
import { DATA_DIR } from "./program.ts";

export const silentLog = createLogger("silent");

export async function makeFolder() {
  const folder = await mkdtemp(join(tmpdir(), "podmedic-test-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** A real Redis for the tests of one file. Each test keeps to a key prefix of its own. */
export function useRedis() {
  const server = {
    url: "",
    async connect() {
      const redis = connectFailFast({ url: server.url }, silentLog);
      onTestFinished(() => redis.disconnect());
      await awaitFirstConnection(redis);
      return { redis, prefix: `{test-${randomUUID()}}` };
    },
  };
  let handle: RedisHandle | undefined;
  let storeDir = "";
  beforeAll(async () => {
    storeDir = await mkdtemp(join(tmpdir(), "podmedic-test-"));
    handle = await ensureRedis({ address: null, dataDir: DATA_DIR, storeDir, log: silentLog });
    server.url = handle.address.url;
  });
  afterAll(async () => {
    await handle?.release();
    await rm(storeDir, { recursive: true, force: true });
  });
  return server;
}
