import type { Block, ClusterEvent } from "../types.ts";
import { AGE, isProgramLine, toMinutes } from "./shapes.ts";

const REPEATS = "(?: \\(x\\d{1,9} over (?<firstAge>[^)]{1,40})\\))?";
const LISTED = new RegExp(
  `^(?:(?<namespace>[a-z0-9-]{1,63}) )?(?<age>${AGE})${REPEATS} (?<type>Warning|Normal) (?<reason>\\w{1,60}) (?<kind>[a-zA-Z]{2,40})/(?<name>[a-z0-9.-]{1,253})`,
);
const DESCRIBED = new RegExp(`^(?<type>Warning|Normal) (?<reason>[A-Z]\\w{1,60})(?: (?<age>${AGE})${REPEATS})? `);

/** The events in a text's output. One that names no object is about the pod that its block describes. */
export function readEvents(blocks: readonly Block[]): ClusterEvent[] {
  const events: ClusterEvent[] = [];
  for (const { kind, source, pod, namespace, lines } of blocks) {
    if (kind !== "output" || (source !== "events" && source !== "describe")) continue;
    let open: ClusterEvent | undefined;
    for (const line of lines) {
      const cells = (LISTED.exec(line.text) ?? DESCRIBED.exec(line.text))?.groups;
      if (!cells) {
        if (isProgramLine(line.text) || line.text.startsWith("Name: ")) open = undefined;
        open?.lines.push(line);
        continue;
      }
      const { kind = "pod", name = pod } = cells;
      open = {
        lines: [line],
        type: cells.type === "Normal" ? "Normal" : "Warning",
        reason: cells.reason ?? "",
        minutes: toMinutes(cells.age ?? ""),
        firstMinutes: toMinutes(cells.firstAge ?? ""),
        object: name ? { kind: kind.toLowerCase(), name, namespace: cells.namespace ?? namespace } : undefined,
        isListed: cells.name !== undefined,
      };
      events.push(open);
    }
  }
  return events;
}

/**
 * Where each reason stands in a scheduler's message: "0/3 nodes are available: 1 reason, 2 another reason."
 * A text without that opening is one reason, quoted alone.
 */
export function findSchedulerClauses(text: string): [start: number, end: number][] {
  const opening = /nodes are available: ?/i.exec(text);
  if (!opening) return [[0, text.length]];
  const from = opening.index + opening[0].length;
  const length = text.slice(from).search(/\.(?: |$)|["。]$|$/);
  const clauses: [number, number][] = [];
  let start = from;
  // A comma with no count after it is part of its reason: "had taint {a: b}, that the pod didn't tolerate".
  for (const comma of text.slice(from, from + length).matchAll(/, (?=\d{1,5} )/g)) {
    clauses.push([start, from + comma.index]);
    start = from + comma.index + comma[0].length;
  }
  return [...clauses, [start, from + length]];
}
