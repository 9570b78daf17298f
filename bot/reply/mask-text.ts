/**
 * Masks a whole text that is to be kept or published. No list of patterns knows every way to write a password, so this
 * works the other way round: in configuration, arguments and environment, a value stays only if it is known to be
 * harmless. People's words and programs' log lines stay.
 */
import type { Knowledge } from "../knowledge/index.ts";
import {
  findSecrets,
  LONE_ITEM,
  PROMPT,
  passesWordTest,
  readLines,
  readTypedCommand,
  SECRET_WORD,
  startsRecord,
} from "../read/index.ts";
import { MASK, safeText } from "./mask.ts";
import { judgeKey, type Keep, maskValues } from "./mask-values.ts";

/** What the lines so far say about the next one. */
interface Place {
  /** The list or long value that is open: its key's indent, and what may stay in it. */
  block?: { indent: number; keep: Keep };
  isInFence: boolean;
  followsConfiguration: boolean;
  followsSecretWord: boolean;
  /** The line before is this flag alone. */
  flag?: string;
}

const INDENT = /^(?:> )*\s*/;
const FENCE = /^(?:```|~~~)[\w+-]*$/;
const FIELD = /^(?:- +)?["']?([A-Za-z_.][\w./-]{0,100})["']? ?:(?: +(.*))?$/s;
const ASSIGNMENT = /^(?:- +|# ?|export +)?["']?[A-Za-z_][\w.-]{0,100} ?=|^(?:- +)?["']?--?[a-z]|^\{ ?"|^\[ ?"/;
const LOG_RECORD = /(?:^|[ {,])"?(?:level|msg|log)(?:=|":)|<set to the key /;
const LONE_FLAG = /^(?:- +)?"?(--?[a-z][a-z-]*)"?,?$/;
const LINK = /^!?\[[^\]]*\]\(/;
/** As in a `.conf` file. A stack trace's lines, which start with "at", have this shape too. */
const DIRECTIVE = /^(?:# ?)?(?!at )([a-z][a-z_-]*)(?: +[!-~]+){1,5}$/;
const HOLDS_VALUES = /^(?:args|command|env|environment|data|stringData|annotations|liveness|readiness|startup)$/i;
const OPENS_LONG_VALUE = /^[|>][-+\d]{0,2}$/;

/** The text with its lines in place, and so with the same diagnosis. It takes time in proportion to its length. */
export function maskText(text: string, knowledge: Knowledge): string {
  const unmarked = readLines(text).map((line) => line.text);
  const secrets = findSecrets(unmarked.join("\n"), knowledge);
  const lines = safeText(text.replace(/\r\n?/g, "\n"), knowledge, secrets).split("\n");
  const place: Place = { isInFence: false, followsConfiguration: false, followsSecretWord: false };
  return lines.map((line) => maskLine(line, place, knowledge)).join("\n");
}

/** Also moves `place` on to the next line. */
function maskLine(line: string, place: Place, knowledge: Knowledge): string {
  const indent = INDENT.exec(line)?.[0].length ?? 0;
  const text = line.slice(indent).trimEnd();
  if (text === "") return line;
  if (FENCE.test(text)) {
    place.isInFence = !place.isInFence;
    place.followsConfiguration = place.isInFence;
    place.block = undefined;
    return line;
  }
  // YAML may put a list's items directly under their key.
  if (place.block && indent + Number(text.startsWith("- ")) <= place.block.indent) place.block = undefined;

  const prompt = findPrompt(text, place);
  const keep = judgeLine(text, indent, place, knowledge);
  const start = indent + prompt.length;
  const masked = line.slice(0, start) + maskValues(line.slice(start), keep, knowledge);

  const [, key, value = ""] = FIELD.exec(text) ?? [];
  const opensBlock = key && (OPENS_LONG_VALUE.test(value) || (HOLDS_VALUES.test(key) && /^\[?$/.test(value)));
  if (opensBlock && (!place.block || SECRET_WORD.test(key)))
    place.block = { indent: indent + (text.startsWith("- ") ? 2 : 0), keep: judgeKey(key, knowledge) };
  place.followsConfiguration = keep !== "words" && readTypedCommand(text)?.source !== "logs";
  place.followsSecretWord =
    SECRET_WORD.test(text) && !text.includes(MASK) && (keep !== "words" || key !== undefined || /[:：]$/.test(text));
  place.flag = LONE_FLAG.exec(text)?.[1];
  return masked;
}

/** A decoded Secret has no line break after it, so the next prompt starts with it. A password may look like one too. */
function findPrompt(text: string, { followsSecretWord, followsConfiguration }: Place): string {
  const prompt = PROMPT.exec(text)?.[0] ?? "";
  const isDoubtful = (followsSecretWord && followsConfiguration) || !/[ :]/.test(prompt);
  return isDoubtful && prompt.includes("@") ? "" : prompt;
}

function judgeLine(text: string, indent: number, place: Place, knowledge: Knowledge): Keep {
  const [, key, value = ""] = FIELD.exec(text) ?? [];
  const isLone = key === undefined && LONE_ITEM.test(text) && !LINK.test(text);
  if (LOG_RECORD.test(text)) return "words";
  if (place.block && place.block.keep !== "known") return place.block.keep;
  if (place.followsSecretWord && (isLone || key === "value")) return "nothing";
  if (isLone && place.flag && judgeKey(place.flag, knowledge) === "words" && !/^(?:- )?"?-/.test(text)) return "words";
  if (place.block || (place.followsSecretWord && place.followsConfiguration && text.includes("@"))) return "known";

  if (readTypedCommand(text) || ASSIGNMENT.test(text)) return "known";
  if (key !== undefined) return isSetting(key, value, indent, knowledge) ? "known" : "words";
  if (isLone) return place.followsConfiguration || /^["'\d-]/.test(text) ? "known" : "words";
  const directive = startsRecord(text) ? undefined : DIRECTIVE.exec(text)?.[1];
  if (directive === undefined || passesWordTest(directive, knowledge)) return "words";
  return place.followsConfiguration || /[_-]/.test(directive) ? "known" : "words";
}

/** `mkdir: cannot create directory` is a message, and `Node: worker-1` is a label of `describe`'s or of a person's. */
function isSetting(key: string, value: string, indent: number, knowledge: Knowledge): boolean {
  if (/^[A-Z][a-z]/.test(key)) return HOLDS_VALUES.test(key) && /^(?:exec|\[|$)/.test(value);
  if (/^[[{]/.test(value)) return true;
  return judgeKey(key, knowledge) !== "words" && (indent > 0 || /^["']|^\S*$/.test(value) || /_|[a-z][A-Z]/.test(key));
}
