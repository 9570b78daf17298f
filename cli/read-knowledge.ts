import { takeSnapshot } from "../bot/knowledge/files.ts";
import { readPrecompiled } from "../bot/knowledge/precompiled.ts";
import type { Knowledge } from "../bot/knowledge/schema.ts";

/** For commands that run once. The YAML parser and the schemas are imported only when they are needed. */
export async function readKnowledge(dirs: readonly string[]): Promise<Knowledge> {
  return readPrecompiled(takeSnapshot(dirs)) ?? (await import("./open-knowledge.ts")).loadOrRefuse(dirs);
}
