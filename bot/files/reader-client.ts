import { type ChildProcess, fork } from "node:child_process";
import { type FileContent, LIMITS, unreadable } from "./attachment.ts";
import type { ReaderAnswer, ReaderRequest } from "./reader-process.ts";

/** The OCR engine holds about 150 MB, which only the end of its process gives back. */
const IDLE_MS = 20_000;

let reader: ChildProcess | undefined;
let idle: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

/**
 * Files are read in a process of their own, so that one which crashes a decoder or never finishes harms nothing else.
 * They take turns, which bounds the memory.
 */
export function askReader(request: ReaderRequest, timeoutMs = LIMITS.seconds * 1000): Promise<FileContent> {
  const answer = queue.then(() => ask(request, timeoutMs));
  queue = answer.catch(() => {});
  return answer;
}

export function stopReader(): void {
  reader?.kill("SIGKILL");
  reader = undefined;
}

function ask(request: ReaderRequest, timeoutMs: number): Promise<FileContent> {
  clearTimeout(idle);
  if (!reader?.connected) reader = startReader();
  const child = reader;

  return new Promise((resolve, reject) => {
    function finish(answer: ReaderAnswer, isUsable: boolean): void {
      clearTimeout(deadline);
      child.removeAllListeners("message").removeAllListeners("exit");
      if (isUsable) idle = setTimeout(stopReader, IDLE_MS).unref();
      else stopReader();
      if (answer.state === "broken") reject(new Error(`The file reader does not work: ${answer.error}`));
      else resolve(answer);
    }
    const isImage = request.kind === "image";
    const deadline = setTimeout(() => finish(unreadable("too-slow", isImage), false), timeoutMs);
    child.on("message", (answer: ReaderAnswer) => finish(answer, answer.state !== "broken"));
    child.on("exit", () => finish(unreadable("damaged", isImage), false));
    child.send(request);
  });
}

/** It keeps nobody waiting at exit, and ends when its parent does. */
function startReader(): ChildProcess {
  const child = fork(new URL(import.meta.resolve("#dist/bot/files/reader-process.js")), {
    execArgv: [],
    // It parses strangers' files, so it gets none of the bot's secrets.
    env: { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, MALLOC_ARENA_MAX: "2" },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  // A failed send is followed by the exit, or by the deadline.
  child.on("error", () => {});
  child.unref();
  child.channel?.unref();
  return child;
}
