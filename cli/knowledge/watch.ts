import type { Knowledge, Problem } from "../../bot/knowledge/index.ts";
import { describeProblem, followKnowledge, isFatal, type KnowledgeState } from "../../bot/knowledge/load/index.ts";
import type { Logger } from "../../bot/monitor/index.ts";
import { configuredDirs, type KnowledgeSettings } from "./dirs.ts";
import { withDistribution } from "./read.ts";

export type WatchedKnowledge = {
  getKnowledge: () => Knowledge;
  getKnowledgeProblems: () => Problem[];
  onReload?: (listener: () => void) => void;
};

const LOOK_EVERY_MS = 1000;

/** The configured knowledge, kept up to date for as long as the process runs. */
export async function watchKnowledge(settings: KnowledgeSettings, log: Logger): Promise<WatchedKnowledge> {
  const live = await followKnowledge(configuredDirs(settings));
  const listeners: (() => void)[] = [];
  let knowledge = withDistribution(live.state().knowledge, settings);
  logWarnings(live.state(), log);

  async function look(): Promise<void> {
    try {
      if (!(await live.refresh())) return;
      knowledge = withDistribution(live.state().knowledge, settings);
      for (const listener of listeners) listener();
      logChange(live.state(), log);
    } catch (error) {
      log.error({ err: error }, "The changed knowledge could not be read");
    } finally {
      // The next look waits for this one, so that a slow load cannot finish after a newer one and replace it.
      timer.refresh();
    }
  }
  const timer = setTimeout(look, LOOK_EVERY_MS).unref();

  return {
    getKnowledge: () => knowledge,
    getKnowledgeProblems: () => live.state().problems,
    onReload: (listener) => listeners.push(listener),
  };
}

function logChange(state: KnowledgeState, log: Logger): void {
  const { revision } = state.knowledge;
  if (state.problems.some(isFatal)) {
    const problems = state.problems.filter(isFatal).map(describeProblem);
    log.error({ revision, problems }, "The changed knowledge was refused, and the last good one stays in use");
  } else {
    log.info({ revision }, "Reloaded the knowledge");
    logWarnings(state, log);
  }
}

function logWarnings({ problems: warnings }: KnowledgeState, log: Logger): void {
  if (warnings.length > 0) log.warn({ problems: warnings.map(describeProblem) }, "The knowledge has warnings");
}
