import { spawn } from "node:child_process";
import { once } from "node:events";

/** Runs `work` under a lock on the file, which all processes share. The lock is released if its holder dies. */
export async function withLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  const holder = spawn("flock", [file, "sh", "-c", "echo held; read -r _"], { stdio: ["pipe", "pipe", "inherit"] });
  try {
    await once(holder.stdout, "data");
    return await work();
  } finally {
    holder.stdin.end();
  }
}
