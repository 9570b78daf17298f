import { execFile, type ProcessEnvOptions } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm, symlink } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { withLock } from "./lock.ts";

/** A `redis-server` that has been seen to run. */
export type RedisProgram = { command: string; env: NodeJS.ProcessEnv; version: string };

export class LocalRedisError extends Error {}

const FETCH_TIMEOUT_MS = 4 * 60_000;
const FETCHERS = { "apt-get": fetchWithApt, micromamba: fetchWithMicromamba };

/** Looks on PATH, then in `dataDir`, and then fetches one into `dataDir`. Needs no root. */
export async function findRedisProgram(dataDir: string, onFetch: (tool: string) => void): Promise<RedisProgram> {
  const home = join(dataDir, "redis-program");
  const found = (await probe("redis-server")) ?? (await probe("valkey-server")) ?? (await probeCopy(home));
  if (found) return found;

  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  return withLock(`${home}-fetch`, async () => (await probeCopy(home)) ?? fetchProgram(home, onFetch));
}

async function fetchProgram(home: string, onFetch: (tool: string) => void): Promise<RedisProgram> {
  const failures: string[] = [];
  for (const [tool, fetchInto] of Object.entries(FETCHERS)) {
    if (!(await run(tool, ["--version"]).catch(() => null))) continue;
    onFetch(tool);
    try {
      await rm(home, { recursive: true, force: true });
      await fetchInto(home);
      const program = await probeCopy(home);
      if (program) return program;
      failures.push(`The redis-server that ${tool} fetched does not run here.`);
    } catch (error) {
      failures.push(`${tool} could not fetch it: ${String(error).trim().split("\n").at(-1)}`);
    }
  }
  const advice = `Set REDIS_URL, or install Redis with:\n\n  ${suggestInstall()}`;
  throw new LocalRedisError(["podmedic needs Redis, and found no redis-server.", ...failures, advice].join("\n"));
}

function suggestInstall(): string {
  if (process.platform === "darwin") return "brew install redis";
  if (existsSync("/etc/alpine-release")) return "sudo apk add redis";
  if (existsSync("/etc/redhat-release")) return "sudo dnf install redis";
  if (existsSync("/etc/arch-release")) return "sudo pacman -S valkey";
  return "sudo apt-get install redis-server";
}

/** Unpacks the distribution's packages, with package lists of its own, so that the system stays as it is. */
async function fetchWithApt(home: string): Promise<void> {
  const work = `${home}.download`;
  await rm(work, { recursive: true, force: true });
  try {
    for (const folder of ["lists/partial", "cache/archives/partial"])
      await mkdir(join(work, folder), { recursive: true });
    const apt = ["-o", `Dir::State::Lists=${work}/lists`, "-o", `Dir::Cache=${work}/cache`];
    // One broken third-party source fails the update, though the lists that matter have arrived.
    await run("apt-get", [...apt, "update"]).catch(() => null);
    const plan = await run("apt-get", [...apt, "--simulate", "--no-install-recommends", "install", "redis-tools"]);
    const lacking = [...plan.matchAll(/^Inst (lib\S+)/gm)].flatMap(([, name]) => name ?? []);
    await run("apt-get", [...apt, "download", "redis-tools", ...lacking], { cwd: work });
    for (const file of (await readdir(work)).filter((name) => name.endsWith(".deb"))) {
      await run("dpkg", ["-x", file, "root"], { cwd: work });
    }
    // Debian ships one binary, whose name picks what it does.
    await symlink("redis-check-rdb", join(work, "root/usr/bin/redis-server"));
    await rename(join(work, "root/usr"), home);
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}

async function fetchWithMicromamba(home: string): Promise<void> {
  const channel = ["--override-channels", "-c", "conda-forge"];
  await run("micromamba", ["create", "--yes", "--prefix", home, ...channel, "redis-server"]);
}

async function probeCopy(home: string): Promise<RedisProgram | null> {
  const folders = await readdir(join(home, "lib")).catch(() => []);
  const libraries = folders.filter((name) => name.includes("-linux-")).map((name) => join(home, "lib", name));
  const path = [...libraries, process.env.LD_LIBRARY_PATH ?? []].flat().join(delimiter);
  return probe(join(home, "bin/redis-server"), { LD_LIBRARY_PATH: path });
}

async function probe(command: string, extraEnv: NodeJS.ProcessEnv = {}): Promise<RedisProgram | null> {
  // Redis gets none of the other variables, since they include the forum's key.
  const env = { PATH: process.env.PATH, LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH, ...extraEnv };
  const output = await run(command, ["--version"], { env }).catch(() => "");
  const version = /^.*v=[\d.]+/.exec(output)?.[0];
  return version ? { command, env, version } : null;
}

async function run(command: string, args: string[], options: ProcessEnvOptions = {}): Promise<string> {
  const { stdout } = await promisify(execFile)(command, args, { ...options, timeout: FETCH_TIMEOUT_MS });
  return stdout;
}
