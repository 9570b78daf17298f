import {
  classify,
  isWatched,
  type Knowledge,
  type Match,
  matchAny,
  matchPattern,
  type Pattern,
  type SaysSignal,
  type Signal,
} from "../../knowledge/index.ts";
import {
  clauseAround,
  type Found,
  isAsked,
  isCalledFine,
  type Mention,
  nearestMention,
  oncePer,
  type Reading,
  type Sentence,
  stanceAt,
  statedPart,
} from "../../read/index.ts";
import type { Facts } from "../facts/facts.ts";
import { ownershipOf } from "../facts/owners.ts";
import type { Hit } from "./hit.ts";
import { passesText } from "./lines.ts";

type StatementSignal = Extract<Signal, { statement: unknown }>;
type ReportsSignal = Extract<Signal, { reports: unknown }>;
type ClassifiedSignal = Extract<Signal, { classified: unknown }>;

/** Words that match in one sentence, with `start` and `end` counted in its line. */
interface Phrase {
  sentence: Sentence;
  reading: Reading;
  start: number;
  end: number;
}

const MAX_PHRASES = 50;
const MAX_SENTENCES = 60;
const MAX_CLAUSES = 6;
const NEGATION = /\b(?:no|not|never)\b|n't\b|[不没未无]/gi;

/** The clause of each post whose words say this. */
export function findStatements(signal: StatementSignal, facts: Facts, knowledge: Knowledge): Hit[] {
  return facts.readings.flatMap((reading) => {
    const { says, isUnmistakable, clause } = reading.statement;
    const fits = signal.statement.some((wanted) => wanted === says) && (isUnmistakable || !signal.unmistakable);
    if (!fits || !clause || !facts.lines.has(clause.sentence.line)) return [];
    const { sentence, start, text, mentions } = clause;
    const subject = mentions.find(({ role }) => isWatched(role, knowledge));
    return toHit({ sentence, reading, start, end: start + text.length }, subject, facts);
  });
}

/** Words that the poster states, each about whatever its clause names. */
export function findSaid(signal: SaysSignal, facts: Facts): Hit[] {
  return findPhrases(signal.says, signal, facts).flatMap((phrase) => {
    const { sentence, start } = phrase;
    const { text } = sentence.line;
    const [from, to] = clauseAround(text, start, start + 1);
    const inClause = sentence.mentions.filter((mention) => mention.start >= from && mention.start < to);
    const subject = nearestMention(inClause, start);
    if (signal.of && !signal.of.includes(subject?.role ?? "")) return [];
    if (stanceAt(text, start) !== "stated" || isAsked(text, start)) return [];
    if (signal.in_title && sentence.line.number !== 1) return [];
    if (signal.opens && /[\p{L}\d]/u.test(text.slice(from, start))) return [];
    return isCleared(signal, phrase) ? [] : toHit(phrase, subject, facts);
  });
}

/** What the poster reports having seen. It is about the last thing that they named, so "it exits" has an owner. */
export function findReported(signal: ReportsSignal, facts: Facts, knowledge: Knowledge): Hit[] {
  return findPhrases(signal.reports, signal, facts).flatMap((phrase): Hit | [] => {
    const { sentence, start } = phrase;
    const subject = nearestMention(sentence.mentions, start) ?? sentence.topic;
    if (signal.of && !ownershipOf({ role: subject?.role, isRoleGuessed: true }, signal.of, facts, knowledge)) return [];
    if (signal.of && subject && sentence.mentions.includes(subject) && isCalledFine(sentence.line.text, subject.start))
      return [];
    const stance = stanceAt(sentence.line.text, start);
    if (stance === "denied") return [];
    const isGuess = stance === "guessed" || isAsked(sentence.line.text, start);
    return { ...toHit(phrase, subject, facts), form: "reported", trust: isGuess ? "guess" : "likely" };
  });
}

/** Judges each post's prose as a whole. The hit is its first sentence, or the first about one of the roles. */
export function findClassified(signal: ClassifiedSignal, facts: Facts, knowledge: Knowledge): Hit[] {
  let best: { hit: Hit; probability: number } | undefined;
  for (const reading of facts.readings) {
    const hit = reading.origin === "post" ? findFirstSentence(reading, signal.of, facts) : null;
    if (!hit || !facts.lines.has(hit.line)) continue;
    const probability = Math.max(
      ...classifyProse(reading, signal.classified, knowledge).map((scores) => scores[signal.as] ?? -1),
    );
    if (probability > (best?.probability ?? -1)) best = { hit, probability };
  }
  return best && best.probability >= signal.at_least && best.probability <= signal.at_most ? [best.hit] : [];
}

