import type { OpenPost } from "../converse/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import { maskText } from "../reply/index.ts";

/** A forum post as one text: the title if it opens the topic, the post, and its attached logs. */
export function joinPost(title: string, { number, text, attachments }: OpenPost): string {
  const files = attachments.flatMap((file) => (file.state === "read" ? file.text : []));
  return [...(number === 1 ? [title] : []), text, ...files].join("\n\n");
}

/** A post as a knowledge file keeps it: masked, and with no space at a line's end. */
export function toExampleText(post: string, knowledge: Knowledge): string {
  const lines = maskText(post, knowledge).split("\n");
  const trimmed = lines.map((line) => line.trimEnd());
  return `${trimmed.join("\n").trim()}\n`;
}
