import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

export interface Output {
  readonly code: number;
  /** Standard output and standard error, in the order that a terminal would show them. */
  readonly text: string;
  readonly stdout: string;
}

export interface RunOptions {
  readonly input?: string;
  readonly env?: NodeJS.ProcessEnv;
  readonly cwd?: string;
  readonly seconds?: number;
}

/** No program exits with this, so it cannot be taken for the 124 of `timeout`. */
export const TIMED_OUT = -1;

/** Runs a program to its end. One that outlasts its time is killed, with everything it started. */
export function run([program = "", ...args]: readonly string[], options: RunOptions = {}): Promise<Output> {
  const { input = "", env, cwd, seconds = 120 } = options;
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { env, cwd, detached: true });
    let text = "";
    let stdout = "";
    child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
      text += chunk;
      stdout += chunk;
    });
    child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      text += chunk;
    });
    const timer = setTimeout(() => {
      text += `\n(stopped after ${seconds} s)\n`;
      if (child.pid) process.kill(-child.pid, "SIGKILL");
    }, seconds * 1000);
    child.on("error", reject).on("exit", () => clearTimeout(timer));
    child.on("close", (code) => resolve({ code: code ?? TIMED_OUT, text, stdout }));
    // A program may end without reading its input.
    child.stdin.on("error", () => {}).end(input);
  });
}

/** The standard output of a command that has to succeed. */
export async function succeeded(what: string, running: Promise<Output>): Promise<string> {
  const { code, text, stdout } = await running;
  if (code !== 0) throw new Error(`${what} failed with exit code ${code}:\n${text.trim()}`);
  return stdout;
}

/** Whether the condition came true in time. An error counts as "not yet". A long wait looks less often, to spare CPU. */
export async function eventually(seconds: number, condition: () => unknown): Promise<boolean> {
  const started = Date.now();
  do {
    const holds = await Promise.resolve()
      .then(condition)
      .catch(() => false);
    if (holds) return true;
    await sleep(Date.now() - started < 30_000 ? 1000 : 3000);
  } while (Date.now() - started < seconds * 1000);
  return false;
}

export async function until(what: string, condition: () => unknown, seconds = 120): Promise<void> {
  if (!(await eventually(seconds, condition))) throw new Error(`Waited ${seconds} s for ${what}.`);
}
