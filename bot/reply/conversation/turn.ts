import type { Diagnosis } from "../../diagnose/index.ts";
import type { ReplyContext } from "../sections.ts";
import type { Obstacles } from "./obstacles.ts";

/** What an earlier reply said. */
export interface Said {
  findings: { id: string; confidence: string }[];
  faults: string[];
  requests: string[];
  rung: number;
  /** One of the moves that a marker can hold. An aside has a phrase of that name. */
  move: string;
}

/** One turn of the bot in a case: what has happened, and what it has decided to do. */
export interface Turn extends Pick<Said, "move" | "rung"> {
  /** It leaves the last advice standing. */
  isAside: boolean;
  diagnosis: Diagnosis;
  /** The diagnosis without the new posts. */
  before: Diagnosis;
  /** The last reply. Null when the poster cannot see one, and then this reply must not refer to it. */
  previous: Said | null;
  /** All earlier advice, oldest first. */
  said: Said[];
  /** The ids of the requests in the advice that the poster can see. */
  requested: readonly string[];
  /** The titles that earlier replies gave to causes that the knowledge no longer has. */
  formerTitles: ReadonlyMap<string, string>;
  hasNewOutput: boolean;
  /** The new posts change the diagnosis or its commands. */
  hasChanged: boolean;
  /** The events that the new posts were, such as `wrong-paste`. */
  heard: ReadonlySet<string>;
  /** The answer to a question in them. */
  answer: string | null;
  obstacles: Obstacles;
  /** The causes that this reply gives up. */
  tried: string[];
  handover: "stuck" | "asked" | "no-access" | null;
  /** The mention of whoever takes cases over. */
  helper: string | null;
  botName: string;
}

/** The causes that earlier replies held open and the diagnosis no longer does, unless the knowledge has just lost them. */
export function listRuledOut(said: readonly Said[], { diagnosis, knowledge }: ReplyContext): string[] {
  const earlier = said.flatMap(({ findings }) => findings.map(({ id }) => id));
  return earlier.filter((id) => knowledge.causes.has(id) && !diagnosis.findings.some((finding) => finding.id === id));
}
