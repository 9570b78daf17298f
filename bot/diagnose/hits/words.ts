import {
  classify,
  isWatched,
  type Knowledge,
  matchAny,
  matchPattern,
  type Pattern,
  type SaysSignal,
  type Signal,
} from "../../knowledge/index.ts";
import {
  type Clause,
  hasWords,
  isCalledFine,
  type Mention,
  nearestMention,
  sentencesOf,
  stanceAt,
} from "../../read/index.ts";
import type { Facts } from "../facts/facts.ts";
import { ownershipOf } from "../facts/owners.ts";
import type { Hit } from "./hit.ts";
import { passesText } from "./lines.ts";

// Signals on the poster's own words. All work on the clauses and the statement that `read` has made.

type StatementSignal = Extract<Signal, { statement: unknown }>;
type ReportsSignal = Extract<Signal, { reports: unknown }>;
type ClassifiedSignal = Extract<Signal, { classified: unknown }>;

/** Words in one clause, with `start` and `end` counted in its line. */
interface Phrase {
  clause: Clause;
  start: number;
  end: number;
}

/** The clause of each post whose words say this. */
export function findStatements(signal: StatementSignal, facts: Facts, knowledge: Knowledge): Hit[] {
  return facts.readings.flatMap(({ statement: { says, isUnmistakable, clause } }) => {
    const fits = signal.statement.some((wanted) => wanted === says) && (isUnmistakable || !signal.unmistakable);
    if (!fits || !clause || !facts.lines.has(clause.sentence.line)) return [];
    const subject = clause.mentions.find(({ role }) => isWatched(role, knowledge));
    return toHit(wholeOf(clause), subject, facts);
  });
}

/** Words that the poster states, each about whatever its clause names. */
export function findSaid(signal: SaysSignal, facts: Facts, knowledge: Knowledge): Hit[] {
  return findPhrases(signal.says, signal, facts, knowledge).flatMap((phrase) => {
    const { clause, start } = phrase;
    const subject = nearestMention(clause.mentions, start);
    if (signal.of && !signal.of.includes(subject?.role ?? "")) return [];
    if (signal.in_title && clause.sentence.line.number !== 1) return [];
    if (signal.opens && start > clause.start) return [];
    return stanceOf(phrase, knowledge) !== "stated" || isCleared(signal, phrase, facts)
      ? []
      : toHit(phrase, subject, facts);
  });
}

/** What the poster reports having seen. It is about the last thing that they named, so "it exits" has an owner. */
export function findReported(signal: ReportsSignal, facts: Facts, knowledge: Knowledge): Hit[] {
  return findPhrases(signal.reports, signal, facts, knowledge).flatMap((phrase): Hit | [] => {
    const { line, mentions, topic } = phrase.clause.sentence;
    const named = nearestMention(mentions, phrase.start);
    const subject = named ?? topic;
    if (signal.of && !ownershipOf({ role: subject?.role, isRoleGuessed: true }, signal.of, facts, knowledge)) return [];
    if (signal.of && named && isCalledFine(line.text, named.start, knowledge)) return [];
    const stance = stanceOf(phrase, knowledge);
    if (stance === "denied") return [];
    return { ...toHit(phrase, subject, facts), form: "reported", trust: stance === "guessed" ? "guess" : "likely" };
  });
}

/** Judges each post's prose as a whole. The hit is its first clause, or the first that names one of the roles. */
export function findClassified(signal: ClassifiedSignal, facts: Facts, knowledge: Knowledge): Hit[] {
  const isMeant = ({ role }: Mention): boolean => signal.of?.includes(role ?? "") === true;
  return facts.readings.flatMap(({ origin, clauses }) => {
    const clause = clauses.find(({ mentions }) => !signal.of || mentions.some(isMeant));
    if (origin !== "post" || !clause || !facts.lines.has(clause.sentence.line)) return [];
    const probability = classify(sentencesOf(clauses).join("\n"), knowledge, signal.classified)[signal.as] ?? -1;
    const fits = probability >= signal.at_least && probability <= signal.at_most;
    return fits ? toHit(wholeOf(clause), clause.mentions.find(isMeant), facts) : [];
  });
}

function findPhrases(
  patterns: Pattern[],
  options: Pick<SaysSignal, "with" | "except">,
  facts: Facts,
  knowledge: Knowledge,
): Phrase[] {
  return facts.readings.flatMap(({ index, clauses }) => {
    const lines = new Set(index.find(patterns).map(({ line }) => line));
    const candidates = clauses.filter(
      ({ sentence: { line, text } }) => lines.has(line) && facts.lines.has(line) && passesText(options, [text]),
    );
    return candidates.flatMap((clause) =>
      patterns.flatMap((pattern) => matchInClause(pattern, clause, knowledge) ?? []),
    );
  });
}

/** A `*` may not skip a "not": "disk * full" is not in "the disk is not full". */
function matchInClause(pattern: Pattern, clause: Clause, knowledge: Knowledge): Phrase | null {
  const match = matchPattern(pattern, clause.text);
  if (!match) return null;
  const isNegated = hasWords("negation", clause.text.slice(match.start, match.end), knowledge);
  if (isNegated && !hasWords("negation", pattern.source, knowledge)) return null;
  return { clause, start: clause.start + match.start, end: clause.start + match.end };
}

/** To ask whether something is so is to guess at it. */
function stanceOf({ clause, start }: Phrase, knowledge: Knowledge): ReturnType<typeof stanceAt> {
  const stance = stanceAt(clause.sentence.line.text, start, knowledge);
  return stance === "stated" && hasWords("asks-whether", clause.text, knowledge) ? "guessed" : stance;
}

function isCleared({ cleared_by }: SaysSignal, { clause, end }: Phrase, { readings }: Facts): boolean {
  if (!cleared_by) return false;
  const clauses = readings.find((reading) => reading.clauses.includes(clause))?.clauses ?? [];
  const later = clauses.slice(clauses.indexOf(clause) + 1).map(({ text }) => text);
  return [clause.text.slice(end - clause.start), ...later].some((text) => matchAny(cleared_by, text));
}

function wholeOf(clause: Clause): Phrase {
  return { clause, start: clause.start, end: clause.start + clause.text.length };
}

/** Words prove at most `likely`, and are never the program's own output. */
function toHit({ clause, start, end }: Phrase, subject: Mention | undefined, facts: Facts): Hit {
  const { line } = clause.sentence;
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
