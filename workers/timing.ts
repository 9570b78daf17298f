export type Timing = {
  /** The longest that one forum request may take. */
  requestMs: number;
  /** How long a write whose outcome is unknown is given to land. */
  unsureMs: number;
  /** A job whose worker has been silent this long is run again. */
  lockMs: number;
  /** The first pause between tries, which then doubles. */
  backoffMs: number;
  /** How often a worker checks that the sweep is still scheduled. */
  watchMs: number;
  /** How long the sweep leaves a new post to its webhook. */
  webhookMs: number;
};

export const DEFAULT_TIMING: Timing = {
  requestMs: 20_000,
  unsureMs: 30_000,
  lockMs: 8000,
  backoffMs: 1000,
  watchMs: 5000,
  webhookMs: 5000,
};
