// Moved.
export type { MatchContext as Surroundings } from "./facts/facts.ts";
