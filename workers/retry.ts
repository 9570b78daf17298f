import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";
import { type ForumError, isForumError } from "../bot/forum/index.ts";

type Options = { backoffMs: number; signal: AbortSignal; onWait?: (error: ForumError) => void };

const MAX_RETRIES = 4;

/** Repeats a read that met a rate limit or a temporary error. `onWait` is told when the forum asks for a wait. */
export function retryForum<T>(read: () => Promise<T>, { backoffMs, signal, onWait }: Options): Promise<T> {
  signal.throwIfAborted();
  return pRetry(read, {
    retries: MAX_RETRIES,
    minTimeout: backoffMs,
    signal,
    shouldRetry: (error) => isForumError(error, "site-limit", "unavailable", "unknown"),
    async onFailedAttempt(error) {
      if (error.retriesLeft === 0 || !isForumError(error, "site-limit")) return;
      onWait?.(error);
      await sleep(error.waitMs, undefined, { signal });
    },
  });
}
