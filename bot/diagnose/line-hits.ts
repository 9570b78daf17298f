import { isWatched, type Knowledge, type LineSignal, matchAny } from "../knowledge/index.ts";
import { type Block, type Found, type Mention, type Owner, type Reading, stanceAt } from "../read/index.ts";
import type { Facts, Presumption } from "./facts.ts";
import type { Confidence, Hit } from "./types.ts";

export interface Surroundings {
  facts: Facts;
  presumption: Presumption;
  knowledge: Knowledge;
}

export interface Place {
  found: Found;
  block: Block;
  /** Which of the texts it stands in. */
  order: number;
}

export function findLineHits(signal: LineSignal, around: Surroundings): Hit[] {
  // A regular expression has no words to look up, so `with` picks its candidate lines.
  const isSlow = signal.with !== undefined && signal.line.some(({ literal }) => literal === "");
  const places = isSlow
    ? refine(findPlaces(signal.with ?? [], around.facts), signal)
    : findPlaces(signal.line, around.facts);
  if (places.length === 0) return [];
  const isCleared = clearing(signal, around.facts);
  const kept = places.filter((place) => passesOptions(signal, place) && !isCleared(place));
  const hits: Hit[] = [];
  const outputs = new Set<string | Block>();
  for (const place of kept) {
    const hit = toHit(signal, place, around);
    if (!hit) continue;
    hits.push(hit);
    outputs.add(hit.pod ?? place.block);
  }
  const { distinct } = signal;
  if (distinct && new Set(hits.map((hit) => hit.values[distinct])).size < 2) return [];
  return hits.length >= (signal.times ?? 1) && outputs.size >= (signal.pods ?? 1) ? hits : [];
}

export function findPlaces(patterns: LineSignal["line"], facts: Facts): Place[] {
  const places: Place[] = [];
  for (let order = 0; order < facts.readings.length; order += 1) {
    for (const found of (facts.readings[order] as Reading).index.find(patterns)) {
      const block = facts.blockOf(found.line);
      if (block) places.push({ found, block, order });
    }
  }
  return places;
}

function refine(places: readonly Place[], signal: LineSignal): Place[] {
  return places.flatMap((place) => {
    const match = matchAny(signal.line, place.found.text);
    return match ? [{ ...place, found: { ...place.found, ...match } }] : [];
  });
}

function passesOptions(signal: LineSignal, { found, block }: Place): boolean {
  const source = block.kind === "command" ? "shell" : block.source;
  if (signal.from && !(source && signal.from.includes(source))) return false;
  if (source && signal.not_from?.includes(source)) return false;
  // A message in a command is something that the poster searched for, not something that they saw.
  if (block.kind === "command" && !signal.commands) return false;
  if (signal.container && block.container && !signal.container.includes(block.container)) return false;
  if (
    signal.with &&
    ![found.text, ...(found.line.restOf ?? found.line).unwrapped].some((text) => matchAny(signal.with ?? [], text))
  )
    return false;
  return !matchAny(signal.except ?? [], found.text);
}

function clearing(signal: LineSignal, facts: Facts): (place: Place) => boolean {
  if (!signal.cleared_by) return () => false;
  const lastByOwner = new Map<string | undefined, Place>();
  for (const place of findPlaces(signal.cleared_by, facts)) {
    if (place.block.kind !== "output") continue;
    for (const owner of [place.block.pod, place.block.role, undefined]) lastByOwner.set(owner, place);
  }
  return (place) => {
    const { pod, role, hinted } = place.block;
    const last = lastByOwner.get(pod ?? (hinted ? undefined : role));
    return last !== undefined && (last.order - place.order || last.found.line.number - place.found.line.number) > 0;
  };
}

function toHit(signal: LineSignal, { found, block }: Place, around: Surroundings): Hit | null {
  const stance = block.kind === "prose" ? stanceAt(found.text, found.start) : "stated";
  if (stance === "denied") return null;
  const { role, pod, container, namespace, hinted } = nearest(block.mentions, found.start) ?? block;
  const tie = signal.of ? tieTo(signal.of, { role, hinted }, around) : "confirmed";
  if (!tie) return null;
  const isOurs = signal.of === undefined || ((!hinted || block.kind === "output") && isWatched(role, around.knowledge));
  const { line, text, start, end, values } = found;
  return {
    line,
    text,
    start,
    end,
    values,
    role,
    pod,
    container,
    namespace,
    hinted,
    ceiling: stance === "guessed" ? "possible" : tie,
    anchors: isOurs && stance === "stated",
    prose: block.kind === "prose" ? "quoted" : undefined,
  };
}

/** How firmly output belongs to one of the roles, or null when it is someone else's. */
function tieTo(
  roles: readonly string[],
  { role, hinted }: Owner,
  { presumption, knowledge }: Surroundings,
): Confidence | null {
  const isNamed = role !== undefined && roles.includes(role);
  if (isNamed && !hinted) return "confirmed";
  // People say "redis" of any of its pods.
  const isOpen = role === undefined || (hinted === true && isWatched(role, knowledge));
  if (isOpen && roles.some((wanted) => presumption.roles.has(wanted))) return presumption.safe ? "confirmed" : "likely";
  return isNamed ? "likely" : null;
}

/** The last thing named before the words, or else the first after them. */
export function nearest(mentions: readonly Mention[], start: number): Mention | undefined {
  return mentions.findLast((mention) => mention.start <= start) ?? mentions[0];
}
