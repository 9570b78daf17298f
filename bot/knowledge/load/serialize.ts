import { deserialize, serialize } from "node:v8";
import type { Knowledge } from "../format/knowledge.ts";
import { compilePattern, compileWholePattern, matchLazily, type Pattern } from "../format/pattern.ts";
import { compileRegex } from "../format/pattern-regex.ts";

/** V8 stores no functions. It does keep an object's identity, so the list leads to each pattern that needs its own back. */
type Stored = { knowledge: unknown; patterns: Omit<Pattern, "match">[] };

const COMPILERS = { text: compilePattern, whole: compileWholePattern, regex: compileRegex };

/** Compiled knowledge as bytes, for a file or another thread. */
export function serializeKnowledge(knowledge: Knowledge): Buffer {
  const stored: Stored = { knowledge: null, patterns: [] };
  // The signal index knows a signal by its identity, so each object is copied once.
  const copies = new Map<object, unknown>();
  function strip(value: unknown): unknown {
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value) || value instanceof RegExp)
      return value;
    if (!copies.has(value)) copies.set(value, copy(value));
    return copies.get(value);
  }
  function copy(value: object): unknown {
    if (value instanceof Set) return new Set([...value].map(strip));
    if (Array.isArray(value)) return value.map(strip);
    if (value instanceof Map) return new Map([...value].map(([key, one]) => [key, strip(one)]));
    const { match, ...pattern } = value as Pattern;
    if (typeof match !== "function")
      return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, strip(one)]));
    stored.patterns.push(pattern);
    return pattern;
  }
  stored.knowledge = strip(knowledge);
  return serialize(stored);
}

export function parseKnowledge(bytes: Uint8Array): Knowledge {
  const { knowledge, patterns } = deserialize(bytes) as Stored;
  for (const pattern of patterns) {
    const { kind, source, literal } = pattern;
    (pattern as Pattern).match = matchLazily(literal, () => COMPILERS[kind](source).match);
  }
  return knowledge as Knowledge;
}
