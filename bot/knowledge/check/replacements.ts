import { isDeepStrictEqual } from "node:util";
import type { WrittenKnowledge } from "../format/knowledge.ts";
import type { Entry } from "../load/entries.ts";
import type { EntryProblem } from "./problems.ts";
import { listReferences, ownSignalsOf } from "./references.ts";

const KINDS: Readonly<Record<string, string>> = { signals: "signal", steps: "step" };
const MAX_NAMED = 5;

/**
 * Warns when an overlay's shared signal or step takes the place of one that the base's entries use. That may be meant,
 * or the base may have gained the id after the overlay was written.
 */
export function checkReplacement(entry: Entry, all: readonly Entry[], knowledge: WrittenKnowledge): EntryProblem[] {
  const { section, id, source, value, replaces, extension } = entry;
  const kind = KINDS[section];
  if (!kind || !replaces || extension || isDeepStrictEqual(value, replaces.value)) return [];
  const usesIt = (other: Entry): boolean =>
    listReferences(other, knowledge).some((reference) => reference.kind === kind && reference.name === id) &&
    !(kind === "signal" && Object.hasOwn(ownSignalsOf(other, knowledge), id));
  const users = all.filter(
    (other) => (other.source.folderIndex < source.folderIndex || other.extension) && usesIt(other),
  );
  if (users.length === 0) return [];
  const names = users.slice(0, MAX_NAMED).map((user) => user.id);
  const changed = `${names.join(", ")}${users.length > MAX_NAMED ? ` and ${users.length - MAX_NAMED} more` : ""}`;
  const message = `this replaces the base's ${kind}, and so changes ${changed}; if you did not mean to, rename yours`;
  return [{ path: [], severity: "warning", message }];
}
