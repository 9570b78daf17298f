import { STRANGER, type TableKind } from "../knowledge/index.ts";
import type { RoleFinder } from "./roles.ts";
import { readRows } from "./rows.ts";
import { isTableHeader } from "./shapes.ts";
import type { Command, Line, Table } from "./types.ts";

const HEADERS: readonly [TableKind, RegExp][] = [
  ["pods", / (?:READY|RESTARTS) STATUS| STATUS(?: RESTARTS|$)/],
  ["services", / CLUSTER-IP/],
  ["nodes", / STATUS ROLES/],
  ["pvc", / STATUS VOLUME/],
];
const OMISSION = /^[[(<]?(?:\.{2,}|。{2,}|snip|省略|略|truncated|omitted)/i;

/** Groups neighbouring rows into tables, and notes which of them can show that a row is missing. */
export function readTables(lines: readonly Line[], commands: ReadonlyMap<Line, Command>, roles: RoleFinder): Table[] {
  const tables: Table[] = [];
  let command: Command | undefined;
  let header: TableKind | undefined;
  let open: Table | undefined;
  let gapBefore = false;
  for (const line of lines) {
    const typed = commands.get(line);
    const rows = typed ? [] : readRows(line, open?.kind ?? header);
    const kind = rows[0]?.table;
    if (kind === undefined) {
      const omission = OMISSION.test(line.text);
      if (open && omission) open.complete = false;
      const isHeader = isTableHeader(line.text);
      // One command can print several tables, but prose after a table ends its output.
      if (typed || (open && !isHeader && !omission)) command = typed;
      header = isHeader ? HEADERS.find(([, columns]) => columns.test(line.text))?.[0] : undefined;
      gapBefore = omission;
      open = undefined;
      continue;
    }
    if (open?.kind !== kind) {
      const whole = command?.source === "get" ? !command.filtered : header === kind;
      open = { kind, rows: [], complete: whole && !gapBefore, grep: command?.grep };
      tables.push(open);
    }
    for (const row of rows) {
      row.role = kind === "nodes" ? undefined : (roles.ofName(row.name)?.role ?? STRANGER);
      open.rows.push(row);
    }
  }
  return tables;
}
