import type { OpenPost } from "../converse/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import { read } from "../read/index.ts";
import { safeText } from "../reply/index.ts";

/** A forum post as one text: the title if it opens the topic, the post, and its attached logs. */
export function joinPost(title: string, { number, text, attachments }: OpenPost): string {
  const files = attachments.flatMap((file) => (file.state === "read" ? file.text : []));
  return [...(number === 1 ? [title] : []), text, ...files].join("\n\n");
}

/** A whole post without its passwords, tokens and keys, fit to be kept. */
export function maskPost(text: string, knowledge: Knowledge): string {
  return safeText(text, knowledge, read(text, knowledge).secrets);
}
