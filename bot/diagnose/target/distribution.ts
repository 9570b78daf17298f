import { prove } from "../hits/conditions.ts";
import type { Matches } from "../hits/matches.ts";
import { findTarget } from "./target.ts";

/** The first distribution that the post shows and that its failing pods can belong to; else the forum's default. */
export function chooseDistribution(matches: Matches): string | undefined {
  const { distributions, defaultDistribution } = matches.knowledge;
  const entries = [...distributions];
  const mayOwnPods = (distribution: string): boolean =>
    findTarget([], { ...matches, facts: { ...matches.facts, distribution } }).origin !== "foreign";
  // The entry without an `if` fits any post, and an overlay's entries stand after it, so it is tried last.
  const [shownId, shown] =
    entries.find(([id, entry]) => entry.if && prove(entry.if, matches) && mayOwnPods(id)) ??
    entries.find(([, entry]) => !entry.if) ??
    [];
  // An entry with a namespace of its own is a platform, and the post's platform outranks the forum's default.
  if (!defaultDistribution || shown?.values.ns) return shownId;

  const assumed = entries.findLast(([id, entry]) => {
    const applies = entry.tags.includes(defaultDistribution) && entry.assumed && prove(entry.assumed, matches);
    return (id === defaultDistribution || applies) && mayOwnPods(id);
  });
  return assumed?.[0] ?? shownId;
}
