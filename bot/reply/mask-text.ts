/**
 * Masks a whole text that is to be kept or published. No list of patterns knows every way to write a password, so this
 * works the other way round: in configuration, arguments and environment, a value stays only if it is known to be
 * harmless. People's words and programs' log lines stay.
 */
import type { Knowledge } from "../knowledge/index.ts";
import {
  findSecrets,
  isClearlyProse,
  LONE_ITEM,
  PROMPT,
  passesWordTest,
  readLines,
  readTypedCommand,
  SECRET_WORD,
  startsRecord,
} from "../read/index.ts";
import { MASK, safeText } from "./mask.ts";
import { HOLDS_VALUES, judgeKey, type Keep, maskValues } from "./mask-values.ts";

/** What the lines so far say about the next one. */
interface Place {
  /** The list or long value that is open: its key's indent, and what may stay in it. */
  block?: { indent: number; keep: Keep };
  isInFence: boolean;
  /** The last line that was neither empty nor a fence. */
  previous: string;
  /** That line was configuration or a command, or a fence has just opened. */
  followsConfiguration: boolean;
}

/** With the marks of a quote, and the border that a dashboard draws. */
const INDENT = /^(?:[>│|] )*\s*/;
const FENCE = /^(?:```|~~~)[\w+-]*$/;
const FIELD = /^(?:- +)?["']?([A-Za-z_.][\w./-]{0,100})["']? ?:(?: +(.*))?$/s;
const OPENS_LONG_VALUE = /^[|>][-+\d]{0,2}$/;
const ASSIGNMENT = /^(?:- +|# ?|export +)?["']?[A-Za-z_][\w.-]{0,100} ?=|^(?:- +)?(?:["']?--?[a-z]|\{ ?["a-z]|\[ ?")/;
/** A flag, a call with a string in it, or an XML attribute. */
const ARGUMENT = /[ [](?:--[a-z]|-[a-z]\b|-[a-z][A-Za-z]{3})|\w\([^()]{0,200}["']|^<(?!img )\w+ \w+=/;
/** As in a `.conf` file. A stack trace's lines, which start with "at", have this shape too. */
const DIRECTIVE = /^(?:# ?)?(?!at )([a-z][a-z_-]*|[A-Z]+_[A-Z_]+) +([!-~]+)(?: +[!-~]+){0,4}$/;
const LONE_FLAG = /^(?:- +)?"?(--?[a-z][a-z-]*)"?,?$/;
const LOG_RECORD = /^\{? ?"?(?:level|severity|@?time(?:stamp)?|ts?|msg|log)(?:=|":)|\blevel=\w+ .{0,200}\bmsg=/;
const TIME_OF_DAY = /\d\d:\d\d:\d\d/;
const FROM_SECRET = "<set to the key ";
const LINK = /^!?\[[^\]]*\]\(/;

/** The text with its lines in place, and so with the same diagnosis. It takes time in proportion to its length. */
export function maskText(text: string, knowledge: Knowledge): string {
  const unmarked = readLines(text).map((line) => line.text);
  const secrets = findSecrets(unmarked.join("\n"), knowledge);
  const lines = safeText(text.replace(/\r\n?/g, "\n"), knowledge, secrets).split("\n");
  const place: Place = { isInFence: false, previous: "", followsConfiguration: false };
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
  const depth = indent + (text.startsWith("- ") ? 2 : 0);
  if (place.block && depth <= place.block.indent) place.block = undefined;

  const keep = judgeByPlace(text, place, knowledge) ?? judgeByShape(text, indent, place, knowledge);
  const start = indent + findPrompt(text, place).length;
  const masked = line.slice(0, start) + maskValues(line.slice(start), keep, knowledge);

  const [, key, value = ""] = FIELD.exec(text) ?? [];
  const opensBlock = key && (OPENS_LONG_VALUE.test(value) || (HOLDS_VALUES.test(key) && /^\[?$/.test(value)));
  if (opensBlock && (!place.block || SECRET_WORD.test(key)))
    place.block = { indent: depth, keep: judgeKey(key, knowledge) };
  const isComment = text.startsWith("#") && keep === "words";
  if (!isComment) place.followsConfiguration = keep !== "words" && readTypedCommand(text)?.source !== "logs";
  place.previous = text;
  return masked;
}

/** A decoded Secret has no line break after it, so the next prompt starts with it. A password may look like one too. */
function findPrompt(text: string, place: Place): string {
  const prompt = PROMPT.exec(text)?.[0] ?? "";
  const isDoubtful = (place.followsConfiguration && announcesSecret(place)) || !/[ :]/.test(prompt);
  return isDoubtful && prompt.includes("@") ? "" : prompt;
}

/** The line before speaks of a secret, and does not hold it. */
function announcesSecret({ previous }: Place): boolean {
  return SECRET_WORD.test(previous) && !previous.includes(MASK);
}

/** Undefined when the lines before leave it open. */
function judgeByPlace(text: string, place: Place, knowledge: Knowledge): Keep | undefined {
  const { block, previous, followsConfiguration } = place;
  if (block && block.keep !== "known") return block.keep;
  if (text.includes(FROM_SECRET)) return "words";
  const isValue = isLoneItem(text) || FIELD.exec(text)?.[1] === "value";
  if (isValue && announcesSecret(place))
    return followsConfiguration || block || FIELD.test(previous) ? "nothing" : "known";
  const flag = LONE_FLAG.exec(previous)?.[1];
  if (isValue && flag && !/^(?:- +)?"?-\S/.test(text) && judgeKey(flag, knowledge) === "words") return "words";
  return block || (followsConfiguration && announcesSecret(place) && text.includes("@")) ? "known" : undefined;
}

function judgeByShape(text: string, indent: number, place: Place, knowledge: Knowledge): Keep {
  if (LOG_RECORD.test(text)) return "words";
  if (readTypedCommand(text) || ASSIGNMENT.test(text)) return "known";
  if (isLoneItem(text)) return place.followsConfiguration || /^["'\d-]/.test(text) ? "known" : "words";
  const [, key, value = ""] = FIELD.exec(text) ?? [];
  if (key !== undefined && isSetting(key, value, indent, knowledge)) return "known";

  const isMessage = key !== undefined && !HOLDS_VALUES.test(key);
  if (isMessage || startsRecord(text) || TIME_OF_DAY.test(text)) return "words";
  const isSentence = text.includes("`") || isClearlyProse({ plain: text, fence: 0 });
  if (ARGUMENT.test(text) && !isSentence) return "known";
  const [, name, argument = ""] = DIRECTIVE.exec(text) ?? [];
  if (name === undefined) return "words";
  // "redis-ha keeps crashing" is no setting, and `sentinel auth-user …` is one.
  const isCompound = (word: string): boolean =>
    word.includes("_") || (/^\w+-\w/.test(word) && !passesWordTest(word, knowledge));
  return place.followsConfiguration || isCompound(name) || (passesWordTest(name, knowledge) && isCompound(argument))
    ? "known"
    : "words";
}

function isLoneItem(text: string): boolean {
  return LONE_ITEM.test(text) && !FIELD.test(text) && !LINK.test(text);
}

/** `mkdir: cannot create directory` is a message, and `Node: worker-1` is a label of `describe`'s or of a person's. */
function isSetting(key: string, value: string, indent: number, knowledge: Knowledge): boolean {
  if (value.startsWith(MASK)) return true;
  if (/^[A-Z][a-z]/.test(key)) return HOLDS_VALUES.test(key) && /^(?:exec|\[|\S+: |$)/.test(value);
  if (HOLDS_VALUES.test(key) || /^[[{]/.test(value)) return true;
  return judgeKey(key, knowledge) !== "words" && (indent > 0 || /^["']|^\S*$/.test(value) || /_|[a-z][A-Z]/.test(key));
}
