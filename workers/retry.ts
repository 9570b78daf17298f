import { setTimeout as sleep } from "node:timers/promises";
import pRetry, { type FailedAttemptError } from "p-retry";
import { type ForumError, isForumError } from "../bot/forum/index.ts";

type Options = { backoffMs: number; signal: AbortSignal; onWait?: (error: ForumError, waitMs: number) => void };

const RETRIES = 4;

/** Repeats a read that met a rate limit or a temporary fault. Each pause is at least as long as the forum asks. */
export function retryForum<T>(read: () => Promise<T>, { backoffMs, signal, onWait }: Options): Promise<T> {
  async function onFailedAttempt(error: FailedAttemptError): Promise<void> {
    if (error.retriesLeft === 0 || !isForumError(error, "site-limit", "unavailable", "unknown")) throw error;
    const waitMs = Math.max(error.waitMs, backoffMs * 2 ** (error.attemptNumber - 1));
    onWait?.(error, waitMs);
    await sleep(waitMs, undefined, { signal });
  }
  signal.throwIfAborted();
  return pRetry(read, { retries: RETRIES, minTimeout: 0, onFailedAttempt });
}
