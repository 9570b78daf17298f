import type { Knowledge, Problem } from "../../bot/knowledge/index.ts";
import { describeProblem, followKnowledge, isError, type KnowledgeState } from "../../bot/knowledge/load/index.ts";
import type { Logger } from "../../bot/monitor/index.ts";
import { configuredDirs, type KnowledgeSettings } from "./dirs.ts";
import { explainIfInvalid, withDistribution } from "./read.ts";

export type WatchedKnowledge = { getKnowledge: () => Knowledge; getKnowledgeProblems: () => Problem[] };

const LOOK_EVERY_MS = 1000;

/** The configured knowledge, kept up to date for as long as the process runs. */
export function watchKnowledge(settings: KnowledgeSettings, log: Logger): WatchedKnowledge {
  const live = explainIfInvalid(() => followKnowledge(configuredDirs(settings)));
  let knowledge = withDistribution(live.state().knowledge, settings);
  logWarnings(live.state(), log);
  setInterval(() => {
    try {
      if (!live.refresh()) return;
      knowledge = withDistribution(live.state().knowledge, settings);
      logChange(live.state(), log);
    } catch (error) {
      log.error({ err: error }, "The changed knowledge could not be read");
    }
  }, LOOK_EVERY_MS).unref();
  return { getKnowledge: () => knowledge, getKnowledgeProblems: () => live.state().problems };
}

function logChange(state: KnowledgeState, log: Logger): void {
  const { revision } = state.knowledge;
  if (state.problems.some(isError)) {
    const problems = state.problems.filter(isError).map(describeProblem);
    log.error({ revision, problems }, "The changed knowledge was refused, and the last good one stays in use");
  } else {
    log.info({ revision }, "Reloaded the knowledge");
    logWarnings(state, log);
  }
}

function logWarnings({ problems: warnings }: KnowledgeState, log: Logger): void {
  if (warnings.length > 0) log.warn({ problems: warnings.map(describeProblem) }, "The knowledge has warnings");
}
