import { OUTAGE } from "../format/cause.ts";
import type { WrittenKnowledge } from "../format/knowledge.ts";
import type { Signal } from "../format/signal.ts";
import { listsUsedIn } from "../format/words.ts";
import type { Entry } from "../load/entries.ts";
import type { EntryProblem } from "./problems.ts";

/** Finds a cause that follows from itself, and a signal or a list of words that is defined by itself. */
export function checkCycles({ section, id }: Entry, knowledge: WrittenKnowledge): EntryProblem[] {
  if (section === "signals") return checkSignal([], id, (name) => knowledge.signals.get(name));
  if (section === "words") return checkWordList(id, knowledge);
  const signals = section === "causes" ? knowledge.causes.get(id)?.signals : undefined;
  if (!signals) return [];
  const problems = Object.keys(signals).flatMap((name) => checkSignal(["signals", name], name, (own) => signals[own]));
  const cycle = findCycle(id, (cause) => listExplained(cause, knowledge));
  if (!cycle) return problems;
  const message = `these causes explain each other in a circle (${cycle.join(" > ")}); take one out of \`explains\``;
  return [...problems, { path: ["explains"], word: cycle[1], message }];
}

function checkSignal(
  path: EntryProblem["path"],
  name: string,
  find: (name: string) => Signal | undefined,
): EntryProblem[] {
  const cycle = findCycle(name, (other) => {
    const signal = find(other);
    return signal && "any" in signal ? signal.any.flat().map((term) => term.signal) : [];
  });
  if (!cycle) return [];
  return [{ path, message: `this signal is defined by itself (${cycle.join(" > ")}); take it out of one \`any\`` }];
}

function checkWordList(id: string, { words }: WrittenKnowledge): EntryProblem[] {
  const cycle = findCycle(id, (list) => listsUsedIn(words.get(list) ?? []));
  return cycle ? [{ path: [], message: `this list uses itself (${cycle.join(" > ")}); take one of them out` }] : [];
}

function listExplained(id: string, { causes }: WrittenKnowledge): readonly string[] {
  const explained = causes.get(id)?.explains ?? [];
  if (!explained.includes(OUTAGE)) return explained;
  const symptoms = [...causes.keys()].filter((other) => other !== id && causes.get(other)?.symptom);
  return [...explained, ...symptoms];
}

/** The shortest way from `start` back to itself. */
function findCycle(start: string, next: (id: string) => readonly string[]): string[] | null {
  const ways = new Map([[start, [start]]]);
  for (const [id, way] of ways) {
    for (const other of next(id)) {
      if (other === start) return [...way, start];
      if (!ways.has(other)) ways.set(other, [...way, other]);
    }
  }
  return null;
}
