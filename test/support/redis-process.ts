import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:net";
import { findRedisProgram } from "../../workers/local-redis/program.ts";
import { DATA_DIR, type Environment, launch, type Program } from "./program.ts";

const FIRST_PORT = 10_000;
const PORT_COUNT = 5000;

/**
 * A port that stays free until the caller uses it, and while its program restarts.
 * It lies below the ports that the system gives to connections and to servers on port 0, which could take it meanwhile.
 * To keep other tests off it, this process listens on a second port, `PORT_COUNT` higher, until it ends.
 */
export async function findFreePort(): Promise<number> {
  const port = FIRST_PORT + randomInt(PORT_COUNT);
  try {
    (await listenOn(port + PORT_COUNT)).unref();
    await once((await listenOn(port)).close(), "close");
    return port;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    return findFreePort();
  }
}

async function listenOn(port: number): Promise<Server> {
  const server = createServer().listen(port, "127.0.0.1");
  await once(server, "listening");
  return server;
}

/** A Redis or a Sentinel on loopback that the caller may kill, with nothing to start it again. */
export async function launchRedis(folder: string, args: string[], extraEnv: Environment = {}): Promise<Program> {
  const { command, env } = await findRedisProgram(DATA_DIR, () => {});
  const program = launch(command, [...args, "--bind", "127.0.0.1", "--dir", folder], { ...env, ...extraEnv }, folder);
  await program.waitFor(/ready to accept connections|\+monitor/i);
  return program;
}
