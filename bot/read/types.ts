import type { Language, Match, Pattern, Source, TableKind } from "../knowledge/index.ts";

/** Whose output something is, as far as the post shows. */
export interface Owner {
  role?: string;
  pod?: string;
  container?: string;
  namespace?: string;
  /** The role is only suggested by nearby prose. */
  isRoleGuessed?: boolean;
  /** The prose before it names the pod, and does not say that this is its output. */
  isPodGuessed?: boolean;
}

/** A place in prose that names a pod or a role. */
export interface Mention extends Owner {
  start: number;
  end: number;
}

/** A pod's row, from a dashboard or an object that does not have kubectl's columns. */
export interface PodCells {
  name: string;
  namespace?: string;
  ready?: string;
  status: string;
  restarts?: string;
  age?: string;
  node?: string;
}

/** A line as it was pasted, with its spaces. */
export interface RawLine {
  /** Counted from 1 in the text as it was given. */
  number: number;
  text: string;
  /** Lines of one fenced block share a number; 0 is outside any. */
  fence: number;
  /** The row that it stands for. */
  cells?: PodCells;
  /** The pod of whose YAML or JSON it is a field. */
  object?: PodCells;
  /** It is a comment in configuration or a script. */
  isComment?: boolean;
}

export interface Line extends RawLine {
  /** With markup, colours and typography undone, and spaces collapsed. */
  text: string;
  /** The line joined to those that may continue it: once with spaces at the breaks, once without. */
  unwrapped: string[];
  /** The earlier line that this one may continue. */
  restOf?: Line;
  /** `text` without its inline code. */
  plain: string;
  /** It was read from a screenshot, and so may be misread. */
  fromImage?: boolean;
}

export interface Found extends Match {
  line: Line;
  /** The text that matched: the line's own, or one of its unwrapped forms. */
  text: string;
}

export interface LineIndex {
  /** The first match in each line that holds one of the patterns, in line order. */
  find(patterns: readonly Pattern[]): readonly Found[];
}

export interface Block extends Owner {
  kind: "prose" | "command" | "output";
  source?: Source;
  /** The command that printed it, when the post shows one. */
  command?: Command;
  /** The kinds of evidence that it can be. With no known role there may be one for each role. */
  evidence: string[];
  lines: Line[];
  /** In prose, what it talks about. */
  mentions: Mention[];
  fromImage?: boolean;
}

export interface Command {
  text: string;
  source: Source;
  /** With kubectl, a missing `-n` means the poster's current namespace. */
  kubectl: boolean;
  namespace?: string;
  /** The pod, workload or other object that it names. */
  target?: string;
  targetIsPod: boolean;
  container?: string;
  /** The kind of table that a `get` prints. */
  lists?: TableKind;
  /** A pipe, a selector or a name may have hidden rows. */
  filtered: boolean;
  /** The word of a plain `grep`, when that is the only filter. */
  grep?: string;
}

export interface Row {
  table: TableKind;
  line: Line;
  namespace: string | null;
  name: string;
  role?: string;
  ready: string | null;
  status: string | null;
  restarts: number | null;
  minutesSinceRestart: number | null;
  minutes: number | null;
  node: string | null;
}

export interface Table {
  kind: TableKind;
  rows: Row[];
  /** Nothing suggests that rows were filtered out or cut off. */
  complete: boolean;
  /** It is complete only for the rows that hold this word. */
  grep?: string;
}

/** A Kubernetes event, from `get events` or `describe`. */
export interface ClusterEvent {
  /** Its own line, and those that its message runs on into. */
  lines: Line[];
  type: "Normal" | "Warning";
  reason: string;
  /** The time since it last happened. */
  minutes: number | null;
  /** The time since it first happened, if it has been repeated. */
  firstMinutes: number | null;
  /** The pod, claim or workload that it is about. */
  object?: { kind: string; name: string; namespace?: string };
  /** It comes from `get events`, which also lists the events of earlier pods with the same name. */
  isListed: boolean;
}

/** A sentence of the poster's prose. */
export interface Sentence {
  line: Line;
  start: number;
  text: string;
  mentions: Mention[];
  /** The last thing named in the sentences before it. */
  topic?: Mention;
}

/** The smallest part of the poster's prose that says something by itself. */
export interface Clause {
  sentence: Sentence;
  /** Where it begins in its line. */
  start: number;
  /** Without the punctuation or conjunction around it. */
  text: string;
  mentions: Mention[];
  isQuestion: boolean;
}

/** What a post's words can say. */
export type Meaning =
  /** The watched program has a symptom now. */
  | "failing"
  /** Something fails, and the words do not tie it to the watched program. */
  | "trouble"
  | "solved"
  /** The fix was tried, or the wait is over, and nothing has changed. */
  | "still-failing"
  /** Something has changed for the better, and something still fails. */
  | "progress"
  | "wants-person"
  /** The bot is to say no more. */
  | "stop"
  | "cannot-run"
  | "wrong-paste"
  /** The diagnosis is wrong. */
  | "disagrees"
  | "question"
  | "yes"
  | "no"
  /** Thanks, a bump, or "I will try it": it needs neither a reply nor a moderator. */
  | "nudge"
  /** It is about something else: in an opening, no failure at all. */
  | "other";

/** What a post's words say. Only an unmistakable statement may change a case. */
export interface Statement {
  says: Meaning;
  isUnmistakable: boolean;
  /** The clause that says it. */
  clause?: Clause;
  /** In a follow-up, each thing that it asks, with the words that lead up to it. */
  questions?: string[];
  /** The ids of the evidence that it describes in words, and `empty` if a command printed nothing. */
  describes?: string[];
  /** The namespace that it gives, with little else. */
  namespace?: string;
  /** The one word that it consists of, which may name a pod, a namespace or an installation. */
  bareName?: string;
  /** With `solved`, the asker's own words for what fixed it. They are not masked. */
  fixedBy?: string;
  /** A language model chose `says` and `asks`. */
  isByModel?: boolean;
  asks?: ModelReading["asks"];
}

/** What a language model chose for a post. It holds no word of the model's or the poster's. */
export interface ModelReading {
  says: Meaning | "unclear";
  /** The question that the post asks: its first wording in the knowledge, or `other`. */
  asks?: string;
  /** `line` is the number of the post's line that points to the cause, or 0. */
  causes: { id: string; confidence: "likely" | "possible"; line: number }[];
}

export interface Section {
  heading: string;
  /** The heading's own line. */
  line: Line;
  lines: Line[];
}

export interface Reading {
  /** `post`, or the name of an attachment. */
  origin: string;
  fromImage: boolean;
  onTopic: boolean;
  /** It names a program that fails when the watched one does. */
  namesDependant: boolean;
  /** Null when the text has no prose. */
  language: Language | null;
  sections: Section[];
  clauses: Clause[];
  statement: Statement;
  modelReading?: ModelReading;
  /** Set by the conversation: the asker has said that things changed, so all the output before this text is old. */
  followsChange?: boolean;
  blocks: Block[];
  blockOf: ReadonlyMap<Line, Block>;
  tables: Table[];
  events: ClusterEvent[];
  versions: Record<string, string>;
  /** Names captured by the subject's `values`. */
  values: Record<string, string>;
  screenshots: number;
  /** Lines in which a command failed instead of giving its output. */
  failedCommands: Line[];
  /** Passwords, tokens and keys that stand in the text. */
  secrets: string[];
  index: LineIndex;
}
