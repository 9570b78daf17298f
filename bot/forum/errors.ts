/**
 * - `site-limit`: the whole site is rate-limited, so every request must wait.
 * - `account-limit`: the bot's account may not do this for now.
 * - `unavailable`: the request had no effect, and may work later.
 * - `unknown`: the request may have had its effect, or may yet have it.
 * - `conflict`: the post changed after it was read.
 * - `refused`: the request will not work until someone fixes the cause.
 */
export type ForumErrorKind = "site-limit" | "account-limit" | "unavailable" | "unknown" | "conflict" | "refused";

export class ForumError extends Error {
  override readonly name = "ForumError";
  readonly kind: ForumErrorKind;
  readonly status: number | null;
  /** How long a limit lasts. */
  readonly waitMs: number;

  constructor(kind: ForumErrorKind, message: string, details: { status?: number; waitMs?: number } = {}) {
    super(message);
    this.kind = kind;
    this.status = details.status ?? null;
    this.waitMs = details.waitMs ?? 0;
  }
}

export function isForumError(error: unknown, ...kinds: ForumErrorKind[]): error is ForumError {
  return error instanceof ForumError && kinds.includes(error.kind);
}
