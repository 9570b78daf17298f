/** A file past one of these is refused, and the rest of its post is still answered. */
export const LIMITS = {
  /** Discourse's default limit on an upload. */
  bytes: 10 * 1024 * 1024,
  unpackedBytes: 50 * 1024 * 1024,
  /** A 5K screen has 14.7 million. */
  pixels: 16_000_000,
  /** Of a longer text, the head and the tail are kept. */
  characters: 1_000_000,
  filesPerPost: 8,
  seconds: 30,
};

export const UNREADABLE_REASONS = [
  "unavailable",
  "too-many",
  "too-large",
  "too-slow",
  "not-text",
  "damaged",
  "empty",
  "no-text",
  "images-off",
] as const;

export type UnreadableReason = (typeof UNREADABLE_REASONS)[number];

/** `cut`: only the head and the tail were kept. `fromImage`: the file is an image, so any text is uncertain. */
export type FileContent =
  | { state: "read"; text: string; cut: boolean; fromImage: boolean }
  | { state: "unreadable"; reason: UnreadableReason; fromImage: boolean };

export type Attachment = { name: string } & FileContent;

export function unreadable(reason: UnreadableReason, fromImage = false): FileContent {
  return { state: "unreadable", reason, fromImage };
}
