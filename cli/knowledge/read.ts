import { type Knowledge, readPrecompiled, takeSnapshot } from "../../bot/knowledge/index.ts";

/** For commands that run once. The YAML parser and the schemas are imported only when they are needed. */
export async function readKnowledge(dirs: readonly string[]): Promise<Knowledge> {
  return readPrecompiled(takeSnapshot(dirs)) ?? (await import("./open.ts")).loadOrRefuse(dirs);
}