function findFirstSentence(reading: Reading, roles: readonly string[] | undefined, facts: Facts): Hit | null {
  for (const sentence of reading.sentences) {
    const { line, start, text, mentions } = sentence;
    const subject = mentions.find(
      (named) => roles?.includes(named.role ?? "") && !isCalledFine(line.text, named.start),
    );
    if (subject || !roles) return toHit({ sentence, reading, start, end: start + text.length }, subject, facts);
  }
  return null;
}

// A case is diagnosed again after each of its posts, and several signals ask about one set.
const classifications = oncePer((_: Reading) => new Map<string, Record<string, number>[]>());

/** A report often ends in a guess or a question, which would drown it, so its statements are also judged alone. */
function classifyProse(reading: Reading, set: string, knowledge: Knowledge): Record<string, number>[] {
  const known = classifications(reading);
  if (!known.has(set)) {
    const sentences = reading.sentences.slice(0, MAX_SENTENCES).map(({ text }) => text);
    const texts = new Set([sentences, sentences.map(statedPart)].map((parts) => parts.join("\n")));
    const results = [...texts].filter((text) => text.trim()).map((text) => classify(text, knowledge, set));
    const [first, second] = reading.sentences;
    const title = first?.line.number === 1 && second ? classify(first.text, knowledge, set) : undefined;
    const [whole] = results;
    // A title says the point in few words, which a long body would drown.
    if (title && whole)
      results.push(
        Object.fromEntries(Object.entries(whole).map(([label, score]) => [label, (score + (title[label] ?? 0)) / 2])),
      );
    known.set(set, results);
  }
  return known.get(set) ?? [];
}

function findPhrases(patterns: Pattern[], options: Pick<SaysSignal, "with" | "except">, facts: Facts): Phrase[] {
  const phrases: Phrase[] = [];
  for (const reading of facts.readings) {
    const lines = new Set(reading.index.find(patterns).map(({ line }) => line));
    for (const sentence of lines.size > 0 ? reading.sentences : []) {
      if (phrases.length >= MAX_PHRASES) return phrases;
      if (!lines.has(sentence.line) || !facts.lines.has(sentence.line) || !passesText(options, [sentence.text]))
        continue;
      for (const pattern of patterns) {
        const match = matchInOneClause(pattern, sentence.text);
        if (match)
          phrases.push({ sentence, reading, start: sentence.start + match.start, end: sentence.start + match.end });
      }
    }
  }
  return phrases;
}

/** A `*` may not reach into another clause, nor over a "not": "disk * full" is not in "the disk is not full". */
function matchInOneClause(pattern: Pattern, text: string): Match | null {
  const negations = (words: string): number => words.match(NEGATION)?.length ?? 0;
  for (let from = 0, tries = 0; tries < MAX_CLAUSES; tries += 1) {
    const match = matchPattern(pattern, text.slice(from));
    if (!match) return null;
    const [start, end] = [from + match.start, from + match.end];
    const [, to] = clauseAround(text, start, start + 1);
    if (end <= to + 1 && negations(text.slice(start, end)) <= negations(pattern.source))
      return { ...match, start, end };
    if (pattern.source.startsWith("^")) return null;
    from = to + 1;
  }
  return null;
}

function isCleared({ cleared_by }: SaysSignal, { sentence, reading, end }: Phrase): boolean {
  if (!cleared_by) return false;
  const { line } = sentence;
  const isLaterProse = (found: Found): boolean =>
    found.line.number > line.number && reading.blockOf.get(found.line)?.kind === "prose";
  return matchAny(cleared_by, line.text.slice(end)) !== null || reading.index.find(cleared_by).some(isLaterProse);
}

/** Words prove at most `likely`, and are never the program's own output. */
function toHit({ sentence: { line }, start, end }: Phrase, subject: Mention | undefined, facts: Facts): Hit {
  const { role, pod } = subject ?? {};
  const { age = "current" } = facts.lines.get(line) ?? {};
  return {
    line,
    text: line.text,
    start,
    end,
    values: {},
    form: "said",
    role,
    pod,
    isOurs: false,
    trust: "likely",
    age,
  };
}
