import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Knowledge } from "../format/knowledge.ts";
import type { Snapshot } from "./files.ts";
import { parseKnowledge, serializeKnowledge } from "./serialize.ts";

// Parsing, checking and training take longer than all the rest of `analyze`, so the result is saved. Its first line is
// a hash of the YAML and of the loader's own code, so it is never used once either has changed.

/** Where the build saves the bundled knowledge. */
export const PRECOMPILED_FILE = fileURLToPath(new URL("knowledge.bin", import.meta.url));

export function writePrecompiled(snapshot: Snapshot, knowledge: Knowledge, file: string): void {
  // Renamed into place, so that another process never reads half of it.
  const temporary = `${file}.${process.pid}`;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(temporary, Buffer.concat([Buffer.from(`${makeKey(snapshot)}\n`), serializeKnowledge(knowledge)]));
  renameSync(temporary, file);
}

/** From the first of the files that was made from exactly this snapshot, or null. */
export function readPrecompiled(snapshot: Snapshot, files: readonly string[]): Knowledge | null {
  const key = `${makeKey(snapshot)}\n`;
  for (const file of files) {
    try {
      const saved = readFileSync(file);
      if (saved.toString("utf8", 0, key.length) === key) return parseKnowledge(saved.subarray(key.length));
    } catch {
      // It is missing, damaged or from a newer Node, and the YAML gives the same result.
    }
  }
  return null;
}

function makeKey({ digest }: Snapshot): string {
  // The build puts the loader in files whose names hold a hash of their code, so only the source needs reading.
  const isSource = import.meta.url.endsWith(".ts");
  const folder = fileURLToPath(new URL(isSource ? ".." : ".", import.meta.url));
  const key = createHash("sha256").update(digest);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => /\.[jt]s$/.test(name));
  for (const name of names.sort()) key.update(isSource ? readFileSync(join(folder, name)) : name);
  return key.digest("hex");
}
