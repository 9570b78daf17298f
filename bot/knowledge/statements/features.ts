import { escapeRegExp } from "../format/pattern.ts";
import type { Subject } from "../format/subject.ts";

/** What gives words a meaning for one set: the programs' names, and that set's groups of synonyms. */
export type Vocabulary = { subject: Subject; synonyms: Readonly<Record<string, readonly string[]>> };

/** A vocabulary, ready for use. */
export type Lookups = {
  ours: string[];
  /** Whether a token, or a part of it after a hyphen, starts with one of `ours`. */
  isOurs: RegExp;
  others: ReadonlySet<string>;
  /** From the hash of a word or phrase to the hash of its group of synonyms. */
  groups: ReadonlyMap<number, number>;
};

/** An idea is a group of synonyms joined to the program that the clause is about. */
type Clause = { tokens: number[]; about: number; groups: number[]; ideas: number[] };
type Phrase = { group?: number; length: number };

/** People state their point early, and the limit bounds the work for a huge post. */
const MAX_CHARACTERS = 3000;
const MAX_PHRASE_TOKENS = 5;
/** Ideas carry over to unseen wording better than words do, so each counts several times. */
const IDEA_WEIGHT = 3;
const MAX_PAIRED_IDEAS = 12;
// Chinese is often typed with spaces in place of punctuation.
const SENTENCE_END = /(?<=[!?。\n]|\. )|(?<=\p{sc=Han}) (?=\p{sc=Han})/u;
const CLAUSE_END = /[,;]|: | (?=(?:but|while|though|although|because) )|(?=但|可是|不过)/;
const QUESTION_END = /(?:\?|[吗么呢]。?)$/;
const TOKEN = /[a-z][a-z0-9]*(?:['-][a-z0-9]+)*|\d+|\p{sc=Han}/gu;
const ENDING = /(?<=[a-z]{3})(?:ing|ed|es|e|s)$/;

// Names are replaced by what they stand for, so that an example about MySQL teaches the same about Kafka.
const WATCHED = hash("<watched>");
const OTHER_PROGRAM = hash("<other>");
const BREAK = hash("<break>");
const QUESTION = hash("<question>");
const NEGATION = hash("<not>");
const STATEMENT = hash("<statement>");

export function vocabularyOf(
  { subject, synonyms }: { subject: Subject; synonyms: ReadonlyMap<string, Vocabulary["synonyms"]> },
  set: string,
): Vocabulary {
  return { subject, synonyms: synonyms.get(set) ?? {} };
}

/**
 * A text as a set of hashes. Words and their pairs are joined to the program that the clause is about, which tells
 * "Redis is fine, MySQL is down" from the reverse. Ideas are paired too, so that "if" or "solved" can change what
 * "crashes" means.
 */
export function listFeatures(text: string, lookups: Lookups): Set<number> {
  const features = new Set<number>();
  const addIdea = (feature: number): void => {
    for (let copy = 0; copy < IDEA_WEIGHT; copy++) features.add(combine(feature, copy));
  };
  for (const { mood, clauses } of readSentences(text, lookups)) {
    for (const { tokens, about } of clauses) {
      for (const [at, token] of [...tokens, BREAK].entries()) {
        for (const feature of [token, combine(tokens[at - 1] ?? BREAK, token)])
          features.add(feature).add(combine(about, feature)).add(combine(mood, feature));
      }
    }
    const ideas = [...new Set(clauses.flatMap((clause) => clause.ideas))].slice(0, MAX_PAIRED_IDEAS);
    for (const idea of ideas) {
      addIdea(idea);
      addIdea(combine(mood, idea));
      for (const other of ideas) if (other < idea) features.add(combine(combine(other, idea), mood));
    }
    for (const { groups } of clauses) for (const group of groups) addIdea(group);
  }
  return features;
}

function readSentences(text: string, lookups: Lookups): { mood: number; clauses: Clause[] }[] {
  const plain = text.slice(0, MAX_CHARACTERS).normalize("NFKC").toLowerCase().replaceAll("’", "'");
  const sentences = plain.split(SENTENCE_END).flatMap((sentence) => sentence.trim() || []);
  let about = 0;
  return sentences.map((sentence) => ({
    mood: QUESTION_END.test(sentence) ? QUESTION : STATEMENT,
    clauses: sentence.split(CLAUSE_END).map((clause) => {
      const tokens = tokenize(clause, lookups);
      about = tokens.find((token) => token === WATCHED || token === OTHER_PROGRAM) ?? about;
      const groups = findGroups(tokens, lookups);
      return { tokens, about, groups, ideas: groups.map((group) => combine(about, group)) };
    }),
  }));
}

export function toLookups({ subject, synonyms }: Vocabulary): Lookups {
  const wordsOf = (watched: boolean): string[] =>
    Object.values(subject.roles).flatMap((role) => (role.watched === watched ? role.words : []));
  const ours = wordsOf(true);
  const starts = ours.filter((word) => !word.includes("-")).map(escapeRegExp);
  const isOurs = new RegExp(`(?:^|-)(?:${starts.join("|") || "(?!)"})`);
  const lookups = { ours, isOurs, others: new Set(wordsOf(false)), groups: new Map<number, number>() };
  for (const [group, phrases] of Object.entries(synonyms)) {
    for (const phrase of phrases) lookups.groups.set(tokenize(phrase, lookups).reduce(combine, 0), hash(`<${group}>`));
  }
  return lookups;
}

function tokenize(sentence: string, { ours, isOurs, others }: Lookups): number[] {
  // Han text is split into characters, which would tear a Chinese name apart.
  const named = ours.reduce((text, word) => (word < "\u0080" ? text : text.replaceAll(word, ` ${ours[0]} `)), sentence);
  return (named.replace(/n't\b|(?<=can)not\b/g, " not").match(TOKEN) ?? []).map((token) => {
    if (others.has(token)) return OTHER_PROGRAM;
    if (isOurs.test(token)) return WATCHED;
    return hash(token < "a" ? "0" : token.replace(ENDING, ""));
  });
}

/** The groups of a clause's synonyms. A negation joins the next one, so that "not running" is a group of its own. */
function findGroups(tokens: readonly number[], lookups: Lookups): number[] {
  const groups: number[] = [];
  let negation = -1;
  for (let start = 0; start < tokens.length; ) {
    const { group, length } = findLongestPhrase(tokens, start, lookups);
    start += length;
    if (group === undefined) continue;
    if (negation >= 0 && negation === groups.length - 1) {
      groups[negation] = combine(NEGATION, group);
      negation = -1;
    } else {
      negation = group === NEGATION ? groups.length : -1;
      groups.push(group);
    }
  }
  return groups;
}

function findLongestPhrase(tokens: readonly number[], start: number, { groups }: Lookups): Phrase {
  let found: Phrase = { length: 1 };
  let phrase = 0;
  for (const [at, token] of tokens.slice(start, start + MAX_PHRASE_TOKENS).entries()) {
    phrase = combine(phrase, token);
    if (groups.has(phrase)) found = { group: groups.get(phrase), length: at + 1 };
  }
  return found;
}

/** FNV-1a, cut to 30 bits so that the result stays a small integer. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return value >>> 2;
}

function combine(first: number, second: number): number {
  return Math.imul(Math.imul(first ^ (first >>> 15), 0x85ebca6b) + second, 0xc2b2ae35) >>> 2;
}
