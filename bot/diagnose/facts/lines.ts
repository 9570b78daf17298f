import type { Block, Line, Owner, Reading, Row } from "../../read/index.ts";
import type { Trust } from "../confidence.ts";
import { judgeEvents } from "./events.ts";
import type { Expiry } from "./expiry.ts";
import { findExplanations } from "./explanations.ts";
import { isFailingPod } from "./pod-rows.ts";

/**
 * - `current`: as far as the posts show, it still holds.
 * - `earlier`: it is from before a change. It still shows that something failed, but no longer why.
 * - `expired`: newer output has replaced it, or it is an event that is over. It matches no signal.
 */
export type Age = "current" | "earlier" | "expired";

/** Whose a line is, how far it can be trusted, and whether it is current. Later stages only look these up. */
export interface JudgedLine {
  owner: Owner;
  trust: Trust;
  age: Age;
  block: Block;
  /** The place of its text among the case's posts and attachments. */
  order: number;
}

export function judgeLines(readings: readonly Reading[], expiry: Expiry): Map<Line, JudgedLine> {
  const events = judgeEvents(readings, expiry.rows);
  const explanations = new Map(readings.flatMap(findExplanations));
  const healthyPods = listHealthyPods(expiry.rows);

  function ownerOf({ role, pod, container, namespace, isRoleGuessed, isPodGuessed }: Block): Owner {
    // "I deleted pod-0", followed by an error log, does not make that pod-0's log while its row shows no trouble.
    const isWrongGuess = isPodGuessed && healthyPods.has(pod ?? "");
    return { role, pod: isWrongGuess ? undefined : pod, container, namespace, isRoleGuessed };
  }

  function trustOf(line: Line): Trust {
    if (events.routine.has(line)) return "possible";
    // A screenshot may be misread.
    return line.fromImage ? "likely" : (explanations.get(line) ?? "confirmed");
  }

  function ageOf(line: Line, block: Block): Age {
    if (expiry.expired.has(block) || events.over.has(line)) return "expired";
    return expiry.earlier.has(line) ? "earlier" : "current";
  }

  const judged = new Map<Line, JudgedLine>();
  for (const [order, { blocks }] of readings.entries()) {
    for (const block of blocks) {
      const owner = ownerOf(block);
      for (const line of block.lines)
        judged.set(line, { owner, trust: trustOf(line), age: ageOf(line, block), block, order });
    }
  }
  return judged;
}

function listHealthyPods(rows: readonly Row[]): Set<string> {
  const troubled = new Set(rows.filter((row) => isFailingPod(row) || row.restarts).map(({ name }) => name));
  return new Set(rows.filter(({ table, name }) => table === "pods" && !troubled.has(name)).map(({ name }) => name));
}
