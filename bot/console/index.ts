export { makeSignInPath } from "./access/session.ts";
export { registerConsole } from "./console.ts";
export { drawTryResult } from "./pages/try-result.ts";
export type { ConsoleOptions, TryInput, WantedExample } from "./types.ts";
