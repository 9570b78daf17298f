/**
 * - `site-limit`: the whole site is rate-limited, so every request must wait.
 * - `account-limit`: the bot's account may not do this for now.
 * - `unavailable`: the request had no effect, and may work later.
 * - `unknown`: the request may have had its effect, or may yet have it.
 * - `conflict`: the post changed after it was read.
 * - `refused`: the request will not work until someone fixes the cause.
 */
export type ForumFault = "site-limit" | "account-limit" | "unavailable" | "unknown" | "conflict" | "refused";

export class ForumError extends Error {
  override readonly name = "ForumError";
  readonly fault: ForumFault;
  readonly status: number | null;
  /** How long a limit lasts. */
  readonly waitMs: number;

  constructor(fault: ForumFault, message: string, details: { status?: number; waitMs?: number } = {}) {
    super(message);
    this.fault = fault;
    this.status = details.status ?? null;
    this.waitMs = details.waitMs ?? 0;
  }
}

export function hasFault(error: unknown, ...faults: ForumFault[]): error is ForumError {
  return error instanceof ForumError && faults.includes(error.fault);
}
