import { randomUUID } from "node:crypto";
import { link, readFile, rm, writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 50;
const MAX_WAIT_MS = 10 * 60_000;

/** Runs `action` while no other process on this machine holds the file. A dead holder's lock is taken over. */
export async function withLock<T>(file: string, action: () => Promise<T>): Promise<T> {
  // Linking a finished file makes the lock and its holder's id appear together.
  const mine = `${file}.${randomUUID()}`;
  await writeFile(mine, String(process.pid));
  try {
    const deadline = Date.now() + MAX_WAIT_MS;
    while (!(await tryLink(mine, file))) {
      const holder = await readPid(file);
      if (Date.now() > deadline)
        throw new Error(`Process ${holder} holds ${file}. If it is no podmedic, delete the file.`);
      if (holder !== null && !isAlive(holder)) await rm(file, { force: true });
      else await sleep(POLL_MS);
    }
  } finally {
    await rm(mine);
  }
  try {
    return await action();
  } finally {
    await rm(file, { force: true });
  }
}

async function readPid(file: string): Promise<number | null> {
  return Number(await readFile(file, "utf8").catch(() => "")) || null;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

async function tryLink(source: string, target: string): Promise<boolean> {
  try {
    await link(source, target);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
