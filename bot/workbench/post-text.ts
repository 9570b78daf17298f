import type { OpenPost } from "../converse/index.ts";

/** A forum post as one text: the title if it opens the topic, the post, and its attached logs. */
export function joinPost(title: string, { number, text, attachments }: OpenPost): string {
  const files = attachments.flatMap((file) => (file.state === "read" ? file.text : []));
  return [...(number === 1 ? [title] : []), text, ...files].join("\n\n");
}
