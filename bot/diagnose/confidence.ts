/** How sure a finding is, the surest first. */
export const CONFIDENCES = ["confirmed", "likely", "possible"] as const;
export type Confidence = (typeof CONFIDENCES)[number];

/** The most that a line can prove. A guess makes a cause `possible`, and `not x` still holds if x is only guessed. */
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
