import type { Knowledge } from "../../knowledge/index.ts";
import type { Clause, Meaning, Statement } from "../types.ts";
import { findDescribed, findNamespace } from "./answers.ts";
import { isPolitely, withoutPoliteness } from "./politeness.ts";
import { hasWords } from "./words.ts";

/** A longer post says too much to mean only one thing. */
const MAX_PLAIN_LENGTH = 500;

/** What an asker can want of the bot. Each outranks any result that the same post reports. */
const REQUESTS = ["wants-person", "stop", "wrong-paste", "disagrees", "cannot-run"] as const;

/** A post's clauses, and the tests that the lists in knowledge/words/follow-up.yaml make of them. */
interface Words {
  /** Without those that are mere politeness. */
  clauses: Clause[];
  /** Whether the whole clause is a phrase of one of the lists. */
  is(clause: Clause, ...lists: string[]): boolean;
  has(clause: Clause, list: string): boolean;
  /** Whether nothing in the post speaks against the meaning. */
  allows(meaning: Meaning): boolean;
}

/** What the words of a post in a running case say. */
export function readFollowUp(clauses: readonly Clause[], knowledge: Knowledge): Statement {
  const words = prepareWords(clauses, knowledge);
  const shortAnswer = clauses.length > 0 ? readShortAnswer(words) : undefined;
  if (shortAnswer) return shortAnswer;

  const questions = listQuestions(words);
  const describes = findDescribed(clauses, knowledge);
  const namespace = findNamespace(words.clauses, knowledge);
  const statement =
    readRequest(words, "says") ??
    readResult(words) ??
    readRequest(words, "hints") ??
    readRest(words, describes.length > 0 || namespace !== undefined);
  return { ...statement, questions, describes, namespace: statement.says === "other" ? namespace : undefined };
}

function prepareWords(all: readonly Clause[], knowledge: Knowledge): Words {
  const post = [...new Set(all.map(({ sentence }) => sentence))].map(({ text }) => text).join(" ");
  const isShort = post.length <= MAX_PLAIN_LENGTH;
  return {
    clauses: all.filter(({ text }) => withoutPoliteness(text, knowledge) !== ""),
    is: ({ text }, ...lists) => lists.some((list) => isPolitely(list, text, knowledge)),
    has: ({ text }, list) => hasWords(list, withoutPoliteness(text, knowledge), knowledge),
    allows: (meaning) => isShort && !hasWords(`against-${meaning}`, post, knowledge),
  };
}

/** A nudge, a yes or a no, with nothing else in the post. */
function readShortAnswer({ clauses, is }: Words): Statement | undefined {
  if (clauses.every((clause) => is(clause, "says-nudge"))) return { says: "nudge", isUnmistakable: true };
  const says = (["yes", "no"] as const).find((answer) =>
    clauses.every((clause) => !clause.isQuestion && is(clause, `says-${answer}`)),
  );
  return says && { says, isUnmistakable: true, clause: clauses[0] };
}

function readRequest(words: Words, strength: "says" | "hints"): Statement | undefined {
  const { clauses, is, has, allows } = words;
  for (const says of REQUESTS) {
    // "Can I talk to a person?" is a request, and "Wrong cluster?" is only a question.
    const candidates = clauses.filter(({ isQuestion }) => !isQuestion || says === "wants-person" || says === "stop");
    const clause = candidates.find((clause) => (strength === "says" ? is : has)(clause, `${strength}-${says}`));
    if (!clause) continue;
    // Whoever says anything else beside "stop" may still want an answer, and a solved case needs nobody.
    const fits = (other: Clause): boolean =>
      says === "stop" ? is(other, "says-stop", "annoyed") : !is(other, "says-solved");
    return { says, isUnmistakable: strength === "says" && allows(says) && clauses.every(fits), clause };
  }
  return undefined;
}

/** How the fix went: it is solved, it still fails, or a part is better. */
function readResult(words: Words): Statement | undefined {
  const { clauses, is, has, allows } = words;
  const told = clauses.filter(({ isQuestion }) => !isQuestion);
  const unchanged = told.find((clause) => is(clause, "says-still-failing"));
  const stillFailing = unchanged ?? told.find((clause) => has(clause, "hints-still-failing"));
  const failing = stillFailing ?? told.findLast((clause) => tellsOfTrouble(clause, words));
  const changed = told.find((clause) => has(clause, "hints-progress") && !has(clause, "no-trouble"));
  const rest = told.filter((clause) => !has(clause, "hints-still-failing") && clause !== unchanged);
  const plainlySolved = rest.find((clause) => is(clause, "says-solved"));
  const solved = plainlySolved ?? rest.find((clause) => clause !== failing && has(clause, "hints-solved"));
  const better = solved ?? rest.find((clause) => has(clause, "hints-better"));

  if (changed || (better && failing)) {
    const isPlain = rest.some((clause) => is(clause, "says-better")) && allows("progress");
    return { says: "progress", isUnmistakable: isPlain, clause: changed ?? failing };
  }
  if (stillFailing) {
    const isPlain = unchanged !== undefined && allows("still-failing");
    return { says: "still-failing", isUnmistakable: isPlain, clause: stillFailing };
  }
  if (!solved) return undefined;
  const remedies = told.filter((clause) => has(clause, "remedy") && !is(clause, "solved"));
  const backsUp = (clause: Clause): boolean =>
    !clause.isQuestion && (remedies.includes(clause) || is(clause, "says-solved", "says-yes", "health"));
  const isPlain = plainlySolved !== undefined && clauses.every(backsUp) && allows("solved");
  const fixedBy = remedies.map(({ text }) => text).join(", ") || undefined;
  return { says: "solved", isUnmistakable: isPlain, clause: solved, fixedBy };
}

function readRest(words: Words, isAnswer: boolean): Statement {
  const question = words.clauses.find(({ isQuestion }) => isQuestion);
  if (question) return { says: "question", isUnmistakable: false, clause: question };
  const trouble = isAnswer ? undefined : words.clauses.find((clause) => tellsOfTrouble(clause, words));
  return { says: trouble ? "still-failing" : "other", isUnmistakable: false, clause: trouble };
}

function tellsOfTrouble(clause: Clause, { has }: Words): boolean {
  return has(clause, "trouble") && !has(clause, "no-trouble");
}

/** The words around a question can change what it asks, as in "If I delete the claim, will I lose data?" */
function listQuestions({ clauses, is }: Words): string[] {
  const telling = clauses.filter((clause) => !is(clause, "beside-a-question", "says-nudge"));
  const ends = telling.flatMap(({ isQuestion }, at) => (isQuestion ? at + 1 : []));
  return ends.map((end, at) => {
    const own = telling.slice(ends[at - 1] ?? 0, at === ends.length - 1 ? undefined : end);
    return own.map(({ text }) => text).join(" ");
  });
}
