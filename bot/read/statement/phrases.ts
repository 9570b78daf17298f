/**
 * Parses and matches the phrases of knowledge/words/. A regular expression would have to repeat a list wherever a
 * phrase uses it, and those took seconds to compile. Here every use shares one parsed list.
 */

export interface Choice {
  kind: "choice";
  alternatives: Alternative[];
}

interface Alternative {
  parts: Part[];
  /** The characters that a match can start with, by which most alternatives are skipped untried. */
  openings: ReadonlySet<string>;
}

type Part =
  | Choice
  | { kind: "text"; text: string }
  /** Spaces are optional, because Chinese has none. Latin words still match only whole, unless a `*` touches them. */
  | { kind: "word-start"; isWhole: boolean }
  | { kind: "word-end" | "*" | "^" | "$" };

/** A `*` joins parts of one clause, and is bounded so that no phrase can make matching slow. */
const MAX_GAP = 40;
const TOKEN = /\{[a-z0-9-]+\}|\)\?|(?:[^{()|*^$ ]| \?)+|./g;
const OPTIONAL_OR_PLAIN = /.\?|(?:.(?!\?))+/gu;
const LATIN = /[a-z0-9]/;

/** Among openings: the match can start with any character, or can be empty. */
const ANY = "*";
const EMPTY = "";

/** A choice between the phrases. `findList` gives the choice that a `{list}` stands for. */
export function parsePhrases(phrases: readonly string[], findList: (id: string) => Choice): Choice {
  const alternatives = phrases.flatMap((phrase) => parsePhrase(phrase, findList));
  return toChoice(alternatives);
}

/** Each place where a match from `start` can end, the preferred one first. The text must be in lower case. */
export function findEnds(part: Part, text: string, start: number): number[] {
  switch (part.kind) {
    case "choice":
      return findChoiceEnds(part, text, start);
    case "text":
      return text.startsWith(part.text, start) ? [start + part.text.length] : [];
    case "word-start": {
      const starts = text[start] === " " ? [start + 1, start] : [start];
      return part.isWhole ? starts.filter((at) => !LATIN.test(text.charAt(at - 1))) : starts;
    }
    case "word-end":
      return LATIN.test(text.charAt(start)) ? [] : [start];
    case "*":
      return Array.from({ length: Math.min(MAX_GAP, text.length - start) + 1 }, (_, skipped) => start + skipped);
    case "^":
      return start === 0 ? [start] : [];
    case "$":
      return start === text.length ? [start] : [];
  }
}

function findChoiceEnds({ alternatives }: Choice, text: string, start: number): number[] {
  let next = start;
  while (text[next] === " ") next++;
  const character = text.charAt(next);
  const ends: number[] = [];
  for (const { parts, openings } of alternatives) {
    if (openings.has(character) || openings.has(EMPTY) || openings.has(ANY))
      ends.push(...findSequenceEnds(parts, text, start));
  }
  return ends;
}

function findSequenceEnds(parts: readonly Part[], text: string, start: number): number[] {
  let places = [start];
  for (const part of parts) {
    const ends: number[] = [];
    for (const place of places) for (const end of findEnds(part, text, place)) if (!ends.includes(end)) ends.push(end);
    if (ends.length === 0) return ends;
    places = ends;
  }
  return places;
}

/** The phrase's brackets are known to be balanced. */
function parsePhrase(phrase: string, findList: (id: string) => Choice): Part[][] {
  const tokens = phrase.normalize("NFKC").toLowerCase().match(TOKEN) ?? [];
  let at = -1;

  function parseAlternatives(): Part[][] {
    let parts: Part[] = [];
    const alternatives = [parts];
    for (let token = tokens[++at]; token !== undefined && token !== ")"; token = tokens[++at]) {
      if (token === ")?") return [...alternatives, []];
      if (token === "|") {
        parts = [];
        alternatives.push(parts);
      } else if (token === "(") parts.push(toChoice(parseAlternatives()));
      else if (token === "*" || token === "^" || token === "$") parts.push({ kind: token });
      else if (/^\{.+\}$/.test(token)) parts.push(findList(token.slice(1, -1)));
      else if (token !== " ") parts.push(...parseWord(token, tokens[at - 1], tokens[at + 1]));
    }
    return alternatives;
  }
  return parseAlternatives();
}

function parseWord(word: string, before: string | undefined, after: string | undefined): Part[] {
  const parts: Part[] = [{ kind: "word-start", isWhole: LATIN.test(word.charAt(0)) && before !== "*" }];
  for (const text of word.match(OPTIONAL_OR_PLAIN) ?? []) {
    const isOptional = text !== "?" && text.endsWith("?");
    parts.push(isOptional ? toChoice([[{ kind: "text", text: text.slice(0, -1) }], []]) : { kind: "text", text });
  }
  if (/[a-z0-9]\??$/.test(word) && after !== "*") parts.push({ kind: "word-end" });
  return parts;
}

function toChoice(alternatives: readonly Part[][]): Choice {
  return { kind: "choice", alternatives: alternatives.map((parts) => ({ parts, openings: listOpenings(parts) })) };
}

function listOpenings(parts: readonly Part[]): Set<string> {
  const openings = new Set([EMPTY]);
  for (const part of parts) {
    // A part can open the match only if all those before it can be empty.
    if (!openings.delete(EMPTY)) break;
    if (part.kind === "choice")
      for (const inner of part.alternatives) for (const opening of inner.openings) openings.add(opening);
    else if (part.kind === "text") openings.add(part.text.trimStart().charAt(0));
    else openings.add(part.kind === "*" ? ANY : EMPTY);
  }
  return openings;
}
