import {
  fillPattern,
  isWatched,
  type Knowledge,
  type MissingSignal,
  matchAny,
  type Pattern,
  type RowSignal,
} from "../../knowledge/index.ts";
import type { Row, Table } from "../../read/index.ts";
import type { Facts } from "../facts/facts.ts";
import { readiness } from "../facts/pod-rows.ts";
import type { Hit } from "./hit.ts";

type Values = Readonly<Record<string, string>>;

/** More rows would prove nothing more, and a listing can have very many. */
const MAX_HITS = 100;
const MAX_ROW_LENGTH = 1000;

/** Whether the signal's patterns have a placeholder, which an earlier signal's capture may fill. */
export function usesCaptures({ name = [], cell = [], node = [] }: RowSignal): boolean {
  return hasPlaceholder([...name, ...cell, ...node]);
}

export function findRowHits(signal: RowSignal, captured: Values, facts: Facts, knowledge: Knowledge): Hit[] {
  const { times = 1 } = signal;
  const [names, cells, nodes] = [signal.name, signal.cell, signal.node].map((all) => all && fill(all, captured, facts));
  const hits: Hit[] = [];
  for (const row of facts.rows) {
    if (row.table !== signal.row || !fitsColumns(signal, row)) continue;
    if (nodes && !(row.node && matchAny(nodes, row.node))) continue;
    const named = names ? matchAny(names, row.name) : { values: {} };
    if (!named || (cells && !hasCell(row, cells))) continue;
    hits.push({ ...toHit(row, named.values, facts), isOurs: isWatched(row.role, knowledge) });
    if (hits.length >= Math.max(MAX_HITS, times)) break;
  }
  return hits.length >= times ? hits : [];
}

/** Proves that a row is missing. The hit is the `beside` row, in the newest table that would have shown the other. */
export function findMissingRow(signal: MissingSignal, captured: Values, facts: Facts): Hit[] {
  const tables = facts.tables.filter((table) => table.kind === signal.missing);
  if (tables.length === 0) return [];
  const [wanted, beside] = [fill(signal.cell, captured, facts), fill(signal.beside, captured, facts)];
  if (hasPlaceholder([...wanted, ...beside])) return [];
  const isNeighbour = (row: Row): boolean => matchAny(beside, row.name) !== null;
  // `grep` hides a name that lacks its word. It does not hide an address, whose row is named like the neighbour.
  const isName = wanted.some(({ literal }) => /[a-z]/.test(literal));
  const passesGrep = ({ grep }: Table): boolean =>
    !grep || !isName || wanted.every(({ literal }) => literal.includes(grep));
  const wouldShow = (table: Table): boolean =>
    (table.complete && passesGrep(table)) || table.rows.filter(isNeighbour).length >= (signal.whole_with ?? Infinity);
  const at = tables.findLastIndex((table) => table.rows.some(isNeighbour) && wouldShow(table));
  const neighbour = tables[at]?.rows.find(isNeighbour);
  const isListed = tables.slice(at).some((table) => table.rows.some((row) => hasCell(row, wanted)));
  return neighbour && !isListed ? [{ ...toHit(neighbour, {}, facts), isOurs: false }] : [];
}

function fill(patterns: readonly Pattern[], captured: Values, facts: Facts): Pattern[] {
  const values = { ...facts.screenshotValues, ...facts.values, ...captured };
  return patterns.map((pattern) => fillPattern(pattern, values));
}

function hasPlaceholder(patterns: readonly Pattern[]): boolean {
  return patterns.some(({ captures }) => captures.length > 0);
}

function fitsColumns(signal: RowSignal, row: Row): boolean {
  return (
    (!signal.of || signal.of.includes(row.role ?? "")) &&
    (row.restarts ?? 0) >= (signal.min_restarts ?? 0) &&
    (row.restarts ?? 0) <= (signal.max_restarts ?? Infinity) &&
    (row.minutes ?? Infinity) >= (signal.min_minutes ?? 0) &&
    (!signal.status || matchAny(signal.status, row.status ?? "") !== null) &&
    (!signal.ready || signal.ready.some((wanted) => wanted === readiness(row))) &&
    (!signal.except || !(matchAny(signal.except, row.status ?? "") || matchAny(signal.except, row.name)))
  );
}

function hasCell(row: Row, patterns: readonly Pattern[]): boolean {
  const from = Math.max(0, row.line.text.indexOf(row.name));
  const cells = row.line.text.slice(from, from + MAX_ROW_LENGTH).split(" ");
  return cells.some((cell) => matchAny(patterns, cell));
}

function toHit({ table, name, role, namespace, node, line }: Row, captured: Values, facts: Facts): Omit<Hit, "isOurs"> {
  const { owner, trust = "confirmed", age = "current" } = facts.lines.get(line) ?? {};
  const nodeName = table === "nodes" ? name : node;
  const start = line.text.indexOf(name);
  return {
    line,
    text: line.text,
    start,
    end: start + name.length,
    values: nodeName ? { node: nodeName, ...captured } : captured,
    form: "pasted",
    role,
    pod: table === "pods" ? name : undefined,
    namespace: namespace ?? owner?.namespace,
    trust,
    age,
  };
}
