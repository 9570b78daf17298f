import { z } from "zod";
import type { Classifier } from "../statements/classify.ts";
import type { Cause, WrittenCause } from "./cause.ts";
import { distribution } from "./distribution.ts";
import { evidence } from "./evidence.ts";
import { example } from "./example.ts";
import { conditionalText, id, text } from "./fields.ts";
import { type Signal, signal } from "./signal.ts";
import { type Step, step, type WrittenStep } from "./step.ts";
import { type Subject, state, template } from "./subject.ts";
import { version } from "./version.ts";
import { question, wordList } from "./words.ts";

/** Each is a map from id to entry, in `NAME.yaml` or spread over `NAME/*.yaml`. */
export const sections = {
  signals: signal,
  steps: z.array(step),
  evidence,
  distributions: distribution,
  states: state,
  notes: conditionalText,
  questions: question,
  versions: version,
  templates: template,
  phrases: text,
  words: wordList,
  examples: example,
  synonyms: z.record(id, z.array(z.string().trim().min(1).toLowerCase())).describe("Groups of words, for one set"),
  statements: z.record(id, z.array(z.string().trim().min(1))).describe("Example texts by label"),
};

export type SectionName = keyof typeof sections;

/** Plain data only, with no function or class instance, because it is copied between threads. */
export type Knowledge = {
  /** A short hash of every file that was read. */
  readonly revision: string;
  readonly subject: Subject;
  readonly causes: ReadonlyMap<string, Cause>;
  readonly steps: ReadonlyMap<string, Step[]>;
  readonly statements: ReadonlyMap<string, Classifier>;
  /** The words that the knowledge itself uses, in its patterns, examples and texts. None is a poster's secret. */
  readonly knownWords: ReadonlySet<string>;
  /** The distribution to assume when a post names none. */
  readonly defaultDistribution?: string;
} & {
  readonly [Name in Exclude<SectionName, "statements" | "steps">]: ReadonlyMap<
    string,
    z.output<(typeof sections)[Name]>
  >;
};

/** The knowledge as its files have it, before the migration. */
export type WrittenKnowledge = Omit<Knowledge, "causes" | "steps"> & {
  readonly causes: ReadonlyMap<string, WrittenCause>;
  readonly steps: ReadonlyMap<string, WrittenStep[]>;
};

/** The shared signals, and then each cause's own. */
export function listSignals({ signals, causes }: Pick<WrittenKnowledge, "signals" | "causes">): Signal[] {
  return [...signals.values(), ...[...causes.values()].flatMap((cause) => Object.values(cause.signals))];
}
