import MarkdownIt from "markdown-it";
import { holdsMention, type Scope, writeMention } from "../../forum/index.ts";
import { escapeRegExp, type Knowledge, type Language } from "../../knowledge/index.ts";
import { blankForeignText, findWords, hasWords } from "../../read/index.ts";
import { languageOfWord } from "../../reply/index.ts";

export const COMMANDS = ["reanalyze", "explain", "wrong", "mute", "unmute", "publish", "help"] as const;

export type CommandName = (typeof COMMANDS)[number];

export const OPEN_TO_AUTHORS: readonly CommandName[] = ["wrong", "mute", "unmute", "help"];

/** A mention of the bot in a person's own words. */
export type Mention =
  | { name: CommandName; language: Language; note: string }
  /** No command. `direct`: the mention starts a line, so it is addressed to the bot. */
  | { name: null; direct: boolean };

const markdown = new MarkdownIt({ html: true });
const CODE_OR_QUOTE_TAG = /\[(\/?)code\b[^\]\n]{0,40}\]|<(\/?)(?:code|pre|blockquote)\b[^>\n]{0,200}>/gi;
/** The commands that change nothing, so that it does no harm to run one by mistake. */
const HARMLESS: readonly CommandName[] = ["explain", "help", "reanalyze"];
const MAX_SENTENCE_LENGTH = 300;

/** The first command in a post, or else its first mention of the bot. */
export function readMention(text: string, { botName }: Scope, knowledge: Knowledge): Mention | null {
  if (!holdsMention(text, botName)) return null;
  const prose = readOwnProse(text).normalize();
  const name = escapeRegExp(writeMention(botName).normalize());
  const address = new RegExp(`(?<![\\w@/])${name}(?![\\w\\p{sc=Latin}]|[.-]\\w)[ \\t\\u3000,:，：]{0,9}`, "giu");
  let plain: Mention | null = null;
  for (const { index, 0: match } of prose.matchAll(address)) {
    const command = readCommand(prose.slice(index + match.length), knowledge);
    if (command) return command;
    const direct = index === 0 || prose[index - 1] === "\n";
    if (!plain || direct) plain = { name: null, direct };
  }
  return plain;
}

/** The command that a text starts with. A word that only opens a question, as in "wrong password too?", is none. */
function readCommand(text: string, knowledge: Knowledge): Mention | null {
  const [sentence = ""] = text.slice(0, MAX_SENTENCE_LENGTH).split(/[\n!。！]|\. /, 1);
  if (hasWords("not-a-command", sentence, knowledge)) return null;
  for (const name of COMMANDS) {
    const found = findWords(`command-${name}`, sentence, knowledge);
    if (found?.start !== 0) continue;
    const rest = sentence.slice(found.end);
    const isQuestion =
      !/^\s*[,:;，：；]/.test(rest) && (/[?？]/.test(rest) || hasWords("asks-whether", rest, knowledge));
    if (rest.startsWith("-") || (isQuestion && !HARMLESS.includes(name))) return null;
    const note = text
      .slice(found.end)
      .replace(/^[\s,.:;!，。：；！]+/, "")
      .trim();
    return { name, language: languageOfWord(sentence.slice(0, found.end)), note };
  }
  return null;
}

/** The text that the forum shows as the writer's own sentences: no quotes, and no code. */
function readOwnProse(text: string): string {
  let quotes = 0;
  const paragraphs: string[] = [];
  for (const token of markdown.parse(dropTagged(blankForeignText(text)), {})) {
    if (token.tag === "blockquote") quotes += token.nesting;
    if (token.type !== "inline" || quotes > 0) continue;
    const parts = (token.children ?? []).map(({ type, content }) => {
      if (type === "text") return content;
      return type === "code_inline" ? "…" : type.endsWith("break") ? "\n" : "";
    });
    paragraphs.push(parts.join(""));
  }
  return paragraphs.join("\n");
}

/** Takes out code and quotes that are written as tags. */
function dropTagged(text: string): string {
  let kept = "";
  let from = 0;
  let depth = 0;
  for (const tag of text.matchAll(CODE_OR_QUOTE_TAG)) {
    if (depth === 0) kept += `${text.slice(from, tag.index)} `;
    depth = Math.max(0, depth + (tag[1] || tag[2] ? -1 : 1));
    from = tag.index + tag[0].length;
  }
  return depth === 0 ? kept + text.slice(from) : kept;
}
