import type { Knowledge } from "../../knowledge/index.ts";
import type { Clause, Sentence } from "../types.ts";
import { findWords, hasWords } from "./words.ts";

/** People make their point early, and this bounds the work on a very long post. */
const MAX_CLAUSES = 200;
const MAX_CLAUSE_LENGTH = 300;

/** Punctuation ends a clause, and in casual Chinese so does a space. */
const BREAK = /[,;!?。~…]|[.:](?: |$)| [-—]+ |(?<=\p{sc=Han}) (?=\p{sc=Han})/u;
const PIECE = new RegExp(`(?:(?!${BREAK.source}).){1,${MAX_CLAUSE_LENGTH}}`, "gu");

type Span = [from: number, to: number];

export function listClauses(sentences: readonly Sentence[], knowledge: Knowledge): Clause[] {
  const clauses: Clause[] = [];
  for (const sentence of sentences) {
    for (const [from, to] of splitClauses(sentence.text, knowledge)) {
      const clause = toClause(sentence, from, to, knowledge);
      if (/[\p{L}\p{N}\p{Emoji_Presentation}]/u.test(clause.text)) clauses.push(clause);
      if (clauses.length === MAX_CLAUSES) return clauses;
    }
  }
  return clauses;
}

/** The text of each sentence that the clauses stand in. */
export function sentencesOf(clauses: readonly Clause[]): string[] {
  return [...new Set(clauses.map(({ sentence }) => sentence))].map(({ text }) => text);
}

/** From the beginning of the clause that holds `start` to the end of the one that holds `end`. */
export function clauseAround(text: string, start: number, end: number, knowledge: Knowledge): Span {
  const offset = Math.max(0, start - MAX_CLAUSE_LENGTH);
  const spans = [...splitClauses(text.slice(offset, end + MAX_CLAUSE_LENGTH), knowledge)];
  const [from = start - offset] = spans.findLast(([first]) => offset + first <= start) ?? [];
  const [, to = end - offset] = spans.find(([, last]) => offset + last >= end) ?? [];
  return [offset + from, offset + to];
}

function* splitClauses(text: string, knowledge: Knowledge): Generator<Span> {
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    for (const [from, to] of splitAtConjunctions(piece, knowledge)) yield [index + from, index + to];
  }
}

function splitAtConjunctions(text: string, knowledge: Knowledge): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (;;) {
    const conjunction = findWords("conjunction", text.slice(from), knowledge);
    if (!conjunction?.end) return [...spans, [from, text.length]];
    spans.push([from, from + conjunction.start]);
    from += conjunction.end;
  }
}

function toClause(sentence: Sentence, from: number, to: number, knowledge: Knowledge): Clause {
  const written = sentence.text.slice(from, to);
  const text = written.replace(/^[ \-—]+/, "").trimEnd();
  const start = sentence.start + from + written.indexOf(text);
  return {
    sentence,
    start,
    text,
    mentions: sentence.mentions.filter((mention) => mention.start >= start && mention.start < start + text.length),
    isQuestion: sentence.text[to] === "?" || hasWords("question", text, knowledge),
  };
}
