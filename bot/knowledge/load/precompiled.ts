import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Range from "semver/classes/range.js";
import type { Knowledge } from "../format/knowledge.ts";
import { compilePattern, compileWholePattern, type Pattern } from "../format/pattern.ts";
import { compileRegex } from "../format/pattern-regex.ts";
import type { Snapshot } from "./files.ts";

// Parsing and checking the YAML takes longer than all the rest of `analyze`, so the build does it once. The result
// is used only for the very same files and the very same loader, and so is never stale.

const FILE = new URL("../../../knowledge.json", import.meta.url);
const COMPILERS = { text: compilePattern, whole: compileWholePattern, regex: compileRegex };

export function writePrecompiled(snapshot: Snapshot, knowledge: Knowledge, file: URL = FILE): void {
  const text = JSON.stringify({ key: makeKey(snapshot), knowledge }, (_, value: unknown) => {
    if (value instanceof Map) return { $map: [...value] };
    if (value instanceof Range) return { $range: value.raw };
    const pattern = value as Partial<Pattern> | null;
    return typeof pattern?.match === "function" && typeof value === "object" ? { ...pattern, $pattern: true } : value;
  });
  writeFileSync(file, text);
}

/** Null unless the build saw exactly these files. */
export function readPrecompiled(snapshot: Snapshot, file: URL = FILE): Knowledge | null {
  try {
    const { key, knowledge } = JSON.parse(readFileSync(file, "utf8"));
    return key === makeKey(snapshot) ? (revive(knowledge) as Knowledge) : null;
  } catch {
    // Missing, or half written by a build that is running: the YAML gives the same result.
    return null;
  }
}

function makeKey({ digest }: Snapshot): string {
  const folder = fileURLToPath(new URL("..", import.meta.url));
  const key = createHash("sha256").update(digest);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => /\.[jt]s$/.test(name));
  for (const name of names.sort()) key.update(readFileSync(join(folder, name)));
  return key.digest("hex");
}

/** Works in place, at a fraction of the cost of a reviver in `JSON.parse`. */
function revive(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if ("$range" in value) return new Range(value.$range as string);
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
