import type { Content } from "../port.ts";

const MARKER = /<!-- podmedic ([\w-]{1,8000}) -->/;

/** An HTML comment stays in `raw` and is not displayed. */
export function embedMarker({ text, marker }: Content): string {
  return `${text.trimEnd()}\n\n<!-- podmedic ${marker} -->`;
}

export function splitMarker(raw: string): { text: string; marker: string | null } {
  // Takes the last marker, wherever it stands: the reply may quote a pasted one, and a moderator may add text below it.
  const start = raw.lastIndexOf("<!-- podmedic ");
  const match = start < 0 ? null : MARKER.exec(raw.slice(start));
  if (!match?.[1]) return { text: raw, marker: null };
  return { text: (raw.slice(0, start) + raw.slice(start + match[0].length)).trimEnd(), marker: match[1] };
}
