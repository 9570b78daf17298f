import type { Language, Text } from "./fields.ts";
import type { Knowledge, WrittenKnowledge } from "./knowledge.ts";
import type { Signal } from "./signal.ts";

// Kept apart from the schemas, so that answering a post does not have to import zod.

/** What `explains` names for the symptom causes and the dependants' failures together. */
export const OUTAGE = "outage";

/** The role of a pod that the knowledge base does not know: whatever it prints is someone else's problem. */
export const OTHER_ROLE = "other";

export function isWatched(role: string | undefined, { subject }: Pick<Knowledge, "subject">): boolean {
  return subject.roles[role ?? ""]?.watched === true;
}

export function inLanguage(value: Text, language: Language): string {
  return value[language] ?? value.en ?? value.zh ?? "";
}

/** The shared signals, and then each cause's own. */
export function listSignals({ signals, causes }: Pick<WrittenKnowledge, "signals" | "causes">): Signal[] {
  return [...signals.values(), ...[...causes.values()].flatMap((cause) => Object.values(cause.signals))];
}
