import type { Knowledge } from "../../bot/knowledge/index.ts";
import { loadKnowledge } from "../../bot/knowledge/load/index.ts";
import { UserError } from "../errors.ts";
import { configuredDirs, type KnowledgeSettings } from "./dirs.ts";

/** For commands that run once. */
export function readConfiguredKnowledge(settings: KnowledgeSettings): Knowledge {
  return withDistribution(loadKnowledge(configuredDirs(settings)), settings);
}

export function withDistribution(knowledge: Knowledge, { PODMEDIC_DISTRIBUTION: id }: KnowledgeSettings): Knowledge {
  if (id === undefined) return knowledge;
  const names = new Set([...knowledge.distributions].flatMap(([name, { tags }]) => [name, ...tags]));
  if (!names.has(id.toLowerCase()))
    throw new UserError(`PODMEDIC_DISTRIBUTION must be one of ${[...names].join(", ")}.`);
  return { ...knowledge, defaultDistribution: id.toLowerCase() };
}
