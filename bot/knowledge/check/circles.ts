import type { Knowledge } from "../format/knowledge.ts";
import type { Signal } from "../format/signal.ts";
import { OUTAGE } from "../format/terms.ts";
import type { Entry } from "../load/entries.ts";
import type { Flaw } from "./problems.ts";

/** Finds a cause that follows from itself, and a signal that is defined by itself. */
export function checkCircles({ section, id }: Entry, knowledge: Knowledge): Flaw[] {
  if (section === "signals") return checkSignal([], id, (name) => knowledge.signals.get(name));
  const signals = section === "causes" ? knowledge.causes.get(id)?.signals : undefined;
  if (!signals) return [];
  const flaws = Object.keys(signals).flatMap((name) => checkSignal(["signals", name], name, (own) => signals[own]));
  const circle = findCircle(id, (cause) => listEffects(cause, knowledge));
  if (!circle) return flaws;
  const message = `these causes explain each other in a circle (${circle.join(" > ")}); take one out of \`explains\``;
  return [...flaws, { path: ["explains"], word: circle[1], message }];
}

function checkSignal(path: Flaw["path"], name: string, find: (name: string) => Signal | undefined): Flaw[] {
  const circle = findCircle(name, (one) => {
    const signal = find(one);
    return signal && "any" in signal ? signal.any.flat().map((term) => term.signal) : [];
  });
  if (!circle) return [];
  return [{ path, message: `this signal is defined by itself (${circle.join(" > ")}); take it out of one \`any\`` }];
}

function listEffects(id: string, { causes }: Knowledge): readonly string[] {
  const explained = causes.get(id)?.explains ?? [];
  if (!explained.includes(OUTAGE)) return explained;
  const symptoms = [...causes.keys()].filter((other) => other !== id && causes.get(other)?.symptom);
  return [...explained, ...symptoms];
}

/** The shortest way from `start` back to itself. */
function findCircle(start: string, next: (id: string) => readonly string[]): string[] | null {
  const ways = new Map([[start, [start]]]);
  for (const [id, way] of ways) {
    for (const other of next(id)) {
      if (other === start) return [...way, start];
      if (!ways.has(other)) ways.set(other, [...way, other]);
    }
  }
  return null;
}
