import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { isFatal, type Problem } from "../check/problems.ts";
import type { Knowledge } from "../format/knowledge.ts";
import { type Snapshot, takeSnapshot } from "./files.ts";
import { type Inspection, requireValid } from "./load.ts";

export interface KnowledgeState {
  /** The last good knowledge. */
  knowledge: Knowledge;
  /** The problems of the files as they are now. If one is fatal, the files were not loaded. */
  problems: Problem[];
}

export interface LiveKnowledge {
  state(): KnowledgeState;
  /** Looks at the folders once. True when that changed the state. */
  refresh(): Promise<boolean>;
}

type Loaded = Pick<Inspection, "knowledge" | "problems">;

const SCRIPT = new URL(import.meta.resolve("#dist/bot/knowledge/load/thread.js"));

/**
 * Follows folders by comparing their contents, because file events miss a swapped symlink and do not work on every
 * file system. Throws a `KnowledgeError` if the knowledge is broken at the start.
 */
export async function followKnowledge(dirs: readonly string[]): Promise<LiveKnowledge> {
  const first = takeSnapshot(dirs);
  let state = toState(await loadOnThread(first));
  let loadedDigest = first.digest;
  let lastDigest = first.digest;

  return {
    state: () => state,
    async refresh() {
      const snapshot = takeSnapshot(dirs);
      // Load a change only when two reads in a row agree, so that a half-copied folder is never loaded.
      const isStable = snapshot.digest === lastDigest;
      lastDigest = snapshot.digest;
      if (!isStable || snapshot.digest === loadedDigest) return false;
      loadedDigest = snapshot.digest;
      const loaded = await loadOnThread(snapshot);
      state = loaded.problems.some(isFatal) ? { ...state, problems: loaded.problems } : toState(loaded);
      return true;
    },
  };
}

/** Parsing and training take up to several seconds, in which the main thread must go on answering requests. */
async function loadOnThread(snapshot: Snapshot): Promise<Loaded> {
  const worker = new Worker(SCRIPT, { workerData: snapshot, resourceLimits: { maxYoungGenerationSizeMb: 8 } });
  const [loaded] = await once(worker, "message");
  return loaded;
}

function toState(loaded: Loaded): KnowledgeState {
  return { knowledge: requireValid(loaded), problems: loaded.problems };
}
