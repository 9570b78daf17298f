import { isError, type Problem } from "../check/problems.ts";
import type { Knowledge } from "../format/knowledge.ts";
import { takeSnapshot } from "./files.ts";
import { type Inspection, inspectKnowledge, requireSound } from "./load.ts";

export interface KnowledgeState {
  /** The last good knowledge. */
  knowledge: Knowledge;
  /** Of what is on disk now. With an error among them, that was refused. */
  problems: Problem[];
}

export interface LiveKnowledge {
  state(): KnowledgeState;
  /** Looks at the folders once. True when that changed the state. */
  refresh(): boolean;
}

/**
 * Follows folders by their contents, which also sees a swapped symlink and works on any file system, as file events
 * do not. Throws a `KnowledgeError` if they are broken at the start.
 */
export function followKnowledge(dirs: readonly string[]): LiveKnowledge {
  const first = takeSnapshot(dirs);
  let state = accept(inspectKnowledge(first));
  let judged = first.digest;
  let seen = first.digest;

  return {
    state: () => state,
    refresh() {
      const snapshot = takeSnapshot(dirs);
      // A change counts once two looks agree, so a half-done copy or a read across a swap is never loaded.
      const isSettled = snapshot.digest === seen;
      seen = snapshot.digest;
      if (!isSettled || snapshot.digest === judged) return false;
      judged = snapshot.digest;
      const inspection = inspectKnowledge(snapshot);
      state = inspection.problems.some(isError) ? { ...state, problems: inspection.problems } : accept(inspection);
      return true;
    },
  };
}

function accept(inspection: Inspection): KnowledgeState {
  return { knowledge: requireSound(inspection), problems: inspection.problems };
}
