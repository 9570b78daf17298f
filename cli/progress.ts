// What a command that reads much of the forum says meanwhile, all on standard error.
import type { Knowledge } from "../bot/knowledge/index.ts";
import { safeText } from "../bot/reply/index.ts";
import { retryForum } from "../workers/index.ts";
import type { Runtime } from "./runtime.ts";

/** On a terminal each report replaces the last. */
export function showProgress(text: string): void {
  clearProgress();
  process.stderr.write(process.stderr.isTTY ? text : `${text}\n`);
}

/** Call it before printing anything else. */
export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
}

/** It is masked, because a forum's error may quote a post. */
export function printNote(text: string, knowledge: Knowledge): void {
  clearProgress();
  console.error(safeText(text, knowledge));
}

/** Repeats a read that met a temporary error, and says so when the forum asks for a wait. */
export function retryAloud<T>(read: () => Promise<T>, { timing, stop }: Runtime, knowledge: Knowledge): Promise<T> {
  return retryForum(read, {
    backoffMs: timing.backoffMs,
    signal: stop.signal,
    onWait: ({ waitMs, message }) => printNote(`Waiting ${Math.ceil(waitMs / 1000)} s: ${message}`, knowledge),
  });
}
