export { advise, NO_ADVICE, type Situation } from "./advise.ts";
export { chooseDistribution } from "./distribution.ts";
export { fillText } from "./fill.ts";
export type { Advice, Fault, HoldReason, Instruction, Request } from "./types.ts";
