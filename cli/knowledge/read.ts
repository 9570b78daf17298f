import { type Knowledge, takeSnapshot } from "../../bot/knowledge/index.ts";
import { describeProblem, inspectKnowledge, isError, requireValid } from "../../bot/knowledge/load/index.ts";
import { UserError } from "../errors.ts";
import { configuredDirs, type KnowledgeSettings } from "./dirs.ts";

/** For commands that run once. Names what had to be switched off. */
export function readConfiguredKnowledge(settings: KnowledgeSettings): Knowledge {
  const inspection = inspectKnowledge(takeSnapshot(configuredDirs(settings)));
  const knowledge = withDistribution(requireValid(inspection), settings);
  for (const problem of inspection.problems.filter(isError)) console.error(describeProblem(problem));
  return knowledge;
}

export function withDistribution(knowledge: Knowledge, { PODMEDIC_DISTRIBUTION: id }: KnowledgeSettings): Knowledge {
  if (id === undefined) return knowledge;
  const names = new Set([...knowledge.distributions].flatMap(([name, { tags }]) => [name, ...tags]));
  if (!names.has(id.toLowerCase()))
    throw new UserError(`PODMEDIC_DISTRIBUTION must be one of ${[...names].join(", ")}.`);
  return { ...knowledge, defaultDistribution: id.toLowerCase() };
}
