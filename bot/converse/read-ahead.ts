import { diagnose } from "../diagnose/index.ts";
import type { Notice } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import { read } from "../read/index.ts";
import { withTitle } from "./history/cases.ts";
import { fingerprint } from "./history/moved-posts.ts";
import type { ReadAhead } from "./types.ts";

/** Does the slow part of planning for the post of a notice, before its thread has arrived. */
export function readAhead({ post, title, createdAt }: Notice, knowledge: Knowledge): ReadAhead | undefined {
  if (!post) return undefined;
  const text = withTitle(post, { title });
  const reading = read(text, knowledge);
  // `diagnose` remembers what it finds in a reading.
  diagnose([reading], knowledge);
  return { text, knowledge, reading, fingerprint: fingerprint({ ...post, createdAt }) };
}
