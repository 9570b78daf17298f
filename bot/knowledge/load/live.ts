import { isError, type Problem } from "../check/problems.ts";
import type { Knowledge } from "../format/knowledge.ts";
import { takeSnapshot } from "./files.ts";
import { type Inspection, inspectKnowledge, requireValid } from "./load.ts";

export interface KnowledgeState {
  /** The last good knowledge. */
  knowledge: Knowledge;
  /** The problems of the files as they are now. If one is an error, the files were not loaded. */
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
  let loadedDigest = first.digest;
  let lastDigest = first.digest;

  return {
    state: () => state,
    refresh() {
      const snapshot = takeSnapshot(dirs);
      // Load a change only when two reads in a row agree, so that a half-copied folder is never loaded.
      const isStable = snapshot.digest === lastDigest;
      lastDigest = snapshot.digest;
      if (!isStable || snapshot.digest === loadedDigest) return false;
      loadedDigest = snapshot.digest;
      const inspection = inspectKnowledge(snapshot);
      state = inspection.problems.some(isError) ? { ...state, problems: inspection.problems } : accept(inspection);
      return true;
    },
  };
}

function accept(inspection: Inspection): KnowledgeState {
  return { knowledge: requireValid(inspection), problems: inspection.problems };
}
