import { isWatched, type LineSignal, matchAny } from "../../knowledge/index.ts";
import {
  type Block,
  type Found,
  findSchedulerClauses,
  type Mention,
  type Owner,
  oncePer,
  sentenceAround,
  stanceAt,
} from "../../read/index.ts";
import { type Facts, isFailingPod, type MatchContext } from "../facts/facts.ts";
import type { Confidence, Hit } from "../types.ts";

export interface FoundLine {
  found: Found;
  block: Block;
  /** Which of the texts it stands in. */
  order: number;
}

const MOST_CLAUSES = 20;

export function findLineHits(signal: LineSignal, context: MatchContext): Hit[] {
  // A regular expression has no words to look up, so `with` picks its candidate lines.
  const isSlow = signal.with !== undefined && signal.line.some(({ literal }) => literal === "");
  const candidates = isSlow
    ? matchWithin(findLines(signal.with ?? [], context.facts), signal)
    : findLines(signal.line, context.facts);
  if (candidates.length === 0) return [];
  const isCleared = createClearedCheck(signal, context.facts);
  const current = candidates.filter(({ found }) => !context.facts.stale.has(found.line));
  const narrowed = signal.clause ? current.flatMap((candidate) => matchClause(signal, candidate) ?? []) : current;
  const kept = narrowed.filter((candidate) => passesOptions(signal, candidate) && !isCleared(candidate));
  const hits: Hit[] = [];
  const outputs = new Set<string | Block>();
  for (const candidate of kept) {
    const hit = toHit(signal, candidate, context);
    if (!hit) continue;
    hits.push(hit);
    outputs.add(hit.pod ?? candidate.block);
  }
  const { distinct } = signal;
  if (distinct && new Set(hits.map((hit) => hit.values[distinct])).size < 2) return [];
  return hits.length >= (signal.times ?? 1) && outputs.size >= (signal.pods ?? 1) ? hits : [];
}

export function findLines(patterns: LineSignal["line"], facts: Facts): FoundLine[] {
  const lines: FoundLine[] = [];
  for (const [order, reading] of facts.readings.entries()) {
    for (const found of reading.index.find(patterns)) {
      const block = facts.blockOf(found.line);
      if (block) lines.push({ found, block, order });
    }
  }
  return lines;
}

function matchWithin(candidates: readonly FoundLine[], signal: LineSignal): FoundLine[] {
  return candidates.flatMap((candidate) => {
    const match = matchAny(signal.line, candidate.found.text);
    return match ? [{ ...candidate, found: { ...candidate.found, ...match } }] : [];
  });
}

/** A scheduler gives one reason for each node, so a signal may want one reason, beside certain others only. */
function matchClause(signal: LineSignal, candidate: FoundLine): FoundLine | null {
  const { line } = candidate.found;
  const longer = line.unwrapped.find((form) => form.startsWith(line.text));
  // A wrapped message is read whole, and a reason that is quoted alone is a message of one clause.
  const text = candidate.found.text === line.text ? (longer ?? line.text) : candidate.found.text;
  const spans = findSchedulerClauses(text);
  const clauses = (spans.length > 0 ? spans : [[0, text.length]]).map(([from = 0, to]) => ({
    from,
    text: text.slice(from, to),
  }));
  const others = signal.clause?.others;
  for (const clause of clauses.slice(0, MOST_CLAUSES)) {
    const match = matchAny(signal.line, clause.text);
    if (!match || !passesText(signal, [clause.text])) continue;
    const isAllowed = (other: typeof clause): boolean =>
      other === clause ||
      matchAny(others ?? [], other.text) !== null ||
      (matchAny(signal.line, other.text) !== null && passesText(signal, [other.text]));
    if (others && !clauses.every(isAllowed)) return null;
    const [start, end] = [clause.from + match.start, clause.from + match.end];
    return { ...candidate, found: { line, text, start, end, values: match.values } };
  }
  return null;
}

/** `with` and `except` may stand in any form of a wrapped line. */
export function passesText(signal: Pick<LineSignal, "with" | "except">, texts: readonly string[]): boolean {
  const { with: also, except = [] } = signal;
  return (!also || texts.some((text) => matchAny(also, text))) && !texts.some((text) => matchAny(except, text));
}

