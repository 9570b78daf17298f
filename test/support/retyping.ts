import { read } from "../../bot/read/index.ts";
import { knowledge } from "./knowledge.ts";

/** A run of prose, or of commands and their output. */
type Part = { pasted: boolean; lines: { text: string; log?: { pod?: string; container?: string } }[] };
type Retyping = (parts: Part[]) => Part[];

export function toParts(post: string): Part[] {
  const { blockOf } = read(post, knowledge);
  const blocks = new Map([...blockOf].map(([line, block]) => [line.number, block]));
  const parts: Part[] = [];
  for (const [at, text] of post.trimEnd().split("\n").entries()) {
    const block = blocks.get(at + 1);
    const pasted = block?.kind !== "prose";
    if (parts.at(-1)?.pasted !== pasted) parts.push({ pasted, lines: [] });
    parts.at(-1)?.lines.push({ text, log: block?.kind === "output" && block.source === "logs" ? block : undefined });
  }
  return parts;
}

export function toText(parts: Part[]): string {
  return parts.flatMap(({ lines }) => lines.map(({ text }) => text)).join("\n");
}

const everywhere =
  (change: (text: string) => string): Retyping =>
  (parts) =>
    parts.map((part) => ({ ...part, lines: part.lines.map((line) => ({ ...line, text: change(line.text) })) }));
const inPaste =
  (change: (line: Part["lines"][number]) => string): Retyping =>
  (parts) =>
    parts.map((part) =>
      part.pasted ? { ...part, lines: part.lines.map((line) => ({ ...line, text: change(line) })) } : part,
    );
const around =
  (opening: string, closing: string): Retyping =>
  (parts) =>
    parts.map((part) =>
      part.pasted ? { ...part, lines: [{ text: opening }, ...part.lines, { text: closing }] } : part,
    );

const cutAt = (width: number) => inPaste(({ text }) => text.match(new RegExp(`.{1,${width}}`, "g"))?.join("\n") ?? "");
const wrapAt = (width: number) =>
  inPaste(({ text }) => text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n"));

/** What happens to output before it is pasted. */
export const inTerminal: Record<string, Retyping> = {
  tabs: inPaste(({ text }) => text.replace(/ {2,}/g, "\t")),
  colours: inPaste(({ text }) => `\x1b[0;32m${text.replace(/Warning|Error/, "\x1b[1;31m$&\x1b[0m")}\x1b[0m`),
  "time stamps": inPaste(({ text, log }) => (log ? `2025-03-03T10:02:11.482913Z ${text}` : text)),
  "pod prefixes": inPaste(({ text, log }) =>
    log?.pod && log.container ? `[pod/${log.pod}/${log.container}] ${text}` : text,
  ),
};

export const wrappings: Record<string, Retyping> = {
  "cut at 80": cutAt(80),
  "cut at 120": cutAt(120),
  "wrapped at 80": wrapAt(80),
  "wrapped at 100": wrapAt(100),
};

/** What input methods and browsers do to it. */
export const inEditor: Record<string, Retyping> = {
  "no-break spaces": everywhere((text) => text.replaceAll(" ", "\u00a0")),
  "full-width characters": everywhere((text) =>
    text.replace(/[:,()/0-9]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)),
  ),
  typography: everywhere((text) =>
    text
      .replace(/"([^"]*)"/g, "“$1”")
      .replaceAll("'", "’")
      .replaceAll("...", "…")
      .replaceAll(" 1/2 ", " ½ ")
      .replace(/ {2,}/g, " "),
  ),
  entities: everywhere((text) =>
    text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;"),
  ),
};

export const layouts: Record<string, Retyping> = {
  bare: (parts) => parts,
  fenced: around("```shell", "```"),
  "unclosed fence": (parts) =>
    around(
      "```",
      "```",
    )(parts).map((part, at) =>
      at === parts.findLastIndex(({ pasted }) => pasted) ? { ...part, lines: part.lines.slice(0, -1) } : part,
    ),
  "[code]": around("[code]", "[/code]"),
  "[details]": around('[details="Output"]', "[/details]"),
  "<details>": around("<details><summary></summary>\n\n```", "```\n</details>"),
  quoted: inPaste(({ text }) => `> ${text}`),
  listed: inPaste(({ text }) => `- ${text.trim()}`),
  "blank lines": everywhere((text) => `${text}\n`),
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code reaches the editor whole
  backslashes: everywhere((text) => text.replace(/(?<!\x1b)[[\]~*\\`]|^[#>-]/g, "\\$&")),
};

export const savings: Record<string, (text: string) => string> = {
  "as it is": (text) => text,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  BOM: (text) => `\uFEFF${text}`,
};
