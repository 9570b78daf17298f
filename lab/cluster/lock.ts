import { spawn } from "node:child_process";
import { once } from "node:events";

/** Runs `work` while no other holder of the file does, in any process. A holder that dies lets go. */
export async function withLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  const holder = spawn("flock", [file, "sh", "-c", "echo held; read -r _"], { stdio: ["pipe", "pipe", "inherit"] });
  try {
    await once(holder.stdout, "data");
    return await work();
  } finally {
    holder.stdin.end();
  }
}
