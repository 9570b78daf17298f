import { isWatched, type Knowledge } from "../../knowledge/index.ts";
import {
  type Block,
  isTableHeader,
  type Line,
  type Reading,
  type Row,
  type Table,
  workloadOf,
} from "../../read/index.ts";

/** How far a pod has got, in the order in which it gets there. */
const STAGES = ["pending", "waiting", "pulling", "init", "started", "ready"] as const;

export type Stage = (typeof STAGES)[number];

/** The stage of each pod, by its name, its workload and its role. A group is as far as its slowest pod. */
type Stages = ReadonlyMap<string, Stage>;

/** One post with its attachments, and the rows and pod stages known after it. */
export interface Snapshot {
  blocks: Block[];
  /** Its output that is not a table. */
  logs: Block[];
  tables: Table[];
  rows: Row[];
  stages: Stages;
}

/** The key of all the watched program's pods together. */
export const WATCHED = "watched";

export function takeSnapshots(readings: readonly Reading[], knowledge: Knowledge): Snapshot[] {
  const posts: Reading[][] = [];
  for (const reading of readings) {
    if (reading.origin === "post" || posts.length === 0) posts.push([]);
    posts.at(-1)?.push(reading);
  }
  let rows: Row[] = [];
  let stages: Stages = new Map();
  return posts.map((post) => {
    const tables = post.flatMap(tablesWithNamespaces);
    const blocks = post.flatMap((reading) => reading.blocks);
    const listed = new Set(tables.flatMap((table) => table.rows.map((row) => row.line)));
    const isTable = (line: Line): boolean => listed.has(line) || isTableHeader(line.text);
    const logs = blocks.filter(({ kind, lines }) => kind === "output" && !lines.every(isTable));
    if (tables.length > 0) {
      rows = mergeRows(rows, tables);
      if (posts.length > 1) stages = readStages(rows, knowledge);
    }
    return { blocks, logs, tables, rows, stages };
  });
}

/** A table that does not show its namespace has that of its command. */
function tablesWithNamespaces({ tables, blockOf }: Reading): Table[] {
  const fill = (row: Row): Row => {
    const namespace = row.namespace ?? blockOf.get(row.line)?.namespace ?? null;
    return namespace === row.namespace ? row : { ...row, namespace };
  };
  return tables.map((table) => ({ ...table, rows: table.rows.map(fill) }));
}

/** What shows no namespace may be in any. */
export function isSameNamespace(a: { namespace?: string | null }, b: { namespace?: string | null }): boolean {
  return !a.namespace || !b.namespace || a.namespace === b.namespace;
}

/** The rows of a post's tables, and the earlier rows that they do not replace. Namesakes in two namespaces both stay. */
function mergeRows(earlier: readonly Row[], tables: readonly Table[]): Row[] {
  const relisted = new Set<string>();
  for (const table of earlier.length > 0 ? tables : []) {
    for (const row of table.rows.filter((one) => replacesGroup(one, table))) {
      relisted.add(`${groupOf(row)} ${row.namespace}`).add(groupOf(row));
    }
  }
  const isRelisted = (row: Row): boolean =>
    row.namespace
      ? relisted.has(`${groupOf(row)} ${row.namespace}`) || relisted.has(`${groupOf(row)} null`)
      : relisted.has(groupOf(row));
  const byName = new Map<string, Map<string | null, Row>>();
  for (const row of [...earlier.filter((one) => !isRelisted(one)), ...tables.flatMap((table) => table.rows)]) {
    const key = `${row.table} ${row.name}`;
    const namesakes = byName.get(key) ?? new Map();
    // A row with no namespace is a newer view of the one object of that name, and cannot replace either of two.
    if (!row.namespace && namesakes.size === 1) namesakes.clear();
    namesakes.delete(null);
    byName.set(key, namesakes.set(row.namespace, row));
  }
  return [...byName.values()].flatMap((namesakes) => [...namesakes.values()]);
}

function readStages(rows: readonly Row[], knowledge: Knowledge): Stages {
  const stages = new Map<string, Stage>();
  for (const row of rows) {
    const stage = stageOf(row);
    if (!stage) continue;
    const isOurs = isWatched(row.role, knowledge);
    for (const key of [...keysOf({ pod: row.name, role: row.role }), ...(isOurs ? [WATCHED] : [])]) {
      const known = stages.get(key);
      if (!known || STAGES.indexOf(stage) < STAGES.indexOf(known)) stages.set(key, stage);
    }
  }
  return stages;
}

/** The keys under which a piece of output finds its pod's stage, the most exact first. */
export function keysOf({ pod, role }: Pick<Block, "pod" | "role">): string[] {
  return [...(pod ? [`pod ${pod}`, `workload ${workloadOf(pod)}`] : []), ...(role ? [`role ${role}`] : [])];
}

/** A Deployment's pods get new names, so any listing of them replaces the last. Numbered pods keep theirs. */
function replacesGroup(row: Row, { complete, grep }: Table): boolean {
  const isRenamed = row.table === "pods" && !/-\d{1,2}$/.test(row.name);
  const isWhole = complete && (!grep || workloadOf(row.name).includes(grep));
  return isRenamed || isWhole;
}

function groupOf({ table, name }: Row): string {
  return `${table} ${table === "pods" ? workloadOf(name) : name}`;
}

export function stageOf({ table, status, ready, restarts }: Row): Stage | null {
  if (table !== "pods" || status === null || status === "Completed" || status === "Succeeded") return null;
  if (status === "Pending") return "pending";
  if (/Image/.test(status)) return "pulling";
  if (/^(?:Init:0\/|ContainerCreating)/.test(status) && !restarts) return "waiting";
  if (status.startsWith("Init:")) return "init";
  const [up, total] = (ready ?? "").split("/");
  return status === "Running" && up === total ? "ready" : "started";
}
