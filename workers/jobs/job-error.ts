import { ForumError } from "../../bot/forum/index.ts";
import { describeError } from "../../bot/monitor/index.ts";

/**
 * Why a job cannot finish now, and what happens next.
 * - `wait`: nothing is broken; it runs again after `waitMs`, however often.
 * - `retry`: it runs again after a growing pause of at least `waitMs`, until its tries are used up.
 * - `fail`: only a person can help.
 */
export class JobError extends Error {
  override readonly name = "JobError";
  readonly next: "wait" | "retry" | "fail";
  readonly waitMs: number;

  constructor(next: JobError["next"], reason: string, waitMs = 0) {
    super(reason);
    this.next = next;
    this.waitMs = waitMs;
  }
}

export function toJobError(error: unknown): JobError {
  if (error instanceof JobError) return error;
  if (error instanceof Error && error.name === "AbortError") return new JobError("wait", "The worker is stopping");
  if (!(error instanceof ForumError)) return new JobError("retry", describeError(error));
  if (error.kind === "site-limit" || error.kind === "account-limit") {
    return new JobError("wait", error.message, error.waitMs);
  }
  return new JobError(error.kind === "refused" ? "fail" : "retry", error.message);
}

/** The error with the shortest wait, so that one write's failure does not delay the others. */
export function pickSoonest(errors: JobError[]): JobError | null {
  const temporary = errors.filter(({ next }) => next !== "fail").sort((a, b) => a.waitMs - b.waitMs);
  return temporary[0] ?? errors[0] ?? null;
}
