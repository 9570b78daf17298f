import { execFile } from "node:child_process";
import type { ProgramResult } from "../../../bot/inspect/index.ts";

const TIMEOUT_MS = 30_000;
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

export function runProgram([program = "", ...args]: string[], input: string): Promise<ProgramResult> {
  return new Promise((resolve) => {
    const options = { timeout: TIMEOUT_MS, killSignal: "SIGKILL", maxBuffer: MAX_OUTPUT_BYTES } as const;
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      const notFound = error?.code === "ENOENT" ? `${program}: command not found\n` : "";
      const timedOut = error?.killed ? `No answer in ${TIMEOUT_MS / 1000} s.\n` : "";
      resolve({ ok: !error, stdout, stderr: stderr + notFound + timedOut });
    });
    // A filter such as `head` may end before it has read all its input.
    child.stdin?.on("error", () => {}).end(input);
  });
}
