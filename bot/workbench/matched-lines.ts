import type { Hit, SignalTrace } from "../diagnose/index.ts";

export interface MatchedLine {
  hit: Hit;
  signals: string[];
  /** Later lines that match the very same signals. */
  alike: number[];
}

/** Turns signals with their lines into lines with their signals, which is shorter and follows the post. */
export function groupByLine(
  signals: readonly SignalTrace[],
  label: (signal: SignalTrace, hit: Hit) => string,
): MatchedLine[] {
  const byLine = new Map<number, { hit: Hit; labels: Set<string> }>();
  for (const signal of signals) {
    for (const hit of signal.hits) {
      const entry = byLine.get(hit.line.number) ?? { hit, labels: new Set<string>() };
      entry.labels.add(label(signal, hit));
      byLine.set(hit.line.number, entry);
    }
  }
  const groups = new Map<string, MatchedLine>();
  for (const [number, { hit, labels }] of [...byLine].sort(([a], [b]) => a - b)) {
    const key = [...labels].join();
    const group = groups.get(key);
    if (group) group.alike.push(number);
    else groups.set(key, { hit, signals: [...labels], alike: [] });
  }
  return [...groups.values()];
}
