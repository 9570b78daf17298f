import type { Cleanup } from "../cli/cleanup.ts";

export type Figure = { name: string; measured: string; baseline: string; result: string; target: string; met: boolean };

export type Row = (cleanup: Cleanup) => Promise<Figure[]>;

type Comparison = { name: string; unit: string; measured: number; baseline: number } & (
  | { atMost: number }
  | { atLeast: number }
);

export function compare(comparison: Comparison): Figure {
  const { name, unit, measured, baseline } = comparison;
  const ratio = measured / baseline;
  const show = (value: number): string => `${Number(value.toPrecision(3)).toLocaleString("en")} ${unit}`;
  const shown = { name, measured: show(measured), baseline: show(baseline), result: `${ratio.toFixed(2)}×` };
  return "atMost" in comparison
    ? { ...shown, target: `at most ${comparison.atMost}×`, met: ratio <= comparison.atMost }
    : { ...shown, target: `at least ${comparison.atLeast}×`, met: ratio >= comparison.atLeast };
}

/** A figure that needs no baseline, such as a count of requests. */
export function limit(name: string, measured: number, atMost: number, unit = ""): Figure {
  const show = (value: number): string => `${Math.round(value)} ${unit}`.trim();
  return {
    name,
    measured: show(measured),
    baseline: "",
    result: show(measured),
    target: `at most ${show(atMost)}`,
    met: measured <= atMost,
  };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** A slow subject gets fewer rounds, so that the whole run stays within minutes. */
const MAX_TURNS_MS = 20_000;

/** The two take turns, so that a change in the machine's load falls on both. Gives their medians. */
export async function takeTurns(
  { warmUp, rounds }: { warmUp: number; rounds: number },
  subject: () => number | Promise<number>,
  base: () => number | Promise<number>,
): Promise<{ measured: number; baseline: number }> {
  const pairs: [number, number][] = [];
  const deadline = performance.now() + MAX_TURNS_MS;
  do pairs.push([await subject(), await base()]);
  while (pairs.length <= warmUp || (pairs.length < warmUp + rounds && performance.now() < deadline));
  const kept = pairs.slice(warmUp);
  return { measured: median(kept.map(([value]) => value)), baseline: median(kept.map(([, value]) => value)) };
}

/** Milliseconds for one call, from enough calls to fill `atLeastMs`. */
export function timeCalls(action: () => unknown, atLeastMs = 50): number {
  const start = performance.now();
  let calls = 0;
  do {
    action();
    calls++;
  } while (performance.now() - start < atLeastMs);
  return (performance.now() - start) / calls;
}

export async function timeOnce(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}
