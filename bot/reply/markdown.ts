import { DISCOURSE_DIALECT } from "../forum/index.ts";
import { code, render } from "./document.ts";

export { codeSpan } from "./document.ts";

export function codeBlock(lines: readonly string[], language: "text" | "sh"): string {
  return render([code(lines, language)], DISCOURSE_DIALECT);
}