function passesOptions(signal: LineSignal, { found, block }: FoundLine): boolean {
  const source = block.kind === "command" ? "shell" : block.source;
  if (signal.from && !(source && signal.from.includes(source))) return false;
  if (source && signal.not_from?.includes(source)) return false;
  // A message in a command is something that the poster searched for, not something that they saw.
  if (block.kind === "command" && !signal.commands) return false;
  if (signal.container && block.container && !signal.container.includes(block.container)) return false;
  if (block.kind === "prose" && signal.with && !matchAny(signal.with, passageAround(found))) return false;
  if (signal.after && !matchAny(signal.after, block.command?.text ?? "")) return false;
  return (
    signal.clause !== undefined || passesText(signal, [found.text, ...(found.line.restOf ?? found.line).unwrapped])
  );
}

/** A paragraph is one line, and its other sentences may be about anything. Messages hold full stops, so those do not count. */
function passageAround({ text, start, end }: Found): string {
  const from = Math.max(text.lastIndexOf("。", start), text.lastIndexOf("? ", start)) + 1;
  const length = text.slice(end).search(/。|\? |$/);
  return text.slice(from, end + length);
}

function createClearedCheck(signal: LineSignal, facts: Facts): (candidate: FoundLine) => boolean {
  if (!signal.cleared_by) return () => false;
  const lastByOwner = new Map<string | undefined, FoundLine>();
  for (const candidate of findLines(signal.cleared_by, facts)) {
    if (candidate.block.kind !== "output") continue;
    for (const owner of [candidate.block.pod, candidate.block.role, undefined]) lastByOwner.set(owner, candidate);
  }
  return (candidate) => {
    const { pod, role, hinted } = candidate.block;
    const last = lastByOwner.get(pod ?? (hinted ? undefined : role));
    return (
      last !== undefined && (last.order - candidate.order || last.found.line.number - candidate.found.line.number) > 0
    );
  };
}

function toHit(signal: LineSignal, { found, block }: FoundLine, context: MatchContext): Hit | null {
  const stance = block.kind === "prose" ? stanceAt(found.text, found.start) : "stated";
  if (stance === "denied") return null;
  const { role, pod, container, namespace, hinted } = subjectOf(block, found) ?? block;
  const ceiling = signal.of ? ownerConfidence(signal.of, { role, hinted }, context) : "confirmed";
  if (!ceiling) return null;
  const isWatchedOwner =
    signal.of === undefined || ((!hinted || block.kind === "output") && isWatched(role, context.knowledge));
  const isWeak = stance === "guessed" || context.facts.routine.has(found.line);
  const { line, text, start, end, values } = found;
  const { fromImage } = line;
  return {
    line,
    text,
    start,
    end,
    values,
    role,
    pod: block.isPodGuessed && pod && healthyPods(context.facts).has(pod) ? undefined : pod,
    container,
    namespace,
    hinted,
    ceiling: isWeak ? "possible" : fromImage ? "likely" : ceiling,
    isOurs: isWatchedOwner && !isWeak,
    isGuess: stance === "guessed",
    prose: block.kind === "prose" ? "quoted" : undefined,
    fromImage,
  };
}

/** Output that only the prose ties to a pod is not that pod's when its row shows no trouble. */
const healthyPods = oncePer(({ rows }: Facts): ReadonlySet<string | undefined> => {
  const troubled = new Set(rows.filter((row) => isFailingPod(row) || row.restarts).map(({ name }) => name));
  return new Set(rows.flatMap(({ table, name }) => (table === "pods" && !troubled.has(name) ? name : [])));
});

/** How sure it is that output belongs to one of the roles, or null when it is someone else's. */
export function ownerConfidence(
  roles: readonly string[],
  { role, hinted }: Owner,
  { presumption, knowledge }: MatchContext,
): Confidence | null {
  const isNamed = role !== undefined && roles.includes(role);
  if (isNamed && !hinted) return "confirmed";
  // People say "redis" of any of its pods.
  const isOpen = role === undefined || (hinted === true && isWatched(role, knowledge));
  if (isOpen && roles.some((wanted) => presumption.roles.has(wanted))) return presumption.safe ? "confirmed" : "likely";
  return isNamed ? "likely" : null;
}

/** What is named only in a later sentence is not what the words are about. */
function subjectOf({ mentions }: Block, { text, start, end }: Found): Mention | undefined {
  const mention = nearestMention(mentions, start);
  return mention && mention.start > sentenceAround(text, start, end)[1] ? undefined : mention;
}

/** The last thing named before the words, or else the first after them. */
export function nearestMention(mentions: readonly Mention[], start: number): Mention | undefined {
  return mentions.findLast((mention) => mention.start <= start) ?? mentions[0];
}
