export { type DiagnoseOptions, diagnose } from "./diagnose.ts";
export { gatherFacts, isFailingPod } from "./facts.ts";
export { isSaidToBeSolved, showsFailure } from "./failure.ts";
export { explains } from "./findings.ts";
export { type Candidate, type Reason, type Trace, trace } from "./trace.ts";
export type { SignalTrace } from "./trace-signals.ts";
export type { Confidence, Diagnosis, Fault, Finding, Hit, Instruction, Proof, Verdict } from "./types.ts";
