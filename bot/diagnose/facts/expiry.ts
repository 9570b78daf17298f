import { isWatched, type Knowledge } from "../../knowledge/index.ts";
import type { Block, Line, Reading, Row } from "../../read/index.ts";
import type { Stage } from "./pod-rows.ts";
import { findLastRepair } from "./repairs.ts";
import { ALL_WATCHED, groupByPost, type Snapshot, stageKeysOf, takeSnapshots } from "./snapshots.ts";

/** What a case's later posts have made of its earlier ones. */
export interface Expiry {
  /** The newest row of each object. */
  rows: Row[];
  /** Output that was replaced, or whose pod has changed since. */
  expired: Set<Block>;
  /** Prose and pod rows from before a change. */
  earlier: Set<Line>;
  /** Output whose pod has changed since, and that nothing replaces. It is worth asking for again. */
  outdated: Set<Block>;
}

/** Enough to see every change in a real case, and a bound on the work for a case of hundreds of posts. */
const MAX_LISTINGS = 30;

export function findExpiry(readings: readonly Reading[], knowledge: Knowledge): Expiry {
  const snapshots = takeSnapshots(readings, knowledge);
  const rows = snapshots.at(-1)?.rows ?? [];
  const expiry: Expiry = { rows, expired: new Set(), earlier: new Set(), outdated: new Set() };
  const changedAt = groupByPost(readings).findLastIndex(([text]) => text?.followsChange);
  const repairedAt = Math.max(findLastRepair(snapshots, knowledge), changedAt);
  const pastedLater = new Set<string>();
  const laterListings: Snapshot[] = [];

  // From the newest post backwards, so that each is compared with all that follow it.
  for (let at = snapshots.length - 2; at >= 0; at -= 1) {
    const [snapshot, next] = [snapshots[at], snapshots[at + 1]] as [Snapshot, Snapshot];
    for (const block of next.logs) {
      for (const key of replacementKeys(block, ["any", block.pod ?? "unnamed"], knowledge)) pastedLater.add(key);
    }
    if (laterListings.length < MAX_LISTINGS && next.tables.some(({ kind }) => kind === "pods"))
      laterListings.unshift(next);
    const hasChanged = (block: Block): boolean =>
      at < repairedAt || hasMovedOn(block, snapshot, laterListings, knowledge);

    for (const block of snapshot.logs) {
      const pods = block.pod ? [block.pod, "unnamed"] : ["any"];
      const isReplaced = replacementKeys(block, pods, knowledge).some((key) => pastedLater.has(key));
      if (!isReplaced && !hasChanged(block)) continue;
      expiry.expired.add(block);
      if (!isReplaced) expiry.outdated.add(block);
    }
    const prose = snapshot.blocks.filter((block) => block.kind === "prose" && hasChanged(block));
    const podTables = at < repairedAt ? snapshot.tables.filter(({ kind }) => kind === "pods") : [];
    for (const line of prose.flatMap(({ lines }) => lines)) expiry.earlier.add(line);
    for (const row of podTables.flatMap((table) => table.rows)) expiry.earlier.add(row.line);
  }

  // A replaced row must not go on matching as a line of text.
  const newestRows = new Set(rows.map((row) => row.line));
  for (const block of snapshots.slice(0, -1).flatMap((snapshot) => snapshot.tableBlocks)) {
    const line = block.lines.find((candidate) => newestRows.has(candidate));
    if (!line) expiry.expired.add(block);
    else if (expiry.earlier.has(line) && isWatched(block.role, knowledge)) expiry.outdated.add(block);
  }
  return expiry;
}

/**
 * Output replaces that of the same kind and pod. Output that names no pod is taken for the pod that the bot asked
 * about, so it replaces, and is replaced by, any of its kind.
 */
function replacementKeys({ evidence, role, source }: Block, pods: readonly string[], knowledge: Knowledge): string[] {
  const kinds = evidence.flatMap((id) => {
    if (knowledge.evidence.get(id)?.from !== "events") return id;
    // A `describe` ends with events too, but it and a listing of events do not replace each other.
    return source === "events" ? `${id} ${role}` : [];
  });
  return kinds.flatMap((kind) => pods.map((pod) => `${kind} ${pod}`));
}

/** Whether a later listing shows the block's pod at another stage than the one that the block is about. */
function hasMovedOn(block: Block, then: Snapshot, later: readonly Snapshot[], knowledge: Knowledge): boolean {
  const role = knowledge.subject.roles[block.role ?? ""];
  const isAboutWatched = !block.role || block.isRoleGuessed || role?.dependant;
  const subjects = isAboutWatched ? [stageKeysOf(block), [ALL_WATCHED]] : [stageKeysOf(block)];
  const isInitLog =
    block.source === "logs" && !!block.container && role?.containers.includes(block.container) === false;
  const isPastInit = (stage: Stage | undefined): boolean => stage === "started" || stage === "ready";
  return subjects.some((keys) => {
    const stageIn = ({ stages }: Snapshot): Stage | undefined => keys.map((key) => stages.get(key)).find(Boolean);
    const since = later.flatMap((snapshot) => stageIn(snapshot) ?? []);
    const listed = stageIn(then);
    // An init container's log holds through all the stages before the pod has started.
    if (isInitLog && !isPastInit(listed)) return since.some(isPastInit);
    if (listed) return since.some((stage) => stage !== listed);
    const isAboutStart = block.source === "describe" || block.source === "events";
    return since.some((stage) => stage !== since[0] || (isAboutStart && stage === "ready"));
  });
}
