import { z } from "zod";
import type { Post, Thread } from "../../forum/index.ts";
import { shorten } from "./hash.ts";
import { findCopiedOpener } from "./moved-posts.ts";

const format1Schema = z.looseObject({
  key: z.string(),
  evidence: z.string(),
  text: z.string(),
  summary: z.boolean().default(false),
});

/** No topic has this id. */
const ANOTHER_TOPIC = 0;

/** Format 1 was JSON in base64, with longer hashes, one reason for a handover, and no topic. This gives today's fields. */
export function migrateFormat1(stored: string, post: Post, thread?: Thread): unknown {
  const { summary, ...marker } = format1Schema.parse(JSON.parse(Buffer.from(stored, "base64url").toString()));
  return {
    ...marker,
    evidence: shorten(marker.evidence),
    text: shorten(marker.text),
    handover: summary ? "stuck" : null,
    topic: thread && marker.case === null ? guessTopic(post, thread) : null,
  };
}

/** The only sign that a post came from another topic is the copy of that topic's first post above it. */
function guessTopic(post: Post, thread: Thread): number {
  return findCopiedOpener(post, thread) ? ANOTHER_TOPIC : thread.id;
}
