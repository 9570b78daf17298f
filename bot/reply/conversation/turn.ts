import type { Diagnosis } from "../../diagnose/index.ts";
import type { ReplyContext } from "../sections.ts";
import type { Obstacles } from "./obstacles.ts";

/** What an earlier reply said. */
export interface Said {
  findings: { id: string; confidence: string }[];
  faults: string[];
  requests: string[];
  rung: number;
  move: "progress" | "stalled" | "climbed" | "reopened" | "explained";
}

/** One turn of the bot in a case: what has happened, and what it has decided to do. */
export interface Turn extends Pick<Said, "move" | "rung"> {
  diagnosis: Diagnosis;
  /** The diagnosis without the new posts. */
  before: Diagnosis;
  /** The last reply. Null when the poster cannot see one, and then this reply must not refer to it. */
  previous: Said | null;
  /** Every earlier reply, oldest first. */
  said: Said[];
  /** The text of the earlier replies that the poster can see. */
  shown: string;
  /** The titles that those replies gave to causes that the knowledge no longer has. */
  formerTitles: ReadonlyMap<string, string>;
  hasEvidence: boolean;
  /** The labels of what the poster said, such as `wrong-paste`. */
  says: ReadonlySet<string>;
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
