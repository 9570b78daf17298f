export { advise, NO_ADVICE, type Situation } from "./advise.ts";
export { fillText } from "./fill.ts";
export type { Advice, Fault, Instruction, Request } from "./types.ts";
