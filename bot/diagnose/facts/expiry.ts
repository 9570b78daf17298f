import { isWatched, type Knowledge } from "../../knowledge/index.ts";
import type { Block, Line, Reading, Row } from "../../read/index.ts";
import { findLastRepair } from "./repairs.ts";
import { keysOf, type Snapshot, type Stage, takeSnapshots, WATCHED } from "./snapshots.ts";

/** Which parts of earlier posts are out of date. */
export interface Expiry {
  /** The last row of each object, since a watch or a second listing shows the newer state. */
  rows: Row[];
  /** Blocks that no longer count. */
  expired: ReadonlySet<Block>;
  /** Blocks that went out of date because the pod moved on, and that no newer block replaces. */
  overtaken: Block[];
  /** Prose and pod rows from before a change. They still show that something failed, but no longer why. */
  dated: ReadonlySet<Line>;
}

/** Enough to see every change in a real case, and a bound on the work for one of hundreds of posts. */
const MOST_LISTINGS = 30;

export function expire(readings: readonly Reading[], knowledge: Knowledge): Expiry {
  const snapshots = takeSnapshots(readings, knowledge);
  const expiry = { rows: snapshots.at(-1)?.rows ?? [], expired: new Set<Block>(), dated: new Set<Line>() };
  const overtaken: Block[] = [];
  const replacements = new Set<string>();
  const repairedAt = findLastRepair(snapshots, knowledge);
  const later: Snapshot[] = [];

  for (let at = snapshots.length - 2; at >= 0; at -= 1) {
    const snapshot = snapshots[at] as Snapshot;
    const next = snapshots[at + 1] as Snapshot;
    const keys = next.logs.flatMap((block) => replacementKeys(block, ["any", block.pod ?? "unnamed"], knowledge));
    for (const key of keys) replacements.add(key);
    if (later.length < MOST_LISTINGS && next.tables.some(({ kind }) => kind === "pods")) later.unshift(next);
    const isOver = (block: Block): boolean => at < repairedAt || hasMoved(block, snapshot, later, knowledge);

    for (const block of snapshot.logs) {
      const owners = block.pod ? [block.pod, "unnamed"] : ["any"];
      const isReplaced = replacementKeys(block, owners, knowledge).some((key) => replacements.has(key));
      if (!isReplaced && !isOver(block)) continue;
      expiry.expired.add(block);
      if (!isReplaced) overtaken.push(block);
    }
    const prose = snapshot.blocks.filter((block) => block.kind === "prose" && isOver(block));
    const pods = at < repairedAt ? snapshot.tables.filter(({ kind }) => kind === "pods") : [];
    for (const { lines } of prose) for (const line of lines) expiry.dated.add(line);
    for (const { rows } of pods) for (const { line } of rows) expiry.dated.add(line);
  }

  // A replaced row must not go on matching as a line of text.
  const standing = new Set(expiry.rows.map((row) => row.line));
  for (const { blocks, logs } of snapshots.slice(0, -1)) {
    const other = new Set(logs);
    const rowBlocks = blocks.filter((block) => block.kind === "output" && !other.has(block));
    for (const block of rowBlocks) {
      const line = block.lines.find((one) => standing.has(one));
      if (!line) expiry.expired.add(block);
      else if (expiry.dated.has(line) && isWatched(block.role, knowledge)) overtaken.push(block);
    }
  }
  return { ...expiry, overtaken };
}

/** Output that names no pod is taken for the one that was asked about, so it replaces, and is replaced by, any. */
function replacementKeys(block: Block, owners: readonly string[], knowledge: Knowledge): string[] {
  return kindsOf(block, knowledge).flatMap((kind) => owners.map((owner) => `${kind} ${owner}`));
}

/** A description holds events too, but neither stands in for the other. */
function kindsOf({ evidence, role, source }: Block, knowledge: Knowledge): string[] {
  return evidence.flatMap((id) => {
    if (knowledge.evidence.get(id)?.from !== "events") return [id];
    return source === "events" ? [`${id} ${role}`] : [];
  });
}

function hasMoved(block: Block, then: Snapshot, later: readonly Snapshot[], knowledge: Knowledge): boolean {
  const role = knowledge.subject.roles[block.role ?? ""];
  // What a client logs, and output that names no pod, is about the watched pods.
  const subjects = [keysOf(block), ...(!block.role || role?.dependant || block.hinted ? [[WATCHED]] : [])];
  const isInitLog =
    block.source === "logs" && !!block.container && role?.containers.includes(block.container) === false;
  return subjects.some((keys) => {
    const stageIn = ({ stages }: Snapshot): Stage | undefined => keys.map((key) => stages.get(key)).find(Boolean);
    const since = later.flatMap((snapshot) => stageIn(snapshot) ?? []);
    const listed = stageIn(then);
    // `Init:0/1` also stands for an init container in its first run, which has a log.
    if (isInitLog && listed !== "started" && listed !== "ready")
      return since.some((stage) => stage === "started" || stage === "ready");
    if (listed) return since.some((stage) => stage !== listed);
    const isAboutStart = block.source === "describe" || block.source === "events";
    return since.some((stage) => stage !== since[0] || (isAboutStart && stage === "ready"));
  });
}
