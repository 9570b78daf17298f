export { registerConsole } from "./console.ts";
export { makeEntryPath } from "./session.ts";
export type { ConsoleOptions } from "./types.ts";
