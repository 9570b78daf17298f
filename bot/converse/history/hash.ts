import { createHash } from "node:crypto";

/** Whitespace does not count, because forums normalise it. */
export function hashText(text: string): string {
  const bare = text.replace(/[\s\u180e\u200b]+/g, "");
  return createHash("sha256").update(bare).digest("hex").slice(0, 16);
}

export function shortHash(text: string): string {
  return shorten(hashText(text));
}

/** A marker holds the first half of a hash. */
export function shorten(hash: string): string {
  return hash.slice(0, 8);
}
