import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Cleanup } from "../cli/cleanup.ts";

/** `detail` says what `value` was worked out from. */
export type Figure = { name: string; detail: string; value: number; atMost: number };

export type Row = (cleanup: Cleanup) => Promise<Figure[]>;

export type Times = { measuredMs: number; baselineMs: number };

/** A slow subject gets fewer turns, so that the whole run stays within minutes. */
const MAX_TURNS_MS = 10_000;

export function ratio(name: string, { measuredMs, baselineMs }: Times, atMost: number): Figure {
  const show = (ms: number): string => Number(ms.toPrecision(3)).toLocaleString("en");
  return { name, detail: `${show(measuredMs)} / ${show(baselineMs)} ms`, value: measuredMs / baselineMs, atMost };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export async function time(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** The two take turns, so that a change in the machine's load falls on both. Gives the medians of their times. */
export async function takeTurns(
  { warmUps, turns }: { warmUps: number; turns: number },
  timeSubject: () => Promise<number>,
  timeBaseline: () => Promise<number>,
): Promise<Times> {
  for (let turn = 0; turn < warmUps; turn++) {
    await timeSubject();
    await timeBaseline();
  }
  const measured: number[] = [];
  const baseline: number[] = [];
  const deadline = performance.now() + MAX_TURNS_MS;
  while (measured.length < turns && performance.now() < deadline) {
    measured.push(await timeSubject());
    baseline.push(await timeBaseline());
  }
  return { measuredMs: median(measured), baselineMs: median(baseline) };
}

/** Takes one reading after another until the work ends, and gives the highest. */
export async function findPeak(read: () => Promise<number>, work: Promise<unknown>): Promise<number> {
  let isWorking = true;
  let peak = 0;
  async function watch(): Promise<void> {
    while (isWorking) peak = Math.max(peak, await read());
  }
  const ended = work.finally(() => {
    isWorking = false;
  });
  await Promise.all([watch(), ended]);
  return peak;
}

/** The resident memory of a process, which includes its threads, and of all its descendants. */
export async function readMegabytes(rootPid: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  const processes = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const family = processes.filter(([pid]) => pid === rootPid);
  if (family.length === 0) throw new Error("The program is not running");
  for (const [pid] of family) family.push(...processes.filter(([, parent]) => parent === pid));
  return family.reduce((sum, [, , kibibytes = 0]) => sum + (kibibytes * 1024) / 1e6, 0);
}
