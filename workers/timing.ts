export type Timing = {
  /** The longest that one forum request may take. */
  requestMs: number;
  /** The longest that may pass between asking for a claim and sending its post. */
  claimMs: number;
  /** How long after a request ended with no clear answer the forum may still store its post. */
  lateWriteMs: number;
  /** A job whose worker has been silent this long is run again. */
  lockMs: number;
  /** The first pause between tries, which then doubles. */
  backoffMs: number;
  /** How often a process checks whether a sweep is due, and that Redis still holds this forum's records. */
  watchMs: number;
  /** How long the sweep leaves a new post to its webhook. */
  webhookMs: number;
};

export const DEFAULT_TIMING: Timing = {
  requestMs: 20_000,
  claimMs: 5000,
  lateWriteMs: 30_000,
  lockMs: 8000,
  backoffMs: 1000,
  watchMs: 5000,
  webhookMs: 5000,
};
