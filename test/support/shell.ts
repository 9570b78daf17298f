import { exec } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs a command line to its end with the caller's own environment, which npm needs to reach its registry. */
export async function shell(command: string, cwd: string): Promise<string> {
  return (await promisify(exec)(command, { cwd, maxBuffer: 2 ** 26 })).stdout;
}
