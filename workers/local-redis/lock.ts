import pRetry from "p-retry";
import { lock } from "proper-lockfile";

/** A holder refreshes its lock, so one this old was left by a process that died. */
const STALE_MS = 5000;
/** Long enough for another process to fetch Redis. */
const MAX_WAIT_MS = 10 * 60_000;

/** Runs `action` while no other process holds the lock `PATH.lock`. */
export async function withLock<T>(path: string, action: () => Promise<T>): Promise<T> {
  // The library's own retries would also wait out errors that never pass, such as a read-only folder.
  const release = await pRetry(() => lock(path, { realpath: false, stale: STALE_MS, onCompromised: () => {} }), {
    shouldRetry: (error) => "code" in error && error.code === "ELOCKED",
    forever: true,
    minTimeout: 20,
    maxTimeout: 200,
    maxRetryTime: MAX_WAIT_MS,
  });
  // Releasing fails only if the lock was taken over, as after a laptop's sleep.
  return action().finally(() => release().catch(() => {}));
}
