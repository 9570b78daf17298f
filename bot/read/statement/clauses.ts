import type { Knowledge } from "../../knowledge/index.ts";
import type { Clause, Sentence } from "../types.ts";
import { findWords, hasWords } from "./words.ts";

/** People make their point early, and this bounds the work on a very long post. */
const MAX_CLAUSES = 200;
const MAX_CLAUSE_LENGTH = 300;

/** Punctuation ends a clause, and in casual Chinese so does a space. */
const PIECE = /(?:(?![,;!?。~…]|[.:](?: |$)| [-—]+ |(?<=\p{sc=Han}) (?=\p{sc=Han})).)+/gu;

export function listClauses(sentences: readonly Sentence[], knowledge: Knowledge): Clause[] {
  const clauses: Clause[] = [];
  for (const sentence of sentences) {
    for (const piece of sentence.text.matchAll(PIECE)) {
      for (const [from, to] of splitAtConjunctions(piece[0].slice(0, MAX_CLAUSE_LENGTH), knowledge)) {
        const clause = toClause(sentence, piece.index + from, piece.index + to, knowledge);
        if (/[\p{L}\p{N}\p{Emoji_Presentation}]/u.test(clause.text)) clauses.push(clause);
      }
      if (clauses.length >= MAX_CLAUSES) return clauses;
    }
  }
  return clauses;
}

function splitAtConjunctions(text: string, knowledge: Knowledge): [from: number, to: number][] {
  const spans: [number, number][] = [];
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
