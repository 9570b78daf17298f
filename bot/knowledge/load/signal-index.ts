import type { Knowledge } from "../format/knowledge.ts";
import type { Pattern } from "../format/pattern.ts";
import type { Signal } from "../format/signal.ts";
import { listSignals } from "../format/terms.ts";

/**
 * Most signals look for text that a post lacks. Each pattern is filed under its rarest few characters, so one pass
 * over the post finds the signals worth trying, however many the knowledge has.
 */
export interface SignalIndex {
  /** Every signal that has patterns. */
  indexed: Set<Signal>;
  byKey: Map<number, Signal[]>;
  /** A fast first test of a key, by its low bits. */
  isKey: Uint8Array;
  /** Signals with a pattern that has no key, such as a regular expression. */
  always: Signal[];
}

/** Two Chinese characters are a word, and as rare as four letters. */
const SHORT_KEY = 2;
const LONG_KEY = 4;
const LOW_BITS = 0xffff;

function patternsOf(signal: Signal): readonly Pattern[] {
  if ("line" in signal) return signal.line;
  return "says" in signal ? signal.says : "reports" in signal ? signal.reports : [];
}

/** The indexed signals that a lower-case text may match. */
export function shortlistSignals(text: string, { byKey, isKey, always }: SignalIndex): Set<Signal> {
  const keys = new Set<number>();
  for (let at = 0; at + SHORT_KEY <= text.length; at += 1) {
    const short = keyAt(text, at, SHORT_KEY);
    const long = at + LONG_KEY <= text.length ? keyAt(text, at, LONG_KEY) : short;
    if (isKey[short & LOW_BITS]) keys.add(short);
    if (isKey[long & LOW_BITS]) keys.add(long);
  }
  const signals = new Set(always);
  for (const key of keys) for (const signal of byKey.get(key) ?? []) signals.add(signal);
  return signals;
}

export function indexSignals(knowledge: Pick<Knowledge, "signals" | "causes">): SignalIndex {
  const indexed = new Set(listSignals(knowledge).filter((signal) => patternsOf(signal).length > 0));
  const entries = [...indexed].flatMap((signal) =>
    patternsOf(signal).map(({ literal }) => ({ signal, keys: keysOf(literal) })),
  );
  const uses = new Uint32Array(LOW_BITS + 1);
  const countOf = (key: number): number => uses[key & LOW_BITS] ?? 0;
  for (const { keys } of entries) for (const key of keys) uses[key & LOW_BITS] = countOf(key) + 1;

  const index: SignalIndex = { indexed, byKey: new Map(), isKey: new Uint8Array(LOW_BITS + 1), always: [] };
  for (const { signal, keys } of entries) {
    if (keys.length === 0) {
      index.always.push(signal);
      continue;
    }
    const rarest = keys.reduce((best, key) => (countOf(key) < countOf(best) ? key : best));
    index.isKey[rarest & LOW_BITS] = 1;
    index.byKey.set(rarest, [...(index.byKey.get(rarest) ?? []), signal]);
  }
  return index;
}

function keysOf(literal: string): number[] {
  const length = literal.length >= LONG_KEY ? LONG_KEY : SHORT_KEY;
  const keys: number[] = [];
  for (let at = 0; at + length <= literal.length; at += 1) keys.push(keyAt(literal, at, length));
  return keys;
}

function keyAt(text: string, start: number, length: number): number {
  let key = 0;
  for (let at = start; at < start + length; at += 1) key = Math.imul(key, 131) + text.charCodeAt(at);
  return key & 0x3fffffff;
}
