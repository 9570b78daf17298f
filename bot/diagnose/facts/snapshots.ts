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
import { STAGES, type Stage, stageOf } from "./pod-rows.ts";

/** The stage of each pod, by its name, its workload and its role. A group is as far as its slowest pod. */
type Stages = ReadonlyMap<string, Stage>;

/** One post with its attachments, and the rows and pod stages known after it. */
export interface Snapshot {
  blocks: Block[];
  /** Its output, as the blocks that are tables and those that are not. */
  tableBlocks: Block[];
  logs: Block[];
  tables: Table[];
  rows: Row[];
  stages: Stages;
}

/** The key of all the watched program's pods together. */
export const ALL_WATCHED = "watched";

/** Each post's own text with the attachments that follow it. */
export function groupByPost(readings: readonly Reading[]): Reading[][] {
  const posts: Reading[][] = [];
  for (const reading of readings) {
    if (reading.origin === "post" || posts.length === 0) posts.push([]);
    posts.at(-1)?.push(reading);
  }
  return posts;
}

export function takeSnapshots(readings: readonly Reading[], knowledge: Knowledge): Snapshot[] {
  let rows: Row[] = [];
  let stages: Stages = new Map();
  return groupByPost(readings).map((post) => {
    const tables = post.flatMap(tablesWithNamespaces);
    const blocks = post.flatMap((reading) => reading.blocks);
    const listed = new Set(tables.flatMap((table) => table.rows.map((row) => row.line)));
    const isTable = (line: Line): boolean => listed.has(line) || isTableHeader(line.text);
    const output = blocks.filter(({ kind }) => kind === "output");
    const tableBlocks = output.filter(({ lines }) => lines.every(isTable));
    const logs = output.filter(({ lines }) => !lines.every(isTable));
    if (tables.length > 0) {
      rows = mergeRows(rows, tables);
      stages = readStages(rows, knowledge);
    }
    return { blocks, tableBlocks, logs, tables, rows, stages };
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

/** The rows of a post's tables, and the earlier rows that they do not replace. One name may stand in two namespaces. */
function mergeRows(earlier: readonly Row[], tables: readonly Table[]): Row[] {
  const replacing = tables.flatMap((table) => table.rows.filter((row) => replacesGroup(row, table)));
  const relisted = new Set(replacing.flatMap((row) => [groupOf(row), `${groupOf(row)} ${row.namespace}`]));
  const isRelisted = (row: Row): boolean =>
    row.namespace
      ? relisted.has(`${groupOf(row)} ${row.namespace}`) || relisted.has(`${groupOf(row)} null`)
      : relisted.has(groupOf(row));
  const byName = new Map<string, Map<string | null, Row>>();
  for (const row of [...earlier.filter((old) => !isRelisted(old)), ...tables.flatMap((table) => table.rows)]) {
    const key = `${row.table} ${row.name}`;
    const namesakes = byName.get(key) ?? new Map();
    // A row with no namespace replaces the only object of its name. If there are two, it could be either.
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
    for (const key of [...stageKeysOf({ pod: row.name, role: row.role }), ...(isOurs ? [ALL_WATCHED] : [])]) {
      const known = stages.get(key);
      if (!known || STAGES.indexOf(stage) < STAGES.indexOf(known)) stages.set(key, stage);
    }
  }
  return stages;
}

/** The keys under which a piece of output finds its pod's stage, the most exact first. */
export function stageKeysOf({ pod, role }: Pick<Block, "pod" | "role">): string[] {
  return [...(pod ? [`pod ${pod}`, `workload ${workloadOf(pod)}`] : []), ...(role ? [`role ${role}`] : [])];
}

/** A Deployment's pods get new names, so any listing of them replaces the last. Numbered pods need a complete listing. */
function replacesGroup(row: Row, { complete, grep }: Table): boolean {
  const isRenamed = row.table === "pods" && !/-\d{1,2}$/.test(row.name);
  const isWhole = complete && (!grep || workloadOf(row.name).includes(grep));
  return isRenamed || isWhole;
}

function groupOf({ table, name }: Row): string {
  return `${table} ${table === "pods" ? workloadOf(name) : name}`;
}
