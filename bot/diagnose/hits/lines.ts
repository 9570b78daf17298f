import { isWatched, type Knowledge, type LineSignal, matchAny } from "../../knowledge/index.ts";
import {
  type Block,
  type Found,
  findSchedulerClauses,
  type Mention,
  nearestMention,
  sentenceAround,
  stanceAt,
} from "../../read/index.ts";
import { weakest } from "../confidence.ts";
import type { Facts } from "../facts/facts.ts";
import { areSeparate } from "../facts/installations.ts";
import type { JudgedLine } from "../facts/lines.ts";
import { ownershipOf } from "../facts/owners.ts";
import type { Hit } from "./hit.ts";

/** A line that has a signal's text, before the signal's other options are applied. */
interface Candidate extends JudgedLine {
  found: Found;
}

const MAX_CLAUSES = 20;
const MAX_OWNERS = 30;

export function findLineHits(signal: LineSignal, facts: Facts, knowledge: Knowledge): Hit[] {
  const candidates = findCandidates(signal, facts);
  if (candidates.length === 0) return [];
  const isCleared = createClearedCheck(signal, facts);
  const hits = candidates.flatMap((candidate) => {
    const counts = candidate.age !== "expired" && passesOptions(signal, candidate) && !isCleared(candidate);
    return (counts && toHit(signal, candidate, facts, knowledge)) || [];
  });
  if (!signal.distinct && !signal.times && !signal.pods) return hits;
  // Two installations have two masters between them, so lines are counted within one.
  const named = hits.map(({ pod = "", namespace }) => ({ name: pod, namespace }));
  const owners = new Map(named.map((owner) => [`${owner.namespace} ${owner.name}`, owner]));
  for (const owner of [...owners.values()].slice(0, MAX_OWNERS)) {
    const own = hits.filter(({ pod = "", namespace }) => !areSeparate(owner, { name: pod, namespace }, knowledge));
    if (areEnough(own, signal, facts)) return own;
  }
  return [];
}

function areEnough(hits: readonly Hit[], { distinct, times = 1, pods = 1 }: LineSignal, facts: Facts): boolean {
  const named = new Set(hits.flatMap(({ pod }) => pod ?? []));
  // Output that names no pod may be from one that other output names.
  const unnamed = new Set(hits.flatMap(({ pod, line }) => (pod ? [] : [facts.lines.get(line)?.block])));
  const differ = !distinct || new Set(hits.map((hit) => hit.values[distinct])).size > 1;
  return differ && hits.length >= times && Math.max(named.size, unnamed.size) >= pods;
}

/** Whether one of the texts has a `with` pattern, if there are any, and none has an `except` pattern. */
export function passesText(signal: Pick<LineSignal, "with" | "except">, texts: readonly string[]): boolean {
  const { with: also, except = [] } = signal;
  return (!also || texts.some((text) => matchAny(also, text))) && !texts.some((text) => matchAny(except, text));
}

function findCandidates(signal: LineSignal, facts: Facts): Candidate[] {
  // A regular expression has no words to look up, so `with` picks the lines to run it on.
  const isPickedByWith = signal.with !== undefined && signal.line.some(({ literal }) => literal === "");
  const candidates = isPickedByWith
    ? findLines(signal.with ?? [], facts).flatMap((candidate) => matchWithin(signal, candidate) ?? [])
    : findLines(signal.line, facts);
  return signal.clause ? candidates.flatMap((candidate) => matchClause(signal, candidate) ?? []) : candidates;
}

function findLines(patterns: LineSignal["line"], facts: Facts): Candidate[] {
  const candidates: Candidate[] = [];
  for (const { index } of facts.readings) {
    for (const found of index.find(patterns)) {
      const judged = facts.lines.get(found.line);
      if (judged) candidates.push({ ...judged, found });
    }
  }
  return candidates;
}

function matchWithin(signal: LineSignal, candidate: Candidate): Candidate | null {
  const match = matchAny(signal.line, candidate.found.text);
  return match && { ...candidate, found: { ...candidate.found, ...match } };
}

