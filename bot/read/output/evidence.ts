import { type Evidence, isWatched, type Knowledge, matchAny } from "../../knowledge/index.ts";
import type { Block, Line, LineIndex, Row } from "../types.ts";
import type { LineFacts } from "./blocks.ts";
import { isCommandFailure } from "./commands.ts";
import { isEvent, isTableHeader } from "./shapes.ts";

const NOT_OUTPUT = /^(?:Defaulted container |\.{2,}$|\^C$)|is waiting to start/;

const NOTHING_FOUND = /^No resources found/;

/** The evidence that single lines identify by their own words; the first entry that fits wins. */
export function recogniseLines(index: LineIndex, knowledge: Knowledge): Map<Line, [string, Evidence]> {
  const recognised = new Map<Line, [string, Evidence]>();
  for (const entry of knowledge.evidence) {
    for (const { line } of index.find(entry[1].lines)) if (!recognised.has(line)) recognised.set(line, entry);
  }
  return recognised;
}

/** Adds to each block of output the kinds of evidence that its command, its owner or its rows make it. */
export function labelEvidence(blocks: readonly Block[], { rows, recognised }: LineFacts, knowledge: Knowledge): void {
  const entries = [...knowledge.evidence];
  const byTable = entries.filter(([, evidence]) => evidence.table);
  for (const [at, block] of blocks.entries()) {
    if (hasEmptyOutput(block, blocks[at + 1])) {
      const named = entries.filter(([, { typed }]) => matchAny(typed, block.command?.text ?? ""));
      const fitting = named.length > 0 ? named : entries.filter(([, one]) => fitsEmptyOutput(one, block, knowledge));
      block.evidence = fitting.map(([id]) => id);
      continue;
    }
    if (block.kind !== "output") {
      const [id, evidence] = recognised.get(block.lines[0] as Line) ?? [];
      if (id && evidence?.anywhere) block.evidence.push(id);
      continue;
    }
    if (block.lines.every(({ text }) => NOT_OUTPUT.test(text) || isCommandFailure(text))) {
      block.evidence = [];
      continue;
    }
    const row = rows.get(block.lines[0] as Line);
    for (const [id, evidence] of row ? byTable : entries) {
      const fits = row ? fitsRow(evidence, row, block) : fitsOutput(evidence, block, knowledge);
      if (fits && !block.evidence.includes(id)) block.evidence.push(id);
    }
  }
}

/** kubectl found nothing, grep left only the header, or a bare prompt follows at once. Each answers a request. */
function hasEmptyOutput({ kind, command, lines }: Block, next: Block | undefined): boolean {
  const isEmpty = ({ text }: Line): boolean =>
    NOTHING_FOUND.test(text) ||
    (command?.text.includes("|") === true && isTableHeader(text) && next?.command !== command);
  if (kind === "output") return command !== undefined && lines.every(isEmpty);
  return kind === "command" && command?.kubectl === true && next?.command?.text === "";
}

function fitsEmptyOutput(evidence: Evidence, block: Block, knowledge: Knowledge): boolean {
  const { table, rows_of, from } = evidence;
  if (!table) return (from === "events" && block.command?.source === from) || fitsOutput(evidence, block, knowledge);
  const isForRole = (role: string): boolean => (block.role ? role === block.role : isWatched(role, knowledge));
  return table === block.command?.lists && (!rows_of || rows_of.some(isForRole));
}

function fitsRow({ table, rows_of, column }: Evidence, row: Row, block: Block): boolean {
  if (table !== row.table || (rows_of && !rows_of.includes(row.role ?? ""))) return false;
  return column === undefined || (row.node !== null && !/grep -v/.test(block.command?.text ?? ""));
}

function fitsOutput(evidence: Evidence, block: Block, knowledge: Knowledge): boolean {
  if (block.command && matchAny(evidence.typed, block.command.text)) return true;
  if (evidence.from === "events") return block.lines.some(({ text }) => isEvent(text));
  if (evidence.from === undefined || evidence.from !== block.source) return false;
  if (evidence.from === "describe") {
    const isOfPod =
      block.command === undefined || block.command.source !== "describe" || / (?:po|pods?)\b/.test(block.command.text);
    return isOfPod && (block.role === undefined || block.isRoleGuessed === true || block.role === evidence.of);
  }
  if (block.role !== evidence.of) return false;
  const { container } = evidence;
  if (container === undefined) return true;
  if (block.container !== undefined) return container.includes(block.container);
  // With no container named, kubectl shows the pod's first, unless the pod is named after another.
  const [first, ...others] = knowledge.subject.roles[block.role ?? ""]?.containers ?? [];
  return (
    block.evidence.length === 0 && container.includes(others.find((name) => block.pod?.includes(name)) ?? first ?? "")
  );
}
