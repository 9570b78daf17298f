import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Redis } from "ioredis";
import { describeError, type Logger } from "../../bot/monitor/index.ts";
import type { RedisAddress } from "../connection.ts";
import { withLock } from "./lock.ts";
import { findRedisProgram } from "./program.ts";
import { chooseSocket, isListening, startServer } from "./server.ts";

export type RedisHandle = {
  address: RedisAddress;
  /** Stops a local server, unless another podmedic process still uses it. */
  release(): Promise<void>;
};

type Options = {
  /** Null for a local server. */
  address: RedisAddress | null;
  dataDir: string;
  /** Where a local server keeps its data, if not in `dataDir`. */
  storeDir?: string;
  log: Logger;
};

/** Each process keeps one connection of this name, so counting them tells who still uses the server. */
const CONNECTION_NAME = "podmedic-user";
const RESTART_PAUSE_MS = 1000;

/** The configured Redis, or else a local one: found or fetched, then started or joined, and restarted if it dies. */
export async function ensureRedis({ address, dataDir, storeDir, log }: Options): Promise<RedisHandle> {
  if (address) return { address, release: async () => {} };

  const program = await findRedisProgram(resolve(dataDir), (tool) => log.info({ tool }, "Fetching redis-server, once"));
  const folder = resolve(storeDir ?? join(dataDir, "redis"));
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const socket = await chooseSocket(folder);
  // Redis would let a second server use the same folder, which corrupts the data.
  const lock = join(folder, "server");
  const user = new Redis({ path: socket, connectionName: CONNECTION_NAME, lazyConnect: true, retryStrategy: null });
  user.on("error", () => {});
  let released = false;

  async function attach(): Promise<void> {
    if (released) return;
    if (!(await isListening(socket))) await startServer(program, folder, socket);
    await user.connect();
  }

  async function restart(): Promise<void> {
    while (!released && user.status !== "ready") {
      log.warn("The local Redis has stopped; starting it again");
      await withLock(lock, attach).catch(async (error: unknown) => {
        log.error({ reason: describeError(error) }, "The local Redis did not start");
        await sleep(RESTART_PAUSE_MS);
      });
    }
    if (!released) user.once("end", restart);
  }

  async function detach(): Promise<void> {
    if (user.status !== "ready") return user.disconnect();
    const users = String(await user.client("LIST")).split(` name=${CONNECTION_NAME} `).length - 1;
    // A server that shuts down closes the connection instead of answering.
    await (users > 1 ? user.quit() : user.shutdown().catch(() => {}));
    user.disconnect();
  }

  await withLock(lock, attach);
  user.once("end", restart);
  return {
    address: { url: `unix://${pathToFileURL(socket).pathname}` },
    release() {
      released = true;
      return withLock(lock, detach);
    },
  };
}
