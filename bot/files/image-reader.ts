import { type ChildProcess, fork } from "node:child_process";
import pLimit from "p-limit";
import { type FileContent, LIMITS, unreadable } from "./attachment.ts";
import type { ImageAnswer } from "./image-process.ts";

const SCRIPT = new URL(import.meta.resolve("#dist/bot/files/image-process.js"));
/** The OCR engine holds about 150 MB until its process ends, so an idle one is stopped. */
const IDLE_MS = 20_000;

/** These come from outside, as when the whole process group is stopped or memory runs out. A crash has other signals. */
const STOP_SIGNALS = /^SIG(TERM|INT|HUP|KILL)$/;

const oneAtATime = pLimit(1);
let reader: ChildProcess | undefined;
let idleTimer: NodeJS.Timeout | undefined;

/**
 * Images are read in a child process, so that one which crashes a decoder or never finishes harms nothing else.
 * They are read one at a time, which bounds the memory.
 */
export function readImage(bytes: Uint8Array, timeoutMs = LIMITS.seconds * 1000): Promise<FileContent> {
  return oneAtATime(async () => {
    const content = await askReader(bytes, timeoutMs);
    const wasStopped = content.state === "unreadable" && content.reason === "unavailable";
    return wasStopped ? askReader(bytes, timeoutMs) : content;
  });
}

export function stopImageReader(): void {
  reader?.kill("SIGKILL");
  reader = undefined;
}

function askReader(bytes: Uint8Array, timeoutMs: number): Promise<FileContent> {
  clearTimeout(idleTimer);
  if (!reader?.connected) reader = startReader();
  const child = reader;

  return new Promise((resolve, reject) => {
    function finish(answer: ImageAnswer, isReaderUsable: boolean): void {
      clearTimeout(deadline);
      child.removeAllListeners("message").removeAllListeners("exit");
      if (isReaderUsable) idleTimer = setTimeout(stopImageReader, IDLE_MS).unref();
      else stopImageReader();
      if (answer.state === "broken") reject(new Error(`The file reader does not work: ${answer.error}`));
      else resolve(answer);
    }
    const deadline = setTimeout(() => finish(unreadable("too-slow", true), false), timeoutMs);
    child.on("message", (answer: ImageAnswer) => finish(answer, answer.state !== "broken"));
    child.on("exit", (_code, signal) => {
      finish(unreadable(STOP_SIGNALS.test(signal ?? "") ? "unavailable" : "damaged", true), false);
    });
    child.send(bytes);
  });
}

function startReader(): ChildProcess {
  const child = fork(SCRIPT, {
    // It parses strangers' files, so it gets none of the bot's secrets, which `--env-file` would also pass on.
    execArgv: [],
    env: { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, MALLOC_ARENA_MAX: "2" },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  // A failed send is followed by the exit or the deadline, and both are handled.
  child.on("error", () => {});
  // An idle reader must not keep the program from ending.
  child.unref();
  child.channel?.unref();
  return child;
}
