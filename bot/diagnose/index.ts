export type * from "./advice/index.ts";
export { type DiagnoseOptions, diagnose } from "./diagnose.ts";
export { gatherFacts, isFailingPod } from "./facts/facts.ts";
export { describeFailure, isSaidToBeSolved, showsFailure } from "./failure.ts";
export { explains } from "./ranking.ts";
export { type Candidate, type Reason, type SignalTrace, type Trace, trace } from "./trace.ts";
export type { Confidence, Diagnosis, Failure, Finding, Hit, Proof, Verdict } from "./types.ts";
