import { type Knowledge, type Signal, shortlistSignals } from "../../knowledge/index.ts";
import { oncePer, type Reading } from "../../read/index.ts";

const shortlistsFor = oncePer(({ signalIndex }: Knowledge) =>
  oncePer((reading: Reading) => shortlistSignals(reading.index.lowered, signalIndex)),
);

/** Tells the signals that cannot hold, since the texts lack all their patterns. */
export function createAbsenceCheck(readings: readonly Reading[], knowledge: Knowledge): (signal: Signal) => boolean {
  const lists = readings.map(shortlistsFor(knowledge));
  return (signal) => knowledge.signalIndex.indexed.has(signal) && !lists.some((list) => list.has(signal));
}
