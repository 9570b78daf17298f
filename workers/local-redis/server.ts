import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { lstat, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LocalRedisError, type RedisProgram } from "./program.ts";

const MAX_SOCKET_PATH_BYTES = 100;
const POLL_MS = 20;
const START_TIMEOUT_MS = 60_000;

/** The same for every process that uses this folder, which is how they find each other's server. */
export async function chooseSocket(folder: string): Promise<string> {
  const beside = join(folder, "redis.sock");
  if (Buffer.byteLength(beside) < MAX_SOCKET_PATH_BYTES) return beside;

  const short = join(tmpdir(), `podmedic-${createHash("sha256").update(folder).digest("hex").slice(0, 12)}`);
  await mkdir(short, { recursive: true, mode: 0o700 });
  if ((await lstat(short)).uid !== process.getuid?.()) {
    throw new LocalRedisError(`${short} belongs to another user. Set PODMEDIC_DATA_DIR to a shorter path.`);
  }
  return join(short, "redis.sock");
}

export async function isListening(socket: string): Promise<boolean> {
  const client = connect(socket);
  const connected = await once(client, "connect").catch(() => null);
  client.destroy();
  return connected !== null;
}

export async function startServer(program: RedisProgram, folder: string, socket: string): Promise<void> {
  const logFile = join(folder, "redis.log");
  const madeByFile = join(folder, "made-by");
  await rm(logFile, { force: true });
  const settings = {
    port: "0",
    unixsocket: socket,
    unixsocketperm: "700",
    dir: folder,
    logfile: logFile,
    save: "",
    appendonly: "yes",
    // A killed server loses nothing. A power cut loses a second of work, which the sweep and the markers restore.
    appendfsync: "everysec",
    // The file holds all that was ever written, forgotten text included, until it is rewritten.
    "auto-aof-rewrite-min-size": "1mb",
    "maxmemory-policy": "noeviction",
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
  // In its own process group, or Ctrl-C would stop it before the running jobs have ended.
  const child = spawn(program.command, args, { env: program.env, detached: true, stdio: "ignore" });
  child.on("error", () => {}).unref();

  // The socket opens before the data is read, so only the log shows that the data was accepted.
  const deadline = Date.now() + START_TIMEOUT_MS;
  const readLog = (): Promise<string> => readFile(logFile, "utf8").catch(() => "");
  while (child.exitCode === null && child.signalCode === null && Date.now() < deadline) {
    if (/ready to accept connections/i.test(await readLog())) return writeFile(madeByFile, program.version);
    await sleep(POLL_MS);
  }

  child.kill("SIGKILL");
  const madeBy = await readFile(madeByFile, "utf8").catch(() => program.version);
  const lines = [`${program.version} did not start:`, ...(await readLog()).trim().split("\n").slice(-3)];
  if (madeBy !== program.version) lines.push(`${madeBy} wrote the data in ${folder}. Use that, or delete the folder.`);
  throw new LocalRedisError(lines.join("\n"));
}
