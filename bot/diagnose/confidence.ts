/** How sure a finding is, the surest first. */
export const CONFIDENCES = ["confirmed", "likely", "possible"] as const;
export type Confidence = (typeof CONFIDENCES)[number];

/**
 * The highest confidence that a line can support. `guess` is for what the poster only suspects: that can make a cause
 * `possible`, but never counts against one.
 */
export type Trust = Confidence | "guess";

const TRUSTS: readonly Trust[] = [...CONFIDENCES, "guess"];

export function isSurer(a: Trust, b: Trust): boolean {
  return TRUSTS.indexOf(a) < TRUSTS.indexOf(b);
}

export function weakest<Level extends Trust>(first: Level, ...others: Level[]): Level {
  return others.reduce((lowest, other) => (isSurer(lowest, other) ? other : lowest), first);
}

export function toConfidence(trust: Trust): Confidence {
  return trust === "guess" ? "possible" : trust;
}
