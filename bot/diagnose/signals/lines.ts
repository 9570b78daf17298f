import { isWatched, type LineSignal, matchAny } from "../../knowledge/index.ts";
import { type Block, type Found, type Mention, type Owner, stanceAt } from "../../read/index.ts";
import type { Facts, MatchContext } from "../facts/facts.ts";
import type { Confidence, Hit } from "../types.ts";

export interface FoundLine {
  found: Found;
  block: Block;
  /** Which of the texts it stands in. */
  order: number;
}

export function findLineHits(signal: LineSignal, context: MatchContext): Hit[] {
  // A regular expression has no words to look up, so `with` picks its candidate lines.
  const isSlow = signal.with !== undefined && signal.line.some(({ literal }) => literal === "");
  const candidates = isSlow
    ? matchWithin(findLines(signal.with ?? [], context.facts), signal)
    : findLines(signal.line, context.facts);
  if (candidates.length === 0) return [];
  const isCleared = createClearedCheck(signal, context.facts);
  const kept = candidates.filter((candidate) => passesOptions(signal, candidate) && !isCleared(candidate));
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
  return facts.readings.flatMap((reading, order) =>
    reading.index.find(patterns).flatMap((found) => {
      const block = facts.blockOf(found.line);
      return block ? { found, block, order } : [];
    }),
  );
}

function matchWithin(candidates: readonly FoundLine[], signal: LineSignal): FoundLine[] {
  return candidates.flatMap((candidate) => {
    const match = matchAny(signal.line, candidate.found.text);
    return match ? [{ ...candidate, found: { ...candidate.found, ...match } }] : [];
  });
}

function passesOptions(signal: LineSignal, { found, block }: FoundLine): boolean {
  const source = block.kind === "command" ? "shell" : block.source;
  if (signal.from && !(source && signal.from.includes(source))) return false;
  if (source && signal.not_from?.includes(source)) return false;
  // A message in a command is something that the poster searched for, not something that they saw.
  if (block.kind === "command" && !signal.commands) return false;
  if (signal.container && block.container && !signal.container.includes(block.container)) return false;
  const texts = [found.text, ...(found.line.restOf ?? found.line).unwrapped];
  if (signal.with && !texts.some((text) => matchAny(signal.with ?? [], text))) return false;
  return !matchAny(signal.except ?? [], found.text);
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
  const { role, pod, container, namespace, hinted } = nearestMention(block.mentions, found.start) ?? block;
  const ceiling = signal.of ? ownerConfidence(signal.of, { role, hinted }, context) : "confirmed";
  if (!ceiling) return null;
  const isWatchedOwner =
    signal.of === undefined || ((!hinted || block.kind === "output") && isWatched(role, context.knowledge));
  return {
    ...found,
    role,
    pod,
    container,
    namespace,
    hinted,
    ceiling: stance === "guessed" ? "possible" : ceiling,
    isOurs: isWatchedOwner && stance === "stated",
    prose: block.kind === "prose" ? "quoted" : undefined,
  };
}

/** How sure it is that output belongs to one of the roles, or null when it is someone else's. */
function ownerConfidence(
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

/** The last thing named before the words, or else the first after them. */
export function nearestMention(mentions: readonly Mention[], start: number): Mention | undefined {
  return mentions.findLast((mention) => mention.start <= start) ?? mentions[0];
}
