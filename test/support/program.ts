import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { PracticeForum } from "../../practice-forum/index.ts";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Shared with `npm start`, so that Redis is fetched once. */
export const DATA_DIR = fileURLToPath(new URL("../../.podmedic", import.meta.url));

export type Environment = Record<string, string | undefined>;

export type Program = {
  child: ChildProcess;
  output: { stdout: string; stderr: string };
  exited: Promise<number | null>;
  /** The first match in either stream, now or later. */
  waitFor(pattern: RegExp): Promise<RegExpExecArray>;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
};

const MAX_WAIT_MS = 100_000;

/** Runs a process with none of the caller's settings, and away from the project's `.env`. */
export function launch(command: string, args: string[], env: Environment = {}, cwd = tmpdir()): Program {
  const child = spawn(command, args, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  let ended = false;
  const exited = once(child, "close").then(([code]) => {
    ended = true;
    return code as number | null;
  });

  return {
    child,
    output,
    exited,
    async waitFor(pattern) {
      for (const deadline = Date.now() + MAX_WAIT_MS; ; await sleep(20)) {
        const match = pattern.exec(output.stdout) ?? pattern.exec(output.stderr);
        if (match) return match;
        if (ended || Date.now() > deadline) throw new Error(`No ${pattern} in:\n${output.stdout}\n${output.stderr}`);
      }
    },
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}

export function launchPodmedic(args: string[], env: Environment = {}, cwd?: string): Program {
  return launch(process.execPath, [MAIN, ...args], env, cwd);
}

/** Resolves with the address of a `serve` process once it has started. */
export async function awaitStart(program: Program): Promise<string> {
  const [line] = await program.waitFor(/^.*"msg":"Started".*$/m);
  return JSON.parse(line).url;
}

/** Settings for a practice forum, with limits too high to get in the way. */
export function forumEnvironment(forum: PracticeForum): Environment {
  return {
    DISCOURSE_URL: forum.url,
    DISCOURSE_API_KEY: forum.settings.apiKey,
    DISCOURSE_API_USERNAME: forum.botUsername,
    DISCOURSE_WEBHOOK_SECRET: forum.settings.webhookSecret ?? undefined,
    DISCOURSE_REQUESTS_PER_MINUTE: "1000000",
    PODMEDIC_REPLIES_PER_HOUR: "1000000",
    PORT: "0",
  };
}
