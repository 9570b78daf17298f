/**
 * Each post that the bot creates has a key, which is in its marker and in its claim in Redis. The key says what the
 * post was for, because of a post that was deleted or awaits approval the bot can see only the claim.
 */
export type Key =
  /** An unprompted reply to a case, which read up to `post`. */
  | { kind: "answer"; post: number }
  /** A reply to a case that was asked for: by the command in post `by`, or by an operator's request of that id. */
  | { kind: "asked"; post: number; by: string }
  /** The answer to the command in `post`. `case` is null when it concerns the whole topic. */
  | { kind: "command"; post: number; name: string; case: number | null };

/** When the forum will not let the bot edit a reply, it posts a new one. That has the old key with this prefix. */
export const REPLACEMENT = "again-";

export function originalKey(key: string): string {
  return key.startsWith(REPLACEMENT) ? key.slice(REPLACEMENT.length) : key;
}

export function formatKey(key: Key): string {
  if (key.kind === "answer") return `answer-${key.post}`;
  if (key.kind === "asked") return `asked-${key.post}-${key.by}`;
  return `command-${key.post}-${key.name}${key.case === null ? "" : `-${key.case}`}`;
}

export function parseKey(text: string): Key | null {
  const [kind, id, ...rest] = originalKey(text).split("-");
  const post = Number(id);
  if (!Number.isInteger(post)) return null;
  if (kind === "answer") return { kind, post };
  if (kind === "asked") return { kind, post, by: rest.join("-") };
  return kind === "command" ? { kind, post, name: rest[0] ?? "", case: rest[1] ? Number(rest[1]) : null } : null;
}
