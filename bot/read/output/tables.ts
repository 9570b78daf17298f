import { OTHER_ROLE, type TableKind } from "../../knowledge/index.ts";
import type { Command, Line, PodCells, Row, Table } from "../types.ts";
import type { RoleFinder } from "./owners.ts";
import { AGE, isPodName, isTableHeader, POD_STATUS, toMinutes } from "./shapes.ts";

const NAME = "[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?";
const START = `^(?:(?:ADDED|MODIFIED|DELETED) )?(?:(?<namespace>[a-z0-9][a-z0-9-]{0,62}) )?`;
const STATUS = "(?:Init:)?(?:\\d{1,2}/\\d{1,2}|ExitCode:\\d{1,3}|Signal:\\d{1,2}|[A-Z][A-Za-z]{2,40})";
const POD_CELLS =
  `(?<ready>\\d{1,2}/\\d{1,2}) (?<status>${STATUS})(?![\\w/:])` +
  `(?: (?<restarts>\\d{1,6})(?![\\w./])(?: \\((?<lastRestart>[^)]{1,20})\\))?(?: (?<age>${AGE})(?!\\w))?)?` +
  `(?: (?:<none>|[\\d.]{7,15}|[0-9a-f]{0,4}:[0-9a-f:]{2,36}) (?<node>${NAME})(?= |$))?`;

const POD = new RegExp(`${START}(?:pods?/|po/)?(?<name>${NAME}) ${POD_CELLS}`);
const POD_IN_SENTENCE = new RegExp(
  `(?<![\\w./-])(?:pods?/)?(?<name>[a-z0-9][a-z0-9.-]{0,200}-[a-z0-9]{1,10}) ${POD_CELLS}`,
  "g",
);
const POD_CUT_SHORT = new RegExp(`${START}(?:pod/)?(?<name>${NAME}) (?<ready>\\d{1,2}/\\d{1,2})$`);
// What is left of a row after `awk` or custom columns.
const POD_WITHOUT_READY = new RegExp(
  `${START}(?:pod/)?(?=[a-z])(?<name>${NAME})(?: (?<restartsFirst>\\d{1,6}))? (?<status>${POD_STATUS})(?: (?<restarts>\\d{1,6}))?$`,
);
const OTHER_ROWS = Object.entries({
  workloads: `${START}(?:(?:deployment|statefulset)(?:\\.\\w{1,12})?/)?(?<name>${NAME}) (?<ready>\\d{1,3}/\\d{1,3})(?: \\d{1,3} \\d{1,3})? (?<age>${AGE})(?: |$)`,
  services: `${START}(?:service/|svc/)?(?<name>${NAME}) (?<status>ClusterIP|NodePort|LoadBalancer|ExternalName) (?:None|<none>|[\\dx*]|[0-9a-f]{1,4}:)`,
  nodes: `^(?:node/)?(?<name>${NAME}) (?<status>(?:Ready|NotReady|Unknown)(?:,\\w{1,30})?) (?:\\S{1,80} )?(?<age>${AGE})(?: |$)`,
  pvc: `${START}(?:persistentvolumeclaim/|pvc/)?(?<name>${NAME}) (?<status>Bound|Pending|Lost)(?: \\S{1,80}){0,6} (?<age>${AGE})(?: Filesystem)?$`,
}).map(([table, shape]) => [table as TableKind, new RegExp(shape)] as const);
const MAX_PARAGRAPH_LENGTH = 5000;
const MAY_BE_ROW =
  / (?:\d{1,3}\/\d|ClusterIP|NodePort|LoadBalancer|ExternalName|Ready|NotReady|Unknown|Bound|Pending|Lost|Running|Init:|\w{0,20}(?:BackOff|ing|ed|Error|Pull)$)/;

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
      // A dashboard may be scrolled or filtered, and an object is a table of its own.
      open = { kind, rows: [], complete: whole && !gapBefore && !line.cells, grep: command?.grep };
      tables.push(open);
    }
    for (const row of rows) {
      row.role = kind === "nodes" ? undefined : (roles.ofName(row.name)?.role ?? OTHER_ROLE);
      open.rows.push(row);
    }
  }
  return tables;
}

/** The table rows on one line. There are several when a paste has lost its line breaks. */
function readRows(line: Line, current: TableKind | undefined): Row[] {
  const { text, cells } = line;
  if (cells) return [toRow("pods", line, { groups: cells })];
  if (!MAY_BE_ROW.test(text)) return [];
  const pod = POD.exec(text);
  // "it 0/2 Pending" is prose; a real row has a generated name, an age, or a table around it.
  const isRow = pod?.groups && (current === "pods" || pod.groups.age || /[-\d]/.test(pod.groups.name ?? ""));
  const rows = isRow ? [toRow("pods", line, pod)] : [];
  const mayBeInCode = line.plain.length < Math.min(text.length, MAX_PARAGRAPH_LENGTH);
  POD_IN_SENTENCE.lastIndex = isRow ? pod[0].length : 0;
  for (let found = POD_IN_SENTENCE.exec(text); found; found = POD_IN_SENTENCE.exec(text)) {
    // Without its restarts, a row within a sentence must stand in a code span.
    if (found.groups?.restarts || (mayBeInCode && !line.plain.includes(found[0])))
      rows.push(toRow("pods", line, found));
  }
  if (rows.length > 0) return rows;
  for (const [table, shape] of OTHER_ROWS) {
    const found = shape.exec(text);
    if (found) return [toRow(table, line, found)];
  }
  const bare = current === "pods" || line.fence !== 0 ? POD_WITHOUT_READY.exec(text) : null;
  if (bare && isPodName(bare.groups?.name ?? "")) return [toRow("pods", line, bare)];
  const cut = current === "pods" ? POD_CUT_SHORT.exec(text) : null;
  return cut ? [toRow("pods", line, cut)] : [];
}

function toRow(
  table: TableKind,
  line: Line,
  found: { groups?: Partial<PodCells & Record<"restartsFirst" | "lastRestart", string>> },
): Row {
  const cells = found.groups ?? {};
  const restarts = cells.restarts ?? cells.restartsFirst;
  return {
    table,
    line,
    namespace: cells.namespace ?? null,
    name: cells.name ?? "",
    ready: cells.ready ?? null,
    status: cells.status ?? null,
    restarts: restarts === undefined ? null : Number(restarts),
    minutesSinceRestart: toMinutes(cells.lastRestart ?? ""),
    minutes: toMinutes(cells.age ?? ""),
    node: cells.node ?? null,
  };
}
