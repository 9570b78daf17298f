import { codeBlock, codeSpan, type Dialect } from "../forum/index.ts";

/** A reply before it is put into one forum's Markdown. Empty and absent blocks are left out. */
export type Document = readonly (Block | false | undefined)[];

/**
 * A string is Markdown that every forum reads alike. Folds and small print differ, and groups and steps may hold them.
 */
export type Block =
  | string
  | { kind: "group"; blocks: Document }
  | { kind: "step"; number: number; blocks: Document }
  | { kind: "fold"; summary: string; blocks: Document }
  | { kind: "small"; text: string };

export function code(lines: readonly string[], language: "text" | "sh"): string {
  const body = lines.join("\n");
  return body && codeBlock(body, language);
}

/** Blocks that belong together, such as a label and its command, with no gap between them. */
export function group(...blocks: Document): Block {
  return { kind: "group", blocks };
}

export function list(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}

export function step(number: number, ...blocks: Document): Block {
  return { kind: "step", number, blocks };
}

/** Hidden behind its summary until the reader opens it. Folds do not nest. */
export function fold(summary: string, ...blocks: Document): Block {
  return { kind: "fold", summary, blocks };
}

export function smallPrint(text: string): Block {
  return { kind: "small", text };
}

export function bold(text: string): string {
  return `**${text}**`;
}

/** A name or a command inside a sentence. A line break in it would let the text after it out of the span. */
export function inlineCode(text: string): string {
  return codeSpan(text.replace(/\s+/g, " "));
}

export function render(document: Document, dialect: Dialect, gap = "\n\n"): string {
  return document.reduce<string>((text, block) => {
    const next = block ? renderBlock(block, dialect) : "";
    // Straight after a line of text, a fold's markup would be read as more of that line.
    const before = typeof block === "object" && block.kind === "fold" ? "\n\n" : gap;
    return text && next ? text + before + next : text + next;
  }, "");
}

function renderBlock(block: Block, dialect: Dialect): string {
  if (typeof block === "string") return block;
  switch (block.kind) {
    case "group":
      return render(block.blocks, dialect, "\n");
    case "step":
      // The commands are not indented under the number, so that a here-document survives a copy from the source.
      return `${block.number}. ${render(block.blocks, dialect, "\n")}`;
    case "fold": {
      const body = render(block.blocks, dialect);
      return body && dialect.fold(block.summary, body);
    }
    case "small":
      return dialect.small(block.text);
  }
}
