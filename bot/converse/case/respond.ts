/** Decides how to pay what a case is owed. Nothing is written yet. */
import type { Diagnosis } from "../../diagnose/index.ts";
import { answerQuestions, createVoice, explainFailure } from "../../reply/index.ts";
import type { Attention } from "../../store/index.ts";
import { listFaults, type Marker } from "../history/marker.ts";
import { isAdvice, isStanding } from "../history/replies.ts";
import type { Topic } from "../history/topic.ts";
import { assess, diagnoseEvidence, type News, readNews } from "./assess.ts";
import { readPost } from "./reader.ts";
import { findAdvice, refer, type State } from "./state.ts";

/** What a reply does. `tried` are the causes that it gives up, and `answer` answers the asker's question. */
export type Move = Pick<Marker, "move" | "rung" | "handover" | "tried"> & {
  diagnosis: Diagnosis;
  news: News;
  answer: string | null;
};

/** The posts that are owed something get a reply, a place in the moderators' Inbox, or both. */
export type Response = { diagnosis: Diagnosis; move: Move | null; attention: Attention | null };

/** `advance` is the plain move: say what the new posts show. */
type Situation = { state: State; advance: Move; previous: Marker; topic: Topic };

/** A case that takes more advice than this needs a person, however much of it brought something. */
const MAX_ADVICE = 8;

/** `isAsked`: staff want today's diagnosis, although no post may have brought anything. */
export function respond(state: State, topic: Topic, { isAsked = false } = {}): Response {
  const diagnosis = assess(state, topic);
  const { owed, unanswered, said } = state;
  if (!owed || diagnosis.verdict === "unrelated") {
    const isUnsure = owed && diagnosis.failure.state === "unsure";
    return { diagnosis, move: null, attention: isUnsure ? refer("may-be-failing", owed.post) : null };
  }
  const previous = findPrevious(state);
  const rung = previous && diagnosis.faults[0]?.id === previous.faults[0] ? previous.rung : 0;
  const news = readNews(state, diagnosis, topic);
  const advance: Move = { move: "progress", rung, handover: null, tried: [], diagnosis, news, answer: null };
  const move = chooseMove(state, advance, topic, isAsked);

  const question = unanswered.findLast(({ hasQuestion }) => hasQuestion);
  if (!question || move?.handover) {
    const last = unanswered.at(-1);
    const isLeft = !move && last && said.length > 0 && owed.duty !== "close";
    return { diagnosis, move, attention: isLeft ? refer("unclear", last.post) : null };
  }
  const mayAnswer = previous !== null && state.stage !== "handed-over" && !state.isOverruled;
  const [{ statement }] = readPost(question.post, topic, { isFollowUp: true });
  const context = {
    diagnosis: (move ?? advance).diagnosis,
    knowledge: topic.knowledge,
    voice: createVoice(diagnosis.language, topic.knowledge),
  };
  const answer = mayAnswer ? answerQuestions(statement, context, (move ?? advance).rung) : null;
  if (answer) return { diagnosis, move: { ...(move ?? { ...advance, move: "answered" }), answer }, attention: null };
  // Beside output the question is nearly always "what now?", and the advice answers that.
  if (move && question.hasOutput) return { diagnosis, move, attention: null };
  const told = previous && state.stage !== "handed-over" ? say("referred", advance, state) : null;
  return { diagnosis, move: move ?? told, attention: refer("question", question.post) };
}

/** Null when the bot has nothing to say that it has not said. */
function chooseMove(state: State, advance: Move, topic: Topic, isAsked: boolean): Move | null {
  const { owed, stage } = state;
  const { diagnosis, news } = advance;
  const previous = findPrevious(state);
  if (owed?.duty === "close") return previous && say("closed", advance, state);
  if (owed?.duty === "hand-over" && stage !== "handed-over") return { ...advance, handover: "asked" };
  if (stage === "solved" && owed?.duty === "ask-if-failing") return previous && say("asked-if-solved", advance, state);
  if (stage === "solved" || state.isOverruled) return null;
  if (state.isRelapse) return { ...advance, move: "reopened", rung: 0 };
  if (state.said.length === 0)
    return diagnosis.faults.length + diagnosis.requests.length > 0 ? advance : giveUp(advance);
  const hasNews = news.hasNewOutput || news.hasChanged;
  if ((hasNews || isAsked) && hasNewCause(diagnosis, state)) return advance;
  if (stage === "handed-over") return null;
  // The asker cannot see the last advice as the bot wrote it. News gets it whole again, unless a moderator deleted it.
  if (!previous) return hasNews && findAdvice(state)?.state !== "gone" ? advance : null;

  const situation = { state, advance, previous, topic };
  switch (owed?.duty) {
    case "diagnose":
      return followEvidence(situation);
    case "next-step":
      return climb(situation);
    case "defend":
      return say("explained", advance, state) ?? giveUp(advance);
    case "hand-over-no-access":
      return news.hasNewOutput ? followEvidence(situation) : { ...advance, handover: "no-access" };
    case "ask-if-solved":
      return isFixWaitingForChoice(diagnosis) ? null : say("asked-if-solved", advance, state);
    case "ask-if-failing":
      // "cart-redis is the broken one" may name what the held-back steps lacked.
      return hasNewSteps(advance) ? advance : askIfFailing(situation);
    default:
      return null;
  }
}

/** What the last public advice said, if the asker can see it as the bot wrote it. */
export function findPrevious({ said }: State): Marker | null {
  const last = said.findLast((reply) => isAdvice(reply) && !reply.whisper);
  return last && isStanding(last) && last.state !== "edited" ? last.marker : null;
}

