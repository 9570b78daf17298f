// Moved.
export { type Facts, gatherFacts, isFailingPod } from "./facts/facts.ts";
