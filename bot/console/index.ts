export { makeEntryPath } from "./access/session.ts";
export { registerConsole } from "./console.ts";
export type { ConsoleOptions } from "./types.ts";
