import type { Text } from "../../knowledge/index.ts";
import type { Finding } from "../types.ts";

/** What the poster should do about the findings. */
export interface Advice {
  /** The first finding, and any other that is independent of it. Empty unless the verdict is `diagnosed`. */
  faults: Fault[];
  requests: Request[];
  /** Keys of versions that would change the answer. */
  versionsWanted: string[];
}

/** A finding that the reply sets out in full. */
export interface Fault extends Finding {
  title: Text;
  why: Text;
  remarks: Text[];
  against?: Text;
  /** What the requested output shows if this is the cause. */
  expected?: { request: string; text: Text };
  fix: Instruction[];
  /** A step that can destroy data was left out, because the cause is not confirmed. */
  fixWithheld: boolean;
  /** What losing the data would mean for this poster. */
  atStake?: Text;
  check?: Instruction;
}

/** A step with its placeholders filled. */
export interface Instruction {
  text: Text;
  commands: string[];
  destroys: boolean;
}

export interface Request {
  id: string;
  command: string;
  title: Text;
  shows: Text;
}
