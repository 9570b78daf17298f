import { createHash } from "node:crypto";
import { z } from "zod";
import { type Content, isByBot, type Post, type Scope } from "../../forum/index.ts";

/** Markers stay on the forum for good, so a new field needs a default. */
const MARKER_VERSION = 1;

const markerSchema = z.object({
  /** "withdrawn": someone called it wrong. "retracted": the post that it answered is gone. */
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

/** `intact` is false when a moderator changed the text, or a later release wrote it. The bot must not edit it then. */
export type FoundMarker = Marker & { intact: boolean };

export function completeMarker(marker: Partial<Marker>): Marker {
  const blank = { kind: "answer", key: "", evidence: "", findings: [], requests: [], command: null };
  return markerSchema.parse({ ...blank, ...marker });
}

export function seal(text: string, marker: Marker): Content {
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

/**
 * A key names one post that the bot creates, in its marker and in its claim. It says what the post was for,
 * because only the claim is left of a post that was deleted or awaits approval.
 */
export type Key =
  /** An unprompted reply to a case, which read up to `post`. */
  | { kind: "answer"; post: number }
  /** A reply to a case that was asked for: by the command in post `by`, or by an operator's request of that id. */
  | { kind: "asked"; post: number; by: string }
  /** The answer to the command in `post`. `case` is null when it concerns the whole topic. */
  | { kind: "command"; post: number; name: string; case: number | null };

export function formatKey(key: Key): string {
  if (key.kind === "answer") return `answer-${key.post}`;
  if (key.kind === "asked") return `asked-${key.post}-${key.by}`;
  return `command-${key.post}-${key.name}${key.case === null ? "" : `-${key.case}`}`;
}

export function parseKey(text: string): Key | null {
  const [kind, id, ...rest] = text.split("-");
  const post = Number(id);
  if (!Number.isInteger(post)) return null;
  if (kind === "answer") return { kind, post };
  if (kind === "asked") return { kind, post, by: rest.join("-") };
  return kind === "command" ? { kind, post, name: rest[0] ?? "", case: rest[1] ? Number(rest[1]) : null } : null;
}
