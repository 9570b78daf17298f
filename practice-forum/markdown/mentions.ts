import type { MarkdownIt } from "markdown-it";

const MENTION = /(?<=^|[\s\p{P}\p{S}])(@[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_.-]{0,58}[\p{L}\p{M}\p{N}_])?)/u;

/** Marks `@name` in all text outside code and links. Escapes are resolved by then, so `\@name` counts too. */
export function mentions(markdown: MarkdownIt): void {
  const { escapeHtml } = markdown.utils;
  markdown.renderer.rules.text = (tokens, index) => {
    const text = tokens[index]?.content ?? "";
    if (tokens[index - 1]?.type === "link_open") return escapeHtml(text);
    return text
      .split(MENTION)
      .map((part, position) => (position % 2 === 1 ? `<span class="mention">${part}</span>` : escapeHtml(part)))
      .join("");
  };
}
