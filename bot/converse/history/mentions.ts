import MarkdownIt from "markdown-it";
import { holdsMention, type Scope, writeMention } from "../../forum/index.ts";
import { escapeRegExp, type Knowledge, type Language } from "../../knowledge/index.ts";
import { blankForeignText } from "../../read/index.ts";
import { listWords } from "../../reply/index.ts";

export const COMMANDS = ["reanalyze", "explain", "wrong", "mute", "unmute", "publish", "help"] as const;

export type CommandName = (typeof COMMANDS)[number];

/** A mention of the bot in a person's own words. */
export type Mention =
  | { name: CommandName; language: Language; note: string }
  /**
   * No command. `direct`: the mention starts a line, so it is addressed to the bot. `maybe`: a command's word follows,
   * but seems to start a sentence.
   */
  | { name: null; direct: boolean; maybe?: CommandWord };

type CommandWord = { name: CommandName; language: Language; word: string };

const markdown = new MarkdownIt({ html: true });
const CODE_OR_QUOTE_TAG = /\[(\/?)code\b[^\]\n]{0,40}\]|<(\/?)(?:code|pre|blockquote)\b[^>\n]{0,200}>/gi;
const MAX_WORD_LENGTH = 40;
/** The commands that change nothing, so that it does no harm to run one by mistake. */
const HARMLESS: readonly CommandName[] = ["explain", "help", "reanalyze"];
/** Text after a command word that makes it part of a longer word, as in "muted" and "发布的". */
const RUNS_ON: Record<Language, RegExp> = { en: /^[\w-]/, zh: /^[的得过]/ };

/** The first command in a post, or else its first mention of the bot. */
export function readMention(text: string, { botName }: Scope, knowledge: Knowledge): Mention | null {
  if (!holdsMention(text, botName)) return null;
  const prose = readOwnProse(text).normalize();
  const name = escapeRegExp(writeMention(botName).normalize());
  const address = new RegExp(`(?<![\\w@/])${name}(?![\\w\\p{sc=Latin}]|[.-]\\w)[ \\t\\u3000,:，：]{0,9}`, "giu");
  const words = listCommandWords(knowledge);
  let plain: Extract<Mention, { name: null }> | null = null;
  for (const { index, 0: match } of prose.matchAll(address)) {
    const start = index + match.length;
    const next = prose.slice(start, start + MAX_WORD_LENGTH).toLowerCase();
    const found = words.find(
      ({ word, language }) => next.startsWith(word) && !RUNS_ON[language].test(next.slice(word.length)),
    );
    const after = prose.slice(start + (found?.word.length ?? 0));
    if (found && !startsSentence(found, after, knowledge))
      return { name: found.name, language: found.language, note: after.replace(/^[\s,.:;!，。：；！]+/, "").trim() };
    const direct = index === 0 || prose[index - 1] === "\n";
    if (!plain || (direct && !plain.maybe)) plain = { name: null, direct, maybe: found };
  }
  return plain;
}

function listCommandWords(knowledge: Knowledge): CommandWord[] {
  return COMMANDS.flatMap((name) => listWords(`word-${name}`, knowledge).map((entry) => ({ name, ...entry })));
}

/** Whether a command's word only starts a sentence, as in "wrong password here too" or "mute for how long?". */
function startsSentence({ name, language }: CommandWord, after: string, knowledge: Knowledge): boolean {
  if (HARMLESS.includes(name)) return false;
  const [clause = ""] = after.toLowerCase().split(/[\n,.:;!，。：；！–—(（]| - /, 1);
  if (/[?？]|吗\s*$/.test(clause)) return true;
  // "Wrong" is also an adjective, and Chinese puts no space between a verb and its object.
  const runsOn = language === "zh" ? /^\p{L}/u.test(clause) : name === "wrong" && /^ +\p{L}/u.test(clause);
  const follows = ({ word }: { word: string }): boolean =>
    language === "zh" ? clause.startsWith(word) : `${clause.trim()} `.startsWith(`${word} `);
  return runsOn && !listWords("words-after-command", knowledge).some(follows);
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
