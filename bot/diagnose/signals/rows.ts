import {
  fillPattern,
  isWatched,
  type MissingSignal,
  matchAny,
  type Pattern,
  type RowSignal,
} from "../../knowledge/index.ts";
import type { Row, Table } from "../../read/index.ts";
import { type MatchContext, readiness } from "../facts/facts.ts";
import type { Hit } from "../types.ts";

type Values = Readonly<Record<string, string>>;

// More rows would prove nothing more, and a listing can have very many.
const MOST_HITS = 100;
const LONGEST_ROW = 1000;

export function findRowHits(signal: RowSignal, values: Values, context: MatchContext): Hit[] {
  const names = signal.name?.map((pattern) => fillPattern(pattern, values));
  const cells = signal.cell?.map((pattern) => fillPattern(pattern, values));
  const nodes = signal.node?.map((pattern) => fillPattern(pattern, values));
  const hits: Hit[] = [];
  for (const row of context.facts.rows) {
    if (row.table !== signal.row || !fitsCells(signal, row)) continue;
    if (nodes && !(row.node && matchAny(nodes, row.node))) continue;
    const named = names ? matchAny(names, row.name) : { values: {} };
    if (named && (!cells || hasCell(row, cells))) hits.push(toHit(row, named.values, context));
    if (hits.length >= Math.max(MOST_HITS, signal.times ?? 0)) break;
  }
  return hits.length >= (signal.times ?? 1) ? hits : [];
}

/** Proves that a row is missing. The hit is its `beside` row in the newest complete table. */
export function findMissingRow(signal: MissingSignal, values: Values, context: MatchContext): Hit[] {
  const tables = context.facts.tables.filter((table) => table.kind === signal.missing);
  if (tables.length === 0) return [];
  const [wanted = [], beside = []] = [signal.cell, signal.beside].map((patterns) =>
    patterns.map((pattern) => fillPattern(pattern, values)),
  );
  if ([...wanted, ...beside].some(({ captures }) => captures.length > 0)) return [];
  const isNeighbour = (row: Row): boolean => matchAny(beside, row.name) !== null;
  const wouldShow = ({ grep }: Table): boolean => {
    // An address is looked for among rows named like the neighbour; a name must itself pass the filter.
    const sought = wanted.some(({ literal }) => /[a-z]/.test(literal)) ? wanted : [];
    return !grep || sought.every(({ literal }) => literal.includes(grep));
  };
  const isWhole = (table: Table): boolean =>
    (table.complete && wouldShow(table)) || table.rows.filter(isNeighbour).length >= (signal.whole_with ?? Infinity);
  const at = tables.findLastIndex((table) => table.rows.some(isNeighbour) && isWhole(table));
  const neighbour = tables[at]?.rows.find(isNeighbour);
  const isListed = tables.slice(at).some((table) => table.rows.some((row) => hasCell(row, wanted)));
  return neighbour && !isListed ? [{ ...toHit(neighbour, {}, context), isOurs: false }] : [];
}

function fitsCells(signal: RowSignal, row: Row): boolean {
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
  const cells = row.line.text.slice(from, from + LONGEST_ROW).split(" ");
  return cells.some((cell) => matchAny(patterns, cell));
}

function toHit(row: Row, captured: Values, { facts, knowledge }: MatchContext): Hit {
  const node = row.table === "nodes" ? row.name : row.node;
  return {
    role: row.role,
    pod: row.table === "pods" ? row.name : undefined,
    namespace: row.namespace ?? facts.blockOf(row.line)?.namespace,
    line: row.line,
    text: row.line.text,
    start: Math.max(0, row.line.text.indexOf(row.name)),
    end: row.line.text.indexOf(row.name) + row.name.length,
    values: node ? { node, ...captured } : captured,
    ceiling: row.fromImage ? "likely" : "confirmed",
    fromImage: row.fromImage,
    isOurs: isWatched(row.role, knowledge),
  };
}
