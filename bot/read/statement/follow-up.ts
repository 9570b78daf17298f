/** Reads a post in a running case. The lists named here are in knowledge/words/follow-up.yaml. */
import type { Knowledge } from "../../knowledge/index.ts";
import type { Clause, Statement } from "../types.ts";
import { findDescribed, findNamespace } from "./answers.ts";
import { type Remark, toRemarks } from "./remarks.ts";
import { hasWords } from "./words.ts";

/** A longer post says too much to mean only one thing. */
const MAX_PLAIN_LENGTH = 500;

/** What an asker can want of the bot, the weightiest first. */
const REQUESTS = ["wants-person", "stop", "wrong-paste", "disagrees", "cannot-run"] as const;

/** What the words of a post in a running case say. */
export function readFollowUp(clauses: readonly Clause[], knowledge: Knowledge): Statement {
  if (clauses.length === 0) return { says: "other", isUnmistakable: false };
  const remarks = toRemarks(clauses, knowledge);
  const shortAnswer = readShortAnswer(remarks);
  if (shortAnswer) return shortAnswer;

  const describes = findDescribed(remarks, knowledge);
  const namespace = findNamespace(remarks, knowledge);
  const statement =
    readRequest(remarks, (remark, says) => remark.is(`says-${says}`), true) ??
    readResult(remarks) ??
    readRequest(remarks, (remark, says) => remark.has(`hints-${says}`), false) ??
    readRest(remarks, describes.length > 0 || namespace !== undefined);

  const post = [...new Set(clauses.map(({ sentence }) => sentence))].map(({ text }) => text).join(" ");
  const isUnmistakable =
    statement.isUnmistakable &&
    post.length <= MAX_PLAIN_LENGTH &&
    !hasWords(`against-${statement.says}`, post, knowledge);
  return { ...statement, isUnmistakable, questions: listQuestions(remarks), describes, namespace };
}

/** Thanks, a nudge, a yes or a no, with nothing else in the post. */
function readShortAnswer(remarks: readonly Remark[]): Statement | undefined {
  if (remarks.every((remark) => remark.is("says-nudge"))) return { says: "nudge", isUnmistakable: true };
  const says = (["yes", "no"] as const).find((answer) =>
    remarks.every((remark) => !remark.isQuestion && remark.is(`says-${answer}`)),
  );
  return says && { says, isUnmistakable: true, clause: remarks[0]?.clause };
}

function readRequest(
  remarks: readonly Remark[],
  makes: (remark: Remark, request: string) => boolean,
  isPlain: boolean,
): Statement | undefined {
  for (const says of REQUESTS) {
    // "Can I talk to a person?" is a request, and "Wrong cluster?" is only a question.
    const mayAsk = says === "wants-person" || says === "stop";
    const request = remarks.find((remark) => (mayAsk || !remark.isQuestion) && makes(remark, says));
    if (!request) continue;
    // Whoever says anything else beside "stop" may still want an answer, and a solved case needs nobody.
    const fits = (remark: Remark): boolean =>
      says === "stop" ? remark.is("says-stop", "annoyed") : !remark.is("says-solved");
    return { says, isUnmistakable: isPlain && remarks.every(fits), clause: request.clause };
  }
  return undefined;
}

/** How the fix went: a part is better, nothing is, or it is solved. */
function readResult(remarks: readonly Remark[]): Statement | undefined {
  // "Why is it still down?" says that it is, and "Is it still down?" does not.
  const facts = remarks.filter((remark) => !remark.has("aside", "hints-nudge", "asks-whether"));
  const unchanged = facts.filter((remark) => remark.is("says-still-failing") || remark.has("hints-still-failing"));
  const rest = facts.filter((remark) => !remark.isQuestion && !unchanged.includes(remark));
  const failing = unchanged[0] ?? rest.findLast(tellsOfTrouble);
  const changed = facts.find((remark) => remark.has("hints-progress") && !remark.has("no-trouble"));
  const working = rest.filter((remark) => remark !== failing && (saysSolved(remark) || remark.has("hints-solved")));
  const isBetter = working.length > 0 || rest.some((remark) => remark.has("hints-better"));

  if (changed || (isBetter && failing)) {
    const isPlain = failing !== undefined && rest.some((remark) => remark.is("says-better"));
    return { says: "progress", isUnmistakable: isPlain, clause: (changed ?? failing)?.clause };
  }
  if (unchanged.length > 0) {
    const plain = unchanged.find((remark) => !remark.isQuestion && remark.is("says-still-failing"));
    return { says: "still-failing", isUnmistakable: plain !== undefined, clause: (plain ?? failing)?.clause };
  }
  const solved = working.find(saysSolved) ?? working.find((remark) => !remark.has("another-part"));
  if (!solved) return undefined;
  const remedies = rest.filter((remark) => remark.has("hints-remedy") && !remark.is("solved", "health"));
  return {
    says: "solved",
    isUnmistakable: saysSolved(solved) && isOnlySolved(remarks),
    clause: solved.clause,
    fixedBy: remedies.map(({ text }) => text).join(", ") || undefined,
  };
}

function saysSolved(remark: Remark): boolean {
  return remark.is("says-solved") || remark.has("all-well");
}

/**
 * "That worked" may be said of anything, so each other clause must back it up. "Redis is back" may end any story,
 * but a clause after it can take it back in more ways than a list could hold.
 */
function isOnlySolved(remarks: readonly Remark[]): boolean {
  const end = remarks.findLastIndex((remark, at) => remark.has("all-well") || (at === 0 && remark.is("verdict")));
  return remarks.every((remark, at) => {
    if (remark.isQuestion) return false;
    if (saysSolved(remark) || remark.is("says-yes", "health") || remark.has("remedy")) return true;
    return end >= 0 && !remark.has("the-app") && (at < end || remark.has("hints-remedy", "farewell"));
  });
}

function tellsOfTrouble(remark: Remark): boolean {
  return remark.has("trouble") && !remark.has("no-trouble");
}

function readRest(remarks: readonly Remark[], isAnswer: boolean): Statement {
  const question = remarks.find((remark) => remark.isQuestion && !remark.has("hints-nudge"));
  if (question) return { says: "question", isUnmistakable: false, clause: question.clause };
  const trouble = isAnswer ? undefined : remarks.find((remark) => !remark.has("aside") && tellsOfTrouble(remark));
  return { says: trouble ? "still-failing" : "other", isUnmistakable: false, clause: trouble?.clause };
}

/** The words around a question can change what it asks, as in "If I delete the claim, will I lose data?" */
function listQuestions(remarks: readonly Remark[]): string[] {
  const telling = remarks.filter((remark) => !remark.is("beside-a-question", "says-nudge"));
  const ends = telling.flatMap((remark, at) => (remark.isQuestion && !remark.has("hints-nudge") ? at + 1 : []));
  return ends.map((end, at) => {
    const own = telling.slice(ends[at - 1] ?? 0, at === ends.length - 1 ? undefined : end);
    return own.map(({ text }) => text).join(" ");
  });
}
