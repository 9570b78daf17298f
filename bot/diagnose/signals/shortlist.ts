import type { Knowledge, Pattern, Signal } from "../../knowledge/index.ts";
import { oncePer, type Reading } from "../../read/index.ts";

/**
 * Most signals look for text that a post lacks. Each pattern is filed under its rarest few characters, so one pass
 * over the post finds the signals worth trying, however many the knowledge has.
 */
interface SignalIndex {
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

/** Tells the signals that cannot hold, since the texts lack all their patterns. */
export function createAbsenceCheck(readings: readonly Reading[], knowledge: Knowledge): (signal: Signal) => boolean {
  const { indexed, shortlistOf } = prepare(knowledge);
  const lists = readings.map(shortlistOf);
  return (signal) => indexed.has(signal) && !lists.some((list) => list.has(signal));
}

const prepare = oncePer(({ signals, causes }: Knowledge) => {
  const all = [...signals.values(), ...[...causes.values()].flatMap((cause) => Object.values(cause.signals))];
  const indexed = new Set(all.filter((signal) => patternsOf(signal).length > 0));
  const index = indexSignals([...indexed]);
  return { indexed, shortlistOf: oncePer((reading: Reading) => scan(reading.index.lowered, index)) };
});

function patternsOf(signal: Signal): readonly Pattern[] {
  if ("line" in signal) return signal.line;
  return "says" in signal ? signal.says : "reports" in signal ? signal.reports : [];
}

function scan(text: string, { byKey, isKey, always }: SignalIndex): Set<Signal> {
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

function indexSignals(signals: readonly Signal[]): SignalIndex {
  const entries = signals.flatMap((signal) =>
    patternsOf(signal).map(({ literal }) => ({ signal, keys: keysOf(literal) })),
  );
  const uses = new Uint32Array(LOW_BITS + 1);
  const countOf = (key: number): number => uses[key & LOW_BITS] ?? 0;
  for (const { keys } of entries) for (const key of keys) uses[key & LOW_BITS] = countOf(key) + 1;

  const index: SignalIndex = { byKey: new Map(), isKey: new Uint8Array(LOW_BITS + 1), always: [] };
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
