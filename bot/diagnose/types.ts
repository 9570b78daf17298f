import type { Language, Text } from "../knowledge/index.ts";
import type { Found, Owner } from "../read/index.ts";
import type { Advice } from "./advice/index.ts";

export type Confidence = "confirmed" | "likely" | "possible";
export type Verdict = "diagnosed" | "needs-evidence" | "unrelated";

/** One place where a signal holds. */
export interface Hit extends Owner, Found {
  /** The most that it can prove: less when its pod is only presumed, or the poster only guesses. */
  ceiling: Confidence;
  /** By itself it shows that the watched program is involved. */
  isOurs: boolean;
  /** It stands in the poster's prose: as a message that they quote, or as their own words. */
  prose?: "quoted" | "said";
  /** The poster tells of it in their own words, which a reply may quote. */
  isReport?: boolean;
  /** The poster only wonders about it, so it rules nothing out. */
  isGuess?: boolean;
  /** It was read from a screenshot: no name in it may enter a command. */
  fromImage?: boolean;
}

/** An alternative that holds, with the hits of each signal that it names. */
export interface Proof {
  signals: { name: string; hits: Hit[] }[];
  hits: Hit[];
}

export interface Finding {
  id: string;
  confidence: Confidence;
  /** The confidence that it would have if its screenshots were text. */
  ranksAs?: Confidence;
  proof: Proof;
  /** The surer finding that this one follows from. */
  explainedBy?: string;
}

/** Whether the watched program is failing. The bot answers only when it is, and shows `unsure` to a moderator. */
export type Failure =
  | { state: "failing"; reason: "output" | "message" | "words" | "still-open" | "assumed" }
  | { state: "unsure"; reason: "ambiguous-words" }
  | { state: "not-failing"; reason: "off-topic" | "solved" | "no-sign" };

export interface Diagnosis extends Advice {
  language: Language;
  verdict: Verdict;
  failure: Failure;
  versions: Record<string, string>;
  distribution?: string;
  provided: string[];
  /** Ranked, the surest first. */
  findings: Finding[];
  /** What the post shows about the failure, whatever its cause. */
  state?: { id: string; text: Text; proof: Proof };
  /** Workloads that fail only because the watched program does. */
  dependants: string[];
  /** The kinds of evidence that later output has overtaken, and that no post gives afresh. */
  outdated: string[];
  notes: Text[];
  onlyScreenshots: boolean;
  secrets: string[];
}
