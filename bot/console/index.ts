export { makeEntryPath } from "./access/session.ts";
export { registerConsole } from "./console.ts";
export { drawTryResult, type TryInput } from "./pages/try.ts";
export type { ConsoleOptions } from "./types.ts";
