import { createRequire } from "node:module";
import type { Pattern } from "./pattern.ts";

/** A maintainer's regular expression. RE2 runs it in linear time, and throws on what it does not support. */
export function compileRegex(source: string): Pattern {
  // Loaded on demand: most knowledge folders have no regular expression, and the import is slow.
  const { RE2JS } = createRequire(import.meta.url)("re2js") as typeof import("re2js");
  let regex: InstanceType<typeof RE2JS>;
  try {
    regex = RE2JS.compile(source, RE2JS.CASE_INSENSITIVE);
  } catch (error) {
    const reason = (error as Error).message.replace("error parsing regexp: ", "");
    throw new Error(
      `RE2 refuses this (${reason}); it has no look-around or back-references, so try \`line\` with \`except\``,
    );
  }
  return {
    kind: "regex",
    source,
    words: [],
    literal: "",
    captures: [],
    match(text) {
      const matcher = regex.matcher(text);
      return matcher.find() ? { start: matcher.start(), end: matcher.end(), values: {} } : null;
    },
  };
}
