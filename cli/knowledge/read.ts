import { homedir } from "node:os";
import { join } from "node:path";
import {
  type Knowledge,
  PRECOMPILED_FILE,
  readPrecompiled,
  takeSnapshot,
  writePrecompiled,
} from "../../bot/knowledge/index.ts";
import { UserError } from "../errors.ts";
import { configuredDirs, type KnowledgeSettings } from "./dirs.ts";

/** For commands that run once. */
export async function readConfiguredKnowledge(settings: KnowledgeSettings): Promise<Knowledge> {
  return withDistribution(await readKnowledge(configuredDirs(settings)), settings);
}

/** The YAML parser and the schemas are imported only for folders that neither the build nor the last run has seen. */
export async function readKnowledge(dirs: readonly string[]): Promise<Knowledge> {
  const snapshot = takeSnapshot(dirs);
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "podmedic", "knowledge.bin");
  const saved = readPrecompiled(snapshot, [PRECOMPILED_FILE, cache]);
  if (saved) return saved;

  const knowledge = (await import("./open.ts")).loadOrRefuse(snapshot);
  try {
    writePrecompiled(snapshot, knowledge, cache);
  } catch {
    // A read-only home folder only makes the next start slower.
  }
  return knowledge;
}

export function withDistribution(knowledge: Knowledge, { PODMEDIC_DISTRIBUTION: id }: KnowledgeSettings): Knowledge {
  if (id === undefined) return knowledge;
  const names = new Set([...knowledge.distributions].flatMap(([name, { tags }]) => [name, ...tags]));
  if (!names.has(id.toLowerCase()))
    throw new UserError(`PODMEDIC_DISTRIBUTION must be one of ${[...names].join(", ")}.`);
  return { ...knowledge, defaultDistribution: id.toLowerCase() };
}
