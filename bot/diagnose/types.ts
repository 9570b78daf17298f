import type { Language, Text } from "../knowledge/index.ts";
import type { Line, Owner } from "../read/index.ts";

export type Confidence = "confirmed" | "likely" | "possible";
export type Verdict = "diagnosed" | "needs-evidence" | "unrelated";

/** One place where a signal holds. */
export interface Hit extends Owner {
  line: Line;
  /** The line as it matched, which for a wrapped one includes its continuation. */
  text: string;
  start: number;
  end: number;
  values: Readonly<Record<string, string>>;
  /** The most that it can prove: less when its pod is only presumed, or the poster only guesses. */
  ceiling: Confidence;
  /** By itself it shows that the watched program is involved. */
  anchors: boolean;
  /** It stands in the poster's prose: as a message that they quote, or as their own words. */
  prose?: "quoted" | "said";
}

/** An alternative that holds, with the hits of each signal that it names. */
export interface Proof {
  signals: { name: string; hits: Hit[] }[];
  hits: Hit[];
}

export interface Instruction {
  text: Text;
  commands: string[];
  destroys: boolean;
}

export interface Finding {
  id: string;
  confidence: Confidence;
  proof: Proof;
  /** The surer finding that this one follows from. */
  explainedBy?: string;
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

export interface Request {
  id: string;
  command: string;
  title: Text;
  shows: Text;
}

export interface Diagnosis {
  language: Language;
  verdict: Verdict;
  versions: Record<string, string>;
  distribution?: string;
  provided: string[];
  /** Ranked, the surest first. */
  findings: Finding[];
  /** The first finding, and any other that is independent of it. Empty unless the verdict is `diagnosed`. */
  faults: Fault[];
  /** What the post shows about the failure, whatever its cause. */
  state?: { id: string; text: Text; proof: Proof };
  /** Workloads that fail only because the watched program does. */
  dependants: string[];
  requests: Request[];
  /** The kinds of evidence that later output has overtaken, and that no post gives afresh. */
  outdated: string[];
  /** Keys of versions that would change the answer. */
  versionsWanted: string[];
  notes: Text[];
  onlyScreenshots: boolean;
  secrets: string[];
}
