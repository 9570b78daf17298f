import { closest, distance } from "fastest-levenshtein";

const STATUSES = [
  "Running",
  "Pending",
  "Terminating",
  "Completed",
  "Error",
  "Evicted",
  "Unknown",
  "OOMKilled",
  "ContainerCreating",
  "PodInitializing",
  "CrashLoopBackOff",
  "ImagePullBackOff",
  "ErrImagePull",
  "CreateContainerConfigError",
  "CreateContainerError",
  "RunContainerError",
  "ContainerStatusUnknown",
];

const LIKE_ZERO = /[@OoQDUea]/g;
const LIKE_ONE = /[lIi|]/g;
const AGE = /^[\dOol]{1,4}[smhdy](?:[\dOol]{1,3}[smhd])?$/;

type PodRow = { names: string; ready: string; status: string; rest: string[] };

export function isPodRow(line: string): boolean {
  return splitRow(line) !== null;
}

/** Each column of `kubectl get pods` has a known shape, so look-alike characters can be put right. */
export function repairPodRow(line: string): string {
  const row = splitRow(line);
  if (!row) return line;
  return [repairNames(row.names), row.ready, row.status, ...repairRest(row.rest)].join("   ");
}

function splitRow(line: string): PodRow | null {
  const cells = [...line.matchAll(/\S+/g)];
  for (const [at, cell] of cells.entries()) {
    const before = cells[at - 1];
    const status = at >= 2 && readStatus(cell[0]);
    const ready = status && before && readReady(before[0], status);
    if (!ready) continue;
    return { names: line.slice(0, before.index), ready, status, rest: cells.slice(at + 1).map(([text]) => text) };
  }
  return null;
}

function readStatus(cell: string): string | null {
  const [, init, word = ""] = /^([Il1]nit[:;.])?(.*)$/.exec(cell) ?? [];
  const count = init && readCount(word);
  if (count) return `Init:${count}`;
  const status = closest(word, STATUSES);
  const isNear = /^[A-Z0]/.test(word) && distance(word, status) <= Math.min(3, status.length / 4);
  return isNear ? `${init ? "Init:" : ""}${status}` : null;
}

function readReady(cell: string, status: string): string | null {
  // The slash is thin, and is dropped or read as a digit. Only a full count is restored, so no failure is made up.
  const full = /^([1-9])[17]?\1$/.exec(cell.replace(LIKE_ONE, "1"));
  return full && /Running|Terminating/.test(status) ? `${full[1]}/${full[1]}` : readCount(cell);
}

function readCount(cell: string): string | null {
  const [, some, all] = /(\d)\/([1-9])$/.exec(toDigits(cell)) ?? [];
  if (!some || !all || cell.length > 4) return null;
  if (some <= all) return `${some}/${all}`;
  // More containers cannot be ready than exist, so a 7 was a misread 1, and a 6, 8 or 9 a dotted zero.
  if (some === "7") return `1/${all}`;
  return "689".includes(some) ? `0/${all}` : `${some}/${all}`;
}

function repairNames(names: string): string {
  const cells = names.replace(/(?<=\w) ?- ?(?=\w)/g, "-").split(/\s+/);
  // A web console draws a checkbox before the name, and an icon before the count.
  const words = cells.filter((cell) => cell.length > 2 || /^[a-z]\w$/.test(cell));
  const repair = (name: string): string =>
    name
      .replace(/^\W+/, "")
      .replace(/-[@OolI]$/, toDigits)
      .replaceAll("I", "l");
  return words.map(repair).join("   ").toLowerCase();
}

function repairRest([first, ...others]: string[]): string[] {
  if (first === undefined) return [];
  const restarts = toDigits(first);
  const cells = others.map((cell) => (AGE.test(cell) ? cell.replace(/1l/g, "1").replace(/[Ool]/g, toDigits) : cell));
  if (/^\d+$/.test(restarts)) return [String(Number(restarts)), ...cells];
  // A lone zero is often lost, or comes out as punctuation.
  return /\w/.test(first) ? ["0", first, ...cells] : ["0", ...cells];
}

function toDigits(cell: string): string {
  return cell.replace(LIKE_ZERO, "0").replace(LIKE_ONE, "1");
}
