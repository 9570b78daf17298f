/** Reads a post in a running case. The lists named here are in knowledge/words/follow-up.yaml. */
import { type Knowledge, withoutPunctuation } from "../../knowledge/index.ts";
import type { Clause, Statement } from "../types.ts";
import { findBareName, findDescribed, findNamespace } from "./answers.ts";
import { sentencesOf } from "./clauses.ts";
import { type Remark, toRemarks } from "./remarks.ts";
import { hasWords, isWords } from "./words.ts";

/** A longer post says too much to mean only one thing. */
const MAX_PLAIN_LENGTH = 500;
/** A post with more is left to a moderator. */
const MAX_CLAUSES = 50;

/** What an asker can want of the bot, the weightiest first. */
const REQUESTS = ["wants-person", "stop", "wrong-paste", "disagrees", "cannot-run"] as const;
/** What a list `post-…` can say of a whole post. The last two change nothing, and so are never unmistakable. */
const TAUGHT = [...REQUESTS, "solved", "still-failing", "progress", "question", "other"] as const;

/** What the words of a post in a running case say. */
export function readFollowUp(clauses: readonly Clause[], knowledge: Knowledge): Statement {
  if (clauses.length === 0 || clauses.length > MAX_CLAUSES) return { says: "other", isUnmistakable: false };
  const remarks = toRemarks(clauses, knowledge);
  const shortAnswer = readShortAnswer(remarks);
  if (shortAnswer) return shortAnswer;

  const post = sentencesOf(clauses).join(" ");
  const describes = findDescribed(remarks, knowledge);
  const namespace = findNamespace(remarks, knowledge);
  const details = {
    questions: listQuestions(remarks),
    describes,
    namespace,
    bareName: findBareName(remarks, knowledge),
  };
  const taught = readTaught(post, remarks, knowledge);
  if (taught) return { ...taught, ...details, clause: remarks[0]?.clause };

  const result = readResult(remarks);
  const hint = readRequest(remarks, "hints");
  // Whoever may be calling for a person must reach one, and more advice from the bot would hide the call.
  const isCall = hint?.says === "wants-person" && result?.says !== "solved";
  const statement =
    readRequest(remarks, "says") ??
    (isCall ? hint : result) ??
    hint ??
    readRest(remarks, describes.length > 0 || namespace !== undefined);
  const isDoubtful = post.length > MAX_PLAIN_LENGTH || hasWords(`against-${statement.says}`, post, knowledge);
  return { ...statement, ...details, isUnmistakable: statement.isUnmistakable && !isDoubtful };
}

/** A forum's maintainers can settle what a whole post means. Asked as a question, the same words may mean less. */
function readTaught(post: string, remarks: readonly Remark[], knowledge: Knowledge): Statement | undefined {
  const forms = [post, remarks.map(({ text }) => text).join(" ")].map(withoutPunctuation);
  const says = TAUGHT.findLast((meaning) => forms.some((form) => isWords(`post-${meaning}`, form, knowledge)));
  const isPlain = says !== "question" && says !== "other" && !remarks.some(({ isQuestion }) => isQuestion);
  return says && { says, isUnmistakable: isPlain };
}

/** Thanks, a nudge, a yes or a no, with nothing else in the post. */
function readShortAnswer(remarks: readonly Remark[]): Statement | undefined {
  if (remarks.every((remark) => remark.is("says-nudge"))) return { says: "nudge", isUnmistakable: true };
  const says = (["yes", "no"] as const).find((answer) =>
    remarks.every((remark) => !remark.isQuestion && remark.is(`says-${answer}`)),
  );
  return says && { says, isUnmistakable: true, clause: remarks[0]?.clause };
}

function readRequest(remarks: readonly Remark[], strength: "says" | "hints"): Statement | undefined {
  const isPlain = strength === "says";
  for (const says of REQUESTS) {
    // "Can I talk to a person?" is a request, and "Wrong cluster?" is only a question.
    const mayAsk = says === "wants-person" || says === "stop";
    const request = remarks
      .filter(({ isQuestion }) => mayAsk || !isQuestion)
      .find((remark) => (isPlain ? remark.is(`says-${says}`) : remark.has(`hints-${says}`)));
    if (!request) continue;
    // Another clause may show that they still want an answer, or that a colleague will run the commands.
    const mustStandAlone = says === "stop" || says === "cannot-run";
    const fits = (remark: Remark): boolean =>
      mustStandAlone ? remark.is(`says-${says}`, `beside-${says}`) : !remark.is("says-solved");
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
    // A failure that is told before the good news may be over.
    const before = failing ? remarks.slice(0, remarks.indexOf(failing)) : [];
    const isPlain = before.some((remark) => rest.includes(remark) && remark.is("says-better"));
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

/** `isAnswer`: the post tells what the bot asked to see, so a failure in it is no news. */
function readRest(remarks: readonly Remark[], isAnswer: boolean): Statement {
  const telling = remarks.filter((remark) => !remark.has("hints-nudge"));
  const question = telling.find(({ isQuestion }) => isQuestion);
  if (question) return { says: "question", isUnmistakable: false, clause: question.clause };
  const facts = isAnswer ? [] : telling.filter((remark) => !remark.has("aside"));
  const outcome = facts.find((remark) => remark.has("outcome"));
  const trouble = facts.find((remark) => tellsOfTrouble(remark) || (outcome && remark.has("setback")));
  if (trouble) return { says: "still-failing", isUnmistakable: false, clause: trouble.clause };
  // Good news comes in endless wordings, and the bot only asks whether it is that.
  return { says: outcome ? "solved" : "other", isUnmistakable: false, clause: outcome?.clause };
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
