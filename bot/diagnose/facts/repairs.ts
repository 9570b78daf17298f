import { isWatched, type Knowledge } from "../../knowledge/index.ts";
import { isCommandFailure, type Row } from "../../read/index.ts";
import type { Snapshot } from "./snapshots.ts";

const NOT_FOUND = /"([a-z0-9][a-z0-9.-]{0,252})" not found/;
const OBJECT_LISTED = /^(?:[a-z.0-9]{1,60}\/|Name: )?([a-z0-9][a-z0-9.-]{0,252})(?: |$)/;
const HEALTHY = /^(?:Bound|Ready)\b/;

/**
 * The index of the last post which shows that something the watched pods need has been fixed: a missing object
 * exists, a claim is bound, or a node or a supporting pod is ready. -1 when there is none.
 */
export function findLastRepair(snapshots: readonly Snapshot[], knowledge: Knowledge): number {
  const missing = new Set<string>();
  let listing: ReadonlySet<string> | undefined;
  let last = -1;
  for (const [at, now] of snapshots.entries()) {
    const before = snapshots[at - 1];
    if (!before) continue;
    for (const { lines } of before.blocks) {
      for (const { text } of lines) if (text.includes('" not found')) missing.add(NOT_FOUND.exec(text)?.[1] ?? "");
    }
    listing = listServices(before, knowledge) ?? listing;
    const known = listing;
    const isAdded = known && ownServices(now.rows, knowledge).some((name) => !known.has(name));
    if (isAdded) listing = new Set(ownServices(now.rows, knowledge));
    if (removeListed(now, missing) || isAdded || hasRecovered(before, now, knowledge)) last = at;
  }
  return last;
}

/** The watched program's Services, if the post has a complete listing of them. Only then is a later one new. */
function listServices({ tables, rows }: Snapshot, knowledge: Knowledge): Set<string> | undefined {
  const isWhole = tables.some((table) => table.complete && ownServices(table.rows, knowledge).length > 0);
  return isWhole ? new Set(ownServices(rows, knowledge)) : undefined;
}

function ownServices(rows: readonly Row[], knowledge: Knowledge): string[] {
  return rows.flatMap((row) => (row.table === "services" && isWatched(row.role, knowledge) ? row.name : []));
}

/** Removes from `missing` the objects that the post shows to exist, and says whether there was one. */
function removeListed({ blocks, tables }: Snapshot, missing: Set<string>): boolean {
  if (missing.size === 0) return false;
  const lines = blocks.flatMap((block) => (block.kind === "command" ? [] : block.lines));
  const named = lines.flatMap(({ text, fence }) =>
    isCommandFailure(text) || (fence === 0 && !text.includes("/") && !/\d[smhd]$/.test(text))
      ? []
      : (OBJECT_LISTED.exec(text)?.[1] ?? []),
  );
  const rows = tables.flatMap((table) => table.rows);
  // A pod that kubectl did not find was only misspelt, or looked for in the wrong namespace.
  for (const { table, name } of rows) if (table === "pods") missing.delete(name);
  return [...named, ...rows.map((row) => row.name)].filter((name) => missing.delete(name)).length > 0;
}

function hasRecovered(before: Snapshot, now: Snapshot, knowledge: Knowledge): boolean {
  if (now.tables.length === 0) return false;
  const isNeeded = ({ table, role }: Row): boolean =>
    table === "nodes" || (table === "pvc" && isWatched(role, knowledge));
  const isHealthy = ({ status }: Row): boolean => HEALTHY.test(status ?? "");
  const unhealthy = new Set(before.rows.flatMap((row) => (isNeeded(row) && !isHealthy(row) ? row.name : [])));
  if (now.rows.some((row) => isNeeded(row) && unhealthy.has(row.name) && isHealthy(row))) return true;

  // A supporting role is one whose pods the bot may ask to see, such as the cluster's DNS.
  const asked = [...knowledge.evidence.values()].flatMap(({ rows_of }) => rows_of ?? []);
  return asked.some((role) => {
    const [was, is] = [before, now].map(({ stages }) => stages.get(`role ${role}`));
    return !isWatched(role, knowledge) && was !== undefined && was !== "ready" && is === "ready";
  });
}
