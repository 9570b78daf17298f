import Range from "semver/classes/range.js";
import type { Knowledge } from "../format/knowledge.ts";
import { compilePattern, compileWholePattern, type Pattern } from "../format/pattern.ts";
import { compileRegex } from "../format/pattern-regex.ts";

const COMPILERS = { text: compilePattern, whole: compileWholePattern, regex: compileRegex };

/** Compiled knowledge as JSON, for a file or another thread. */
export function serializeKnowledge(knowledge: Knowledge): string {
  return JSON.stringify(knowledge, (_, value: unknown) => {
    if (value instanceof Map) return { $map: [...value] };
    if (value instanceof Range) return { $range: value.raw };
    if (value instanceof Int32Array) return { $ints: Buffer.from(value.buffer).toString("base64") };
    if (value instanceof Float32Array) return { $floats: Buffer.from(value.buffer).toString("base64") };
    const pattern = value as Partial<Pattern> | null;
    return typeof pattern?.match === "function" && typeof value === "object" ? { ...pattern, $pattern: true } : value;
  });
}

export function parseKnowledge(json: string): Knowledge {
  return revive(JSON.parse(json)) as Knowledge;
}

/** Works in place, at a fraction of the cost of a reviver in `JSON.parse`. */
function revive(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if ("$range" in value) return new Range(value.$range as string);
  if ("$ints" in value) return new Int32Array(toBytes(value.$ints as string));
  if ("$floats" in value) return new Float32Array(toBytes(value.$floats as string));
  if ("$pattern" in value) return revivePattern(value as unknown as Pattern);
  const parts = value as Record<string, unknown>;
  for (const key of Object.keys(parts)) parts[key] = revive(parts[key]);
  return "$map" in value ? new Map(value.$map as [string, unknown][]) : value;
}

function revivePattern({ kind, source, words, literal, captures }: Pattern): Pattern {
  let compiled: Pattern | undefined;
  const match: Pattern["match"] = (text) => {
    compiled ??= COMPILERS[kind](source);
    return compiled.match(text);
  };
  return { kind, source, words, literal, captures, match };
}

function toBytes(base64: string): ArrayBuffer {
  return new Uint8Array(Buffer.from(base64, "base64")).buffer;
}
