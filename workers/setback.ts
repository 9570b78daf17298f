import { ForumError } from "../bot/forum/index.ts";
import { describeError } from "../bot/monitor/index.ts";

/**
 * Why a job cannot end well now.
 * - `wait`: nothing is broken; it runs again after `waitMs`, however often.
 * - `retry`: it runs again after a growing pause of at least `waitMs`, until its tries are used up.
 * - `fail`: only a person can help.
 */
export class Setback extends Error {
  override readonly name = "Setback";
  readonly next: "wait" | "retry" | "fail";
  readonly waitMs: number;

  constructor(next: Setback["next"], reason: string, waitMs = 0) {
    super(reason);
    this.next = next;
    this.waitMs = waitMs;
  }
}

export function toSetback(error: unknown): Setback {
  if (error instanceof Setback) return error;
  if (error instanceof Error && error.name === "AbortError") return new Setback("wait", "The worker is stopping");
  if (!(error instanceof ForumError)) return new Setback("retry", describeError(error));
  if (error.fault === "site-limit" || error.fault === "account-limit") {
    return new Setback("wait", error.message, error.waitMs);
  }
  return new Setback(error.fault === "refused" ? "fail" : "retry", error.message);
}

/** The one that lets the job go on soonest, so that no write waits for another's trouble. */
export function pickSoonest(setbacks: Setback[]): Setback | null {
  const passing = setbacks.filter(({ next }) => next !== "fail").sort((a, b) => a.waitMs - b.waitMs);
  return passing[0] ?? setbacks[0] ?? null;
}
