import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { findRedisProgram } from "../../workers/local-redis/program.ts";
import { DATA_DIR, type Environment, launch, type Program } from "./program.ts";

export async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A Redis or a Sentinel on loopback that the caller may kill, with nothing to start it again. */
export async function launchRedis(folder: string, args: string[], extraEnv: Environment = {}): Promise<Program> {
  const { command, env } = await findRedisProgram(DATA_DIR, () => {});
  const program = launch(command, [...args, "--bind", "127.0.0.1", "--dir", folder], { ...env, ...extraEnv }, folder);
  await program.waitFor(/ready to accept connections|\+monitor/i);
  return program;
}
