import { createHash } from "node:crypto";
import { z } from "zod";
import { type Content, isByBot, type Post, type Scope } from "../forum/index.ts";

/** Markers stay on the forum for good, so a new field needs a default. */
const MARKER_VERSION = 1;

const markerSchema = z.object({
  /** "withdrawn": someone called it wrong. "retracted": it was cut down, since what it answered is gone. */
  kind: z.enum(["answer", "command", "superseded", "withdrawn", "retracted"]),
  /** The claim under which the post was created. It is unique in the topic, and an edit keeps it. */
  key: z.string(),
  /** The id of the post that opened the case. */
  case: z.number().nullable(),
  /** A hash of the evidence read. */
  evidence: z.string(),
  findings: z.array(z.object({ id: z.string(), confidence: z.string() })),
  /** The findings that it gives as the diagnosis. */
  faults: z.array(z.string()).default([]),
  requests: z.array(z.string()),
  /** The id of the last post read, how many were read, and whether any held output. */
  read: z.object({ to: z.number(), posts: z.number(), output: z.boolean() }).nullable().default(null),
  language: z.enum(["en", "zh"]).default("en"),
  /** It hands the case over to a person. */
  summary: z.boolean().default(false),
  /** Its words are a moderator's, which the bot has only published. */
  adopted: z.boolean().default(false),
  /** The command that this post answers or was written for, and the id of the post that gave it. */
  command: z.object({ name: z.string(), post: z.number() }).nullable(),
  revision: z.string(),
});

const sealedSchema = markerSchema.extend({ v: z.number(), text: z.string() });

export type Marker = z.infer<typeof markerSchema>;

/** A marker to be written, which may leave out what has a default. */
export type NewMarker = z.input<typeof markerSchema>;

export type FoundMarker = Marker & {
  /** False when a moderator changed the text, or a later release wrote it. Such a post is not ours to edit. */
  intact: boolean;
};

export function completeMarker(marker: NewMarker): Marker {
  return markerSchema.parse(marker);
}

export function seal(text: string, marker: NewMarker): Content {
  const sealed = { v: MARKER_VERSION, ...completeMarker(marker), text: hashText(text) };
  return { text, marker: Buffer.from(JSON.stringify(sealed)).toString("base64url") };
}

/** Null for other people's posts, and for a post of the bot's whose marker is gone or damaged. */
export function readMarker(post: Post, scope: Pick<Scope, "botName">): FoundMarker | null {
  if (post.marker === null || !isByBot(post, scope)) return null;
  try {
    const { v, text, ...marker } = sealedSchema.parse(JSON.parse(Buffer.from(post.marker, "base64url").toString()));
    return { ...marker, intact: v <= MARKER_VERSION && !marker.adopted && text === hashText(post.text) };
  } catch {
    return null;
  }
}

/** Whitespace does not count, because forums normalise it. */
export function hashText(text: string): string {
  const bare = text.replace(/[\s\u180e\u200b]+/g, "");
  return createHash("sha256").update(bare).digest("hex").slice(0, 16);
}
