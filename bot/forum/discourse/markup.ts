import type { Content, Upload } from "../port.ts";

const MARKER = /<!-- podmedic ([\w-]{1,8000}) -->/;
const UPLOAD = /\[([^[\]\n]{1,300})\]\((?:upload:\/\/|\/uploads\/short-url\/)([a-z\d]{1,64}\.(?:log|txt))\)/gi;

/** An HTML comment stays in `raw` and is not displayed. */
export function embedMarker({ text, marker }: Content): string {
  return `${text.trimEnd()}\n\n<!-- podmedic ${marker} -->`;
}

export function splitMarker(raw: string): { text: string; marker: string | null } {
  // The last one: the bot's text may quote a pasted marker, and a moderator may add a line below it.
  const start = raw.lastIndexOf("<!-- podmedic ");
  const match = start < 0 ? null : MARKER.exec(raw.slice(start));
  if (!match?.[1]) return { text: raw, marker: null };
  return { text: (raw.slice(0, start) + raw.slice(start + match[0].length)).trimEnd(), marker: match[1] };
}

/** Only links with no host count, so a post cannot send the bot to another site. */
export function findUploads(raw: string): Upload[] {
  if (!raw.includes("upload")) return [];
  const uploads = new Map<string, Upload>();
  for (const [, label = "", ref = ""] of raw.matchAll(UPLOAD)) {
    uploads.set(ref, { name: label.replace(/\\?\|attachment$/, ""), ref });
  }
  return [...uploads.values()];
}
