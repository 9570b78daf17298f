import { fileURLToPath } from "node:url";
import { BUNDLED_KNOWLEDGE_DIR, readPrecompiled, takeSnapshot, writePrecompiled } from "../../bot/knowledge/index.ts";

// Each test file runs in a process of its own, and loading takes seconds, so the first one saves the result.
const SAVED = fileURLToPath(new URL("../../.podmedic/test-knowledge.bin", import.meta.url));
const snapshot = takeSnapshot([BUNDLED_KNOWLEDGE_DIR]);

async function load() {
  const { inspectKnowledge, requireValid } = await import("../../bot/knowledge/load/index.ts");
  const loaded = requireValid(inspectKnowledge(snapshot));
  writePrecompiled(snapshot, loaded, SAVED);
  return loaded;
}

export const knowledge = readPrecompiled(snapshot, [SAVED]) ?? (await load());
