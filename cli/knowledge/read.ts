import type { Knowledge } from "../../bot/knowledge/index.ts";
import { KnowledgeError, loadKnowledge } from "../../bot/knowledge/load/index.ts";
import { UserError } from "../errors.ts";
import { configuredDirs, type KnowledgeSettings } from "./dirs.ts";

/** For commands that run once. */
export function readConfiguredKnowledge(settings: KnowledgeSettings): Knowledge {
  return withDistribution(readKnowledge(configuredDirs(settings)), settings);
}

export function readKnowledge(dirs: readonly string[]): Knowledge {
  return explainIfInvalid(() => loadKnowledge(dirs));
}

export function explainIfInvalid<T>(load: () => T): T {
  try {
    return load();
  } catch (error) {
    throw error instanceof KnowledgeError ? new UserError(error.message) : error;
  }
}

export function withDistribution(knowledge: Knowledge, { PODMEDIC_DISTRIBUTION: id }: KnowledgeSettings): Knowledge {
  if (id === undefined) return knowledge;
  const names = new Set([...knowledge.distributions].flatMap(([name, { tags }]) => [name, ...tags]));
  if (!names.has(id.toLowerCase()))
    throw new UserError(`PODMEDIC_DISTRIBUTION must be one of ${[...names].join(", ")}.`);
  return { ...knowledge, defaultDistribution: id.toLowerCase() };
}
