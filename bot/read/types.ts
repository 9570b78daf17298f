import type { Language, Match, Pattern, Source, TableKind } from "../knowledge/index.ts";

/** Whose output something is, as far as the post shows. */
export interface Owner {
  role?: string;
  pod?: string;
  container?: string;
  namespace?: string;
  /** The owner is only suggested by nearby prose. */
  hinted?: boolean;
}

/** A place in prose that names a pod or a role. */
export interface Mention extends Owner {
  start: number;
  end: number;
}

export interface Line {
  /** Counted from 1 in the text as it was given. */
  number: number;
  /** With markup, colours and typography undone, and spaces collapsed. */
  text: string;
  /** The line joined to those that may continue it: once with spaces at the breaks, once without. */
  unwrapped: string[];
  /** The earlier line that this one may continue. */
  restOf?: Line;
  /** Lines of one fenced block share a number; 0 is outside any. */
  fence: number;
  /** `text` without its inline code. */
  plain: string;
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

export interface Section {
  heading: string;
  lines: Line[];
}

export interface Reading {
  /** `post`, or the name of an attachment. */
  origin: string;
  onTopic: boolean;
  /** Null when the text has no prose. */
  language: Language | null;
  sections: Section[];
  blocks: Block[];
  blockOf: ReadonlyMap<Line, Block>;
  tables: Table[];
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
