import type { Diagnosis } from "../../diagnose/index.ts";
import { explainFailure } from "../../reply/index.ts";
import type { News } from "../assess/news.ts";
import type { Marker } from "../history/marker.ts";
import type { Reply } from "../history/replies.ts";

/** What the next reply does. `tried` are the causes that it gives up. */
export type Move = Pick<Marker, "move" | "rung" | "handover" | "tried">;

export type Situation = {
  diagnosis: Diagnosis;
  news: News;
  /** The replies since the case was last reopened. */
  earlier: readonly Reply[];
  /** What the last reply said, if the author can see it as the bot wrote it. */
  previous: Marker | null;
  /** The diagnosis if its first cause is left out. */
  withoutFirstCause(): Diagnosis;
};

/** A case that takes more replies than this needs a person, however many of them brought something. */
const MAX_REPLIES = 8;

/** The case's state machine: what follows from the new posts. Null when the bot has nothing to say. */
export function chooseMove(situation: Situation): Move | null {
  const { diagnosis, news, earlier, previous } = situation;
  const { says, obstacles } = news;
  const [fault] = diagnosis.faults;
  const isSameCause = fault !== undefined && fault.id === previous?.faults[0];
  const goOn: Move = { move: "progress", rung: isSameCause ? previous.rung : 0, handover: null, tried: [] };
  const handOver = (handover: Move["handover"]): Move => ({ ...goOn, handover });
  const hasNothingLeft =
    diagnosis.requests.length === 0 && (!fault || (isSameCause && fault.confidence !== "confirmed"));
  const isHeard = earlier.some(({ whisper }) => !whisper);
  const isHandedOver = findHandover(earlier) !== null && !news.isRelapse;

  if (isHeard && !isHandedOver && says.has("wants-person")) return handOver("asked");
  if (news.isRelapse && earlier.length > 0) return { ...goOn, move: "reopened", rung: 0 };
  if (news.hasEvidence && isDecisive(diagnosis, earlier)) return goOn;
  if (isHandedOver) return null;

  const isRefused = obstacles.failedCommands.some((line) => explainFailure(line) === "forbidden");
  const isAnswered = news.hasEvidence || news.described.length > 0;
  if (isHeard && !isAnswered && (isRefused || says.has("cannot-run"))) return handOver("no-access");
  // Twice in a row with no new output, the bot would only be guessing.
  if (says.has("still-failing") && previous?.move === "climbed" && !news.hasEvidence) return handOver("stuck");
  // New output can complete a rung that lacked its commands, and the author has not tried that yet.
  const stepsIn = ({ faults }: Diagnosis): number => faults[0]?.rungs[goOn.rung]?.length ?? 0;
  const hasNewSteps = stepsIn(diagnosis) > stepsIn(news.before);
  if (isSameCause && says.has("still-failing") && !hasNewSteps) return climb(situation, previous);

  // The bot knows only its evidence and what its steps do to the data, so a second doubt needs a person.
  if (isSameCause && (says.has("asks-about-fix") || says.has("disagrees")) && !hasNewSteps)
    return earlier.some(({ marker }) => marker?.move === "explained")
      ? handOver("stuck")
      : { ...goOn, move: "explained" };

  // Words are an answer while the cause is open to doubt. Beside a confirmed one they need no reply.
  const wanted = fault?.confidence === "confirmed" ? [] : (previous?.requests ?? []);
  const isDescribed = news.described.some((id) => wanted.includes(id));
  // Before any fix, "still failing" is only a nudge.
  const isResult = says.has("still-failing") && earlier.some(({ marker }) => marker?.faults.length);
  const isInWords = isDescribed || (wanted.length > 0 && (says.has("describes") || isResult));
  const hasFailedCommand = obstacles.failedCommands.length > 0;
  const isHindered = hasFailedCommand || obstacles.screenshot || obstacles.files.some(({ state }) => state !== "read");
  if (!news.hasEvidence && !isInWords && !isHindered) return null;

  const isProgress = news.isProgress || news.described.length > 0 || hasFailedCommand;
  const isStuck = !isProgress && earlier.at(-1)?.marker?.move === "stalled";
  if (hasNothingLeft || isStuck || earlier.length >= MAX_REPLIES - 1) return handOver("stuck");
  return isProgress || earlier.length === 0 ? goOn : { ...goOn, move: "stalled" };
}

/** "Still failing" gets the next rung of the fix, then the next cause, then a person. */
function climb({ diagnosis, withoutFirstCause }: Situation, previous: Marker): Move {
  const move: Move = { move: "climbed", rung: previous.rung, handover: null, tried: [] };
  const [fault] = diagnosis.faults;
  if (fault && previous.rung + 1 < fault.rungs.length) return { ...move, rung: previous.rung + 1 };
  if (fault?.heldBack === "no-target" && diagnosis.requests.length > 0) return move;
  const { faults, requests } = withoutFirstCause();
  // After a confirmed cause, the general questions would lead nowhere.
  const hasNext = faults.length > 0 || (fault?.confidence !== "confirmed" && requests.length > 0);
  return fault && hasNext ? { ...move, rung: 0, tried: [fault.id] } : { ...move, handover: "stuck" };
}

/** Whether the diagnosis has a cause that no reply has given, or confirms one that was only likely. */
function isDecisive({ faults }: Diagnosis, earlier: readonly Reply[]): boolean {
  const given = earlier.flatMap(({ marker }) => (marker?.kind === "answer" ? listFaults(marker) : []));
  return faults.some(
    ({ id, confidence }) =>
      !given.some((finding) => finding.id === id && [confidence, "confirmed"].includes(finding.confidence)),
  );
}

/** Why the case is with a person. New output can take it back, unless the author asked for one. */
export function findHandover(replies: readonly Reply[]): Marker["handover"] {
  return replies.some(({ marker }) => marker?.handover === "asked")
    ? "asked"
    : (replies.at(-1)?.marker?.handover ?? null);
}

/** The diagnosis that a reply gives, with how sure it is of each cause. */
export function listFaults(marker: Marker | null | undefined): Marker["findings"] {
  return marker?.findings.filter(({ id }) => marker.faults.includes(id)) ?? [];
}
