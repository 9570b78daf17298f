import { createRequire } from "node:module";
import type { RE2JS } from "re2js";

/** RE2 runs a regular expression in linear time, and throws on what it does not support. */
export function compileRe2(source: string): RE2JS {
  // Loaded on demand: most knowledge folders have no regular expression, and the import is slow.
  const { RE2JS } = createRequire(import.meta.url)("re2js") as typeof import("re2js");
  try {
    return RE2JS.compile(source, RE2JS.CASE_INSENSITIVE);
  } catch (error) {
    const reason = (error as Error).message.replace("error parsing regexp: ", "");
    throw new Error(
      `RE2 refuses this (${reason}); it has no look-around or back-references, so try \`line\` with \`except\``,
    );
  }
}