/** Whether the diagnosis has a cause that no reply has given, or confirms one that was only likely. */
function hasNewCause({ faults }: Diagnosis, { said }: State): boolean {
  // Nothing shows what a deleted reply said once its record is lost, so anything could be a repeat.
  if (said.at(-1)?.state === "gone" && !said.at(-1)?.marker) return false;
  const given = said.flatMap(({ marker }) => (marker?.kind === "answer" ? listFaults(marker) : []));
  return faults.some(
    ({ id, confidence }) =>
      !given.some((finding) => finding.id === id && [confidence, "confirmed"].includes(finding.confidence)),
  );
}

/** The new posts bring no new cause. The bot goes on while they bring anything, and only output can exhaust it. */
function followEvidence(situation: Situation): Move | null {
  const { state, advance, previous } = situation;
  const { diagnosis, news } = advance;
  const { hasNewOutput, hasChanged, before, obstacles } = news;
  if (obstacles.screenshot) return say("asked-for-text", advance, state);
  const isRefused = obstacles.failedCommands.some((line) => explainFailure(line) === "forbidden");
  if (isRefused && !hasNewOutput) return { ...advance, handover: "no-access" };
  const isHindered = obstacles.failedCommands.length > 0 || obstacles.files.some((file) => file.state !== "read");
  const isPasted = state.unanswered.some(({ hasOutput }) => hasOutput);
  if (!hasNewOutput && !hasChanged && !isHindered) return isPasted ? askIfFailing(situation) : null;

  const [fault] = diagnosis.faults;
  const hasNothingLeft = !isAsking(diagnosis) && fault?.confidence !== "confirmed" && !hasNewSteps(advance);
  const isProgress = hasChanged || isHindered || diagnosis.provided.some((id) => !before.provided.includes(id));
  const isStuck = !isProgress && previous.move === "stalled";
  if (!hasNothingLeft && !isStuck && state.said.filter(isAdvice).length < MAX_ADVICE - 1)
    return isProgress ? advance : { ...advance, move: "stalled" };
  return state.unanswered.every(({ type }) => type === "detail") ? null : giveUp(advance);
}

/** "Still failing" gets the next rung of the fix, then the next cause, then a person. With no fix, a reminder first. */
function climb(situation: Situation): Move | null {
  const { state, advance, previous, topic } = situation;
  const { diagnosis, news } = advance;
  const [fault] = diagnosis.faults;
  // Twice in a row with no new output, the bot would only be guessing.
  if (previous.move === "climbed" && !news.hasNewOutput) return giveUp(advance);
  const isSameFix = fault !== undefined && fault.id === previous.faults[0] && !hasNewSteps(advance);
  if (!isSameFix && (news.hasNewOutput || news.hasChanged)) return followEvidence(situation);
  if (!isSameFix) return (diagnosis.requests.length > 0 && say("reminded", advance, state)) || giveUp(advance);

  // A step that can lose data needs the asker's own plain word that the last one failed.
  const discards = fault.rungs[previous.rung + 1]?.some(({ does }) => does === "discard");
  const post = state.owed?.post;
  if (discards && post && readPost(post, topic, { isFollowUp: true })[0].statement.isByModel)
    return askIfFailing(situation);

  const climbed: Move = { ...advance, move: "climbed" };
  if (previous.rung + 1 < fault.rungs.length) return { ...climbed, rung: previous.rung + 1 };
  if (fault.heldBack === "no-target" && isAsking(diagnosis)) return climbed;
  const setAside = new Map([...state.evidence.setAside, [fault.id, Number.MAX_SAFE_INTEGER]]);
  const without = diagnoseEvidence({ ...state.evidence, setAside }, topic);
  // After a confirmed cause, the general questions would lead nowhere.
  const hasNext = without.faults.length > 0 || (fault.confidence !== "confirmed" && without.requests.length > 0);
  return hasNext ? { ...climbed, rung: 0, tried: [fault.id], diagnosis: without } : giveUp(climbed);
}

function askIfFailing({ state, advance, previous }: Situation): Move | null {
  if (previous.faults.length > 0 && !isFixWaitingForChoice(advance.diagnosis))
    return say("asked-if-failing", advance, state);
  return advance.diagnosis.requests.length > 0 ? say("reminded", advance, state) : null;
}

/** Whether the advice asks for output, or which installation is meant. */
function isAsking({ requests, installations }: Diagnosis): boolean {
  return requests.length > 0 || installations.length > 0;
}

/** The asker has had no fix to try, so a question about how it went would make no sense. */
function isFixWaitingForChoice({ faults: [fault], installations }: Diagnosis): boolean {
  return fault?.heldBack === "no-target" && installations.length > 0;
}

/** New posts can complete a rung that lacked its commands, and the asker has not tried that yet. */
function hasNewSteps({ diagnosis, news, rung }: Move): boolean {
  const commandsOf = ({ faults }: Diagnosis): string[] =>
    faults[0]?.rungs[rung]?.flatMap(({ commands }) => commands.map(({ text }) => text)) ?? [];
  return commandsOf(diagnosis).length > commandsOf(news.before).length;
}

/** A move that the bot makes once in a case. Only a reminder may come again, after new advice. */
function say(move: Move["move"], advance: Move, { said }: State): Move | null {
  const since = move === "reminded" ? said.findLastIndex(isAdvice) : 0;
  return said.slice(since).some(({ marker }) => marker?.move === move) ? null : { ...advance, move };
}

function giveUp(move: Move): Move {
  return { ...move, handover: "stuck" };
}
