import { AGE, isPodName, POD_STATUS } from "../output/shapes.ts";
import type { PodCells, RawLine } from "../types.ts";

// k9s, Lens and KubeSphere's console order their columns differently, and let users change them. So a cell is known by
// its shape, not by its place.

const FRAME = /[│┃║●Ⓕ↑↓Δ]/g;
const NAMESPACE = /^[a-z][a-z0-9-]{0,62}$/;
const TITLE = /─ pods\(([a-z0-9-]{1,63})\)\[|^(?:项目|Project): ?([a-z0-9-]{1,63})$/i;
const STATUS = new RegExp(`^(?:${POD_STATUS})$`);
const WHOLE_AGE = new RegExp(`^(?:${AGE})$`);
const ADDRESS = /^\d{1,3}(?:\.\d{1,3}){3}$/;
const NODE_WITH_ADDRESS = /^([a-z0-9][a-z0-9.-]{0,252})\([\d.]{7,15}\)$/;
const AFTER_STATUS = /^(?:\S{1,253} ?\([\d.]{7,15}\)|[\d.]{7,15}|\d{4}-\d\d-\d\d [\d:]{5,8})$/;
const CONTROLLER = /^(?:StatefulSet|ReplicaSet|DaemonSet|Job)$/;
const MAX_CELLS = 12;
const MAX_ROW_LENGTH = 400;

/** KubeSphere's console gives a pod's state in its own words, below the kubelet's message. */
const CONSOLE_STATUSES: readonly [RegExp, string][] = [
  [/Back-off restarting/, "CrashLoopBackOff"],
  [/Back-off pulling/, "ImagePullBackOff"],
  [/nodes are available/, "Pending"],
  [/(?:^| )运行中(?: |$)/, "Running"],
  [/(?:^| )(?:等待中|Waiting)(?: |$)/, "Waiting"],
];

/** Puts each of a dashboard's pod rows on one line, and reads its cells. */
export function readDashboardRows(lines: readonly RawLine[]): RawLine[] {
  const result: RawLine[] = [];
  let namespace: string | undefined;
  for (let at = 0; at < lines.length; at += 1) {
    const line = lines[at] as RawLine;
    const title = TITLE.exec(line.text.trim());
    if (title) namespace = title[1] === "all" ? undefined : (title[1] ?? title[2]);
    const { text, last } = gatherCells(lines, at);
    // kubectl's own rows are read later, with their header and their command.
    const isDashboard = last > at || /[│┃║]|●/.test(line.text) || text.split(" ").some((cell) => CONTROLLER.test(cell));
    const cells = isDashboard && text.length <= MAX_ROW_LENGTH ? readCells(text) : null;
    result.push(cells ? { ...line, text, cells: { ...cells, namespace: cells.namespace ?? namespace } } : line);
    if (cells) at = last;
  }
  return result;
}

/** A table that is copied from a web page often has a line for each cell. */
function gatherCells(lines: readonly RawLine[], first: number): { text: string; last: number } {
  const cells = [tidy(lines[first]?.text ?? "")];
  let last = first;
  let hasStatus = false;
  if (!isPodName(cells[0] as string)) return { text: cells.join(" "), last };
  for (let at = first + 1; at < lines.length && at <= first + 2 * MAX_CELLS; at += 1) {
    const cell = tidy(lines[at]?.text ?? "");
    if (cell === "") continue;
    const isStatus = STATUS.test(cell.split(" ")[0] ?? "") || readConsoleStatus(cell) !== undefined;
    const isAnotherPod = at === first + 1 && isPodName(cell);
    if (isAnotherPod || !(isStatus || (hasStatus ? AFTER_STATUS.test(cell) : !/[ :]/.test(cell)))) break;
    hasStatus ||= isStatus;
    cells.push(cell);
    last = at;
  }
  return { text: cells.join(" "), last };
}

function readCells(text: string): PodCells | null {
  const all = text.split(" ");
  const nameAt = all.slice(0, 2).findLastIndex(isPodName);
  const rest = all.slice(nameAt + 1);
  const find = (shape: RegExp): string | undefined => rest.find((cell) => shape.test(cell));
  const status = find(STATUS) ?? readConsoleStatus(text);
  const age = rest.findLast((cell) => WHOLE_AGE.test(cell));
  const isRow = age !== undefined || /\d\.\d+\.\d+\.\d|\d\d:\d\d/.test(text);
  if (nameAt < 0 || !status || !isRow) return null;
  // k9s has the namespace before the name, and Lens after it.
  const namespace = nameAt === 1 ? all[0] : /^\d+$/.test(rest[1] ?? "") ? rest[0] : undefined;
  return {
    name: all[nameAt] as string,
    namespace: NAMESPACE.test(namespace ?? "") ? namespace : undefined,
    ready: find(/^\d{1,2}\/\d{1,2}$/),
    status,
    restarts: find(/^\d{1,6}$/),
    age,
    node: findNode(rest),
  };
}

/** The console writes `node(address)`. The node follows the pod's address in k9s, and its controller in Lens. */
function findNode(cells: readonly string[]): string | undefined {
  const named = cells.map((cell) => NODE_WITH_ADDRESS.exec(cell)?.[1]).find(Boolean);
  const before = cells.findIndex((cell) => ADDRESS.test(cell) || CONTROLLER.test(cell));
  const next = before < 0 ? "" : (cells[before + 1] ?? "");
  return named ?? (/^[a-z][a-z0-9.-]*$/.test(next) ? next : undefined);
}

function readConsoleStatus(text: string): string | undefined {
  return CONSOLE_STATUSES.find(([words]) => words.test(text))?.[1];
}

function tidy(text: string): string {
  return text.replace(FRAME, " ").replace(/ {2,}/g, " ").trim();
}
