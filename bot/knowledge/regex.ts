import { createRequire } from "node:module";
import type { Pattern } from "./pattern.ts";

/** A maintainer's regular expression. RE2 runs it in linear time, and throws on what it does not support. */
export function compileRegex(source: string): Pattern {
  // Loaded on demand: most knowledge folders have no regular expression, and the import is slow.
  const { RE2JS } = createRequire(import.meta.url)("re2js") as typeof import("re2js");
  const regex = RE2JS.compile(source, RE2JS.CASE_INSENSITIVE);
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