/** The scheduler's message has one clause for each reason. The signal must match one, and allow all the `others`. */
function matchClause(signal: LineSignal, candidate: Candidate): Candidate | null {
  const { line } = candidate.found;
  // The rest of a wrapped message may hold more reasons.
  const unwrapped = line.unwrapped.find((form) => form.startsWith(line.text));
  const text = candidate.found.text === line.text ? (unwrapped ?? line.text) : candidate.found.text;
  const clauses = findSchedulerClauses(text).map(([from, to]) => ({ from, text: text.slice(from, to) }));
  const matchIn = (clause: string): ReturnType<typeof matchAny> =>
    passesText(signal, [clause]) ? matchAny(signal.line, clause) : null;
  const others = signal.clause?.others;
  if (others && !clauses.every((clause) => matchIn(clause.text) || matchAny(others, clause.text))) return null;
  for (const clause of clauses.slice(0, MAX_CLAUSES)) {
    const match = matchIn(clause.text);
    if (!match) continue;
    const [start, end] = [clause.from + match.start, clause.from + match.end];
    return { ...candidate, found: { line, text, start, end, values: match.values } };
  }
  return null;
}

function passesOptions(signal: LineSignal, { found, block }: Candidate): boolean {
  const source = block.kind === "command" ? "shell" : block.source;
  if (signal.from && !(source && signal.from.includes(source))) return false;
  if (source && signal.not_from?.includes(source)) return false;
  // A message in a command is something that the poster searched for, not something that they saw.
  if (block.kind === "command" && !signal.commands) return false;
  if (signal.container && block.container && !signal.container.includes(block.container)) return false;
  if (block.kind === "prose" && signal.with && !matchAny(signal.with, passageAround(found))) return false;
  if (signal.after && !matchAny(signal.after, block.command?.text ?? "")) return false;
  // A `clause` signal has applied `with` and `except` to its clause already.
  if (signal.clause) return true;
  return passesText(signal, [found.text, ...(found.line.restOf ?? found.line).unwrapped]);
}

/**
 * A paragraph of prose is one line, and its other sentences may be about anything. A "." does not end the passage,
 * because programs' messages contain those.
 */
function passageAround({ text, start, end }: Found): string {
  const from = Math.max(text.lastIndexOf("。", start), text.lastIndexOf("? ", start)) + 1;
  const length = text.slice(end).search(/。|\? |$/);
  return text.slice(from, end + length);
}

/** A line is cleared when the same pod, or else the same role, later prints one of the `cleared_by` patterns. */
function createClearedCheck({ cleared_by }: LineSignal, facts: Facts): (candidate: Candidate) => boolean {
  if (!cleared_by) return () => false;
  const lastByOwner = new Map<string | undefined, Candidate>();
  for (const clearing of findLines(cleared_by, facts)) {
    const { kind, pod, role } = clearing.block;
    if (kind === "output" && clearing.age !== "expired")
      for (const owner of [pod, role, undefined]) lastByOwner.set(owner, clearing);
  }
  return ({ block, order, found }) => {
    const last = lastByOwner.get(block.pod ?? (block.isRoleGuessed ? undefined : block.role));
    return last !== undefined && (last.order - order || last.found.line.number - found.line.number) > 0;
  };
}

function toHit(signal: LineSignal, candidate: Candidate, facts: Facts, knowledge: Knowledge): Hit | null {
  const { found, block, age } = candidate;
  const isProse = block.kind === "prose";
  const stance = isProse ? stanceAt(found.text, found.start, knowledge) : "stated";
  // One line of prose can speak of several pods.
  const owner = findSubject(block, found) ?? candidate.owner;
  const ownership = signal.of ? ownershipOf(owner, signal.of, facts, knowledge) : "confirmed";
  if (stance === "denied" || !ownership) return null;

  const trust = stance === "guessed" ? "guess" : weakest(candidate.trust, ownership);
  const { role, pod, namespace, isRoleGuessed } = owner;
  // A signal without `of` is for a message that only the watched program prints.
  const isWatchedOwner = !signal.of || (isWatched(role, knowledge) && (!isRoleGuessed || block.kind === "output"));
  const isOurs = isWatchedOwner && (trust === "confirmed" || trust === "likely");
  return { ...found, form: isProse ? "quoted" : "pasted", role, pod, namespace, isOurs, trust, age };
}

/** The pod or role that a sentence with the match speaks of. One that only a later sentence names does not count. */
function findSubject({ mentions }: Block, { text, start, end }: Found): Mention | undefined {
  const mention = nearestMention(mentions, start);
  return mention && mention.start > sentenceAround(text, start, end)[1] ? undefined : mention;
}
