import type { Content } from "../port.ts";

export const MARKER_HREF = /^#podmedic-([\w-]{1,8000})$/;

const MARKER_LINK = /\[\]\(#podmedic-[\w-]+\)(?![\s\S]*\[\]\(#podmedic-)/;
const REPLY_LINE = /^@"[^\n]*"#p\d+\n\n/;
const STORED_MENTION = /@"([^"\n]+)"#\d+/g;

/** Flarum has no "reply to": a post answers another by mentioning it, which also notifies its author. */
export function writeReplyLine(post: { id: number; author: string }): string {
  return `@"${post.author || "[deleted]"}"#p${post.id}\n\n`;
}

export function findReplyLine(source: string): string {
  return REPLY_LINE.exec(source)?.[0] ?? "";
}

/** An empty link shows nothing to readers, and stays in the HTML when the bot may no longer read the source. */
export function embedMarker({ text, marker }: Content): string {
  return `${text.trimEnd()}\n\n[](#podmedic-${marker})`;
}

/** The text that the bot sent, from the source that Flarum stored. */
export function readOwnSource(source: string): string {
  return source.replace(REPLY_LINE, "").replace(MARKER_LINK, "").replace(STORED_MENTION, "@$1").trimEnd();
}
