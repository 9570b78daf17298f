import { type Knowledge, matchAny } from "../knowledge/index.ts";
import { isPlaceholder, isPodName, passesWordTest, SECRET_WORD } from "../read/index.ts";
import { MASK } from "./mask.ts";
import { isSpeltLikeWord, MEASURE, splitToken } from "./spelling.ts";

/**
 * What may stay of a value, from the most to the least:
 * - `words`: all that does not look like a generated password.
 * - `known`: the knowledge's own words, small numbers, versions, addresses and paths.
 * - `nothing`: only placeholders, paths and the watched program's pods.
 */
export type Keep = "words" | "known" | "nothing";

/** A key or flag whose value is being read. */
interface Label {
  keep: Keep;
  /** The value ends at this quote or bracket, at a space, or with the line. */
  until: string;
}

/** A key that ends in one of these words names or describes something, and its value opens nothing. */
const HARMLESS_KEYS = new Set(
  `name names namespace kind app instance component release chart pod container node selector uid
  image repository registry tag version commit platform class provisioner driver
  host hostname domain ip ips port addr address path dir -h
  reason message msg err error exception status state phase type level policy time timestamp ts at
  memory size bytes offset limit`.split(/\s+/),
);
/** The fields of Kubernetes's objects, and of `describe`, that hold arguments, variables or a Secret's contents. */
export const HOLDS_VALUES =
  /^(?:args|command|env|environment|data|stringData|annotations|liveness|readiness|startup)$/i;
/** The arguments of these programs are the names of objects, up to the next of `ENDS_NAMES`. */
const TAKES_NAMES = /^(?:\$\(|[\w./]*\/)?(?:kubectl|oc|k|helm|logs|journalctl|e?grep)$/;
const ENDS_NAMES = /^(?:--|\|\|?|&&|do|login)$/;

/** A value ends at a space, at Chinese text, between the items of a list, and before the next key. */
const BETWEEN_VALUES =
  /([\s\p{sc=Han}，。；：、（）–]+|\\n|(?<=["'}\]]),|[,;&?](?=\\?"?[A-Za-z][\w.-]{0,60}\\?"?[=:]))/u;
const KEY = /^[\\"'`([{]{0,8}(-{0,2}[A-Za-z_][\w./-]{0,100})(?:\\?["'])?(?:=(?!=|$)|:(?!\/\/))/;
const MAX_KEYS_IN_A_ROW = 6;
const FLAG = /^(?:-[A-Za-z]{1,2}\d?|--[a-z][a-z0-9.-]*)$/;
const LIST_MARK = /^(?:-|\d{1,4}\))$/;
const PUNCTUATED = /^([\\"'`([{]{0,8})(.*?)([\\"'`)\]},;]{0,8})$/s;

const VARIABLE = /^\$[{(]?[A-Z_]+$/;
const VERSION = /^(?:[a-z0-9][a-z0-9./:-]{0,200}:)?v?\d{1,3}\.\d{1,3}(?:\.\d{1,3})?(?:[+-][a-z0-9.+-]{1,30})?$/;
const PATH = /^(?:[a-z]{2,10}:\/\/[a-z0-9.:-]{1,260}(?=\/|$)|(?=\.?\/))/;
const PASSWORD_CHARACTERS = /[A-Za-z0-9][A-Za-z0-9@#!$%^&+]{7,}/g;
const WORD_PARTS = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\w./-]/g;

/** Masks the values in one line. A key or flag decides what may stay of its own value, and `ofLine` decides the rest. */
export function maskValues(text: string, ofLine: Keep, knowledge: Knowledge): string {
  const isConfiguration = ofLine !== "words";
  const [, directive, argument] = /^([a-z][a-z-]*) +(\S+)/.exec(text) ?? [];
  const isHarmlessLine = ofLine === "known" && directive && isHarmlessSetting(directive, argument, knowledge);
  let usual = isHarmlessLine ? "words" : ofLine;
  let label: Label | undefined;

  const chunks = text.split(BETWEEN_VALUES).map((chunk, at) => {
    if (at % 2 === 1 || chunk === "" || (at === 0 && LIST_MARK.test(chunk))) return chunk;
    // A quoted password may hold what looks like a key or a flag.
    const isInSecret = label?.keep === "nothing" && /["']/.test(label.until);
    const keys = isInSecret ? [] : readKeys(chunk, knowledge);
    const written = keys.map((key) => key.written).join("");
    for (const key of keys) {
      const keep = isConfiguration || isSetInPassing(key, knowledge) ? judgeKey(key.name, knowledge) : "words";
      const isField = isConfiguration && key.written.endsWith(":");
      label = { keep: ofLine === "nothing" && keep === "known" ? ofLine : keep, until: isField ? "\n" : " " };
    }
    if (written === chunk) return chunk;

    const [, opening = "", value = "", closing = ""] = PUNCTUATED.exec(chunk.slice(written.length)) ?? [];
    if (label && !isConfiguration && keys.length > 0 && opening.includes("[")) label.until = "]";
    if (keys.length === 0 && !isInSecret && FLAG.test(value)) {
      // A flag in a sentence or among names may take no value, and then the next word is not its own.
      const takesValue = usual !== "words" || SECRET_WORD.test(value);
      const keep = isConfiguration ? judgeKey(value, knowledge) : "known";
      if (label?.until !== "]") label = takesValue ? { keep, until: " " } : undefined;
      return chunk;
    }
    const isDirective = at === 0 && directive !== undefined && ofLine !== "nothing" && isMadeOfWords(value, knowledge);
    const masked = isDirective ? value : maskValue(value, label?.keep ?? usual, knowledge);

    if (ofLine === "known" && TAKES_NAMES.test(value) && !label) usual = "words";
    if (ENDS_NAMES.test(value)) usual = ofLine;
    const quote = /["']/.exec(opening)?.[0];
    if (label && quote && !isInSecret && label.until !== "]") label.until = quote;
    if (label && (label.until === " " || closing.includes(label.until))) label = undefined;
    return written + opening + masked + closing;
  });
  return chunks.join("");
}

export function judgeKey(key: string, knowledge: Knowledge): Keep {
  const lastWord = /^-.$/.test(key) ? key : (key.match(WORD_PARTS)?.findLast((part) => /\D/.test(part)) ?? "");
  if (HARMLESS_KEYS.has(lastWord.toLowerCase())) return "words";
  if (SECRET_WORD.test(key) && key !== "key") return "nothing";
  return isHarmlessSetting(key.replace(/^--/, ""), undefined, knowledge) ? "words" : "known";
}

type Key = { name: string; written: string };

/** The keys that open a chunk, as in `--from-literal=auth=` or `{"data":{"auth":`. */
function readKeys(chunk: string, knowledge: Knowledge): Key[] {
  const keys: Key[] = [];
  for (let rest = chunk; keys.length < MAX_KEYS_IN_A_ROW; ) {
    const [written, name] = KEY.exec(rest) ?? [];
    if (!written || !name || looksGenerated(name, knowledge)) break;
    // What stands before the sign may also be a host, or the start of a password.
    const isClear =
      rest === written || /["']:$|^\W*[A-Z_]+=$/.test(written) || /^(?:--[a-z-]+|[a-z]+_[a-z_]+)$/.test(name);
    if (!isClear && (!isMadeOfWords(name, knowledge) || /[./-].*:$/.test(written))) break;
    keys.push({ name, written });
    rest = rest.slice(written.length);
  }
  return keys;
}

/** In a sentence or a log line, these are configuration: a variable, a flag, a list of those, and a key that is no word. */
function isSetInPassing({ name, written }: Key, knowledge: Knowledge): boolean {
  if (!/(?:=|":)$/.test(written)) return false;
  return (
    /^-|^[A-Z_\d]+$|^value$/.test(name) ||
    HOLDS_VALUES.test(name) ||
    SECRET_WORD.test(name) ||
    (name.length <= 2 && !isKnown(name, knowledge))
  );
}

function isHarmlessSetting(name: string, argument: string | undefined, { subject }: Knowledge): boolean {
  const harmless = subject.settings?.harmless ?? [];
  const match = matchAny(harmless, name) ?? (argument ? matchAny(harmless, `${name} ${argument}`) : null);
  return match !== null && !SECRET_WORD.test(name);
}

function maskValue(value: string, keep: Keep, knowledge: Knowledge): string {
  if (keep !== "words") return isHarmless(value, keep, knowledge) ? value : MASK;
  return value.replace(PASSWORD_CHARACTERS, (run) => (looksGenerated(run, knowledge) ? MASK : run));
}

function isHarmless(value: string, keep: Keep, knowledge: Knowledge): boolean {
  const isOurPod = isPodName(value) && passesWordTest(value, knowledge) && !SECRET_WORD.test(value);
  if (isOurPod || VARIABLE.test(value) || isPath(value, knowledge) || !/[\p{L}\p{N}]/u.test(value)) return true;
  const hasOnlyKnown = splitToken(value).every((piece) => MEASURE.test(piece) || isKnown(piece, knowledge));
  if (keep === "known") return hasOnlyKnown || VERSION.test(value);
  // After a secret's name, a client may print that name again before the value.
  return hasOnlyKnown && (isPlaceholder(value) || (/^[a-z]+$/.test(value) && SECRET_WORD.test(value)));
}

/** A path or an address that is made of words. A webhook's address holds a token instead. */
function isPath(value: string, knowledge: Knowledge): boolean {
  const start = PATH.exec(value)?.[0];
  if (start === undefined) return false;
  const parts = value.slice(start.length).split("/");
  return parts.every((part) => VERSION.test(part) || isMadeOfWords(part, knowledge));
}

/** Such as `allkeys-lru`, `IfNotPresent` or `redis-0`. */
function isKnown(text: string, { knownWords }: Knowledge): boolean {
  // The knowledge's examples hold passwords such as "redis123" too.
  const isKnownWord = (word: string): boolean => knownWords.has(word.toLowerCase()) && !/[a-z]{2}\d{3}/i.test(word);
  const isPhrase = (part: string): boolean => part.split(/(?<=[a-z]{2})(?=[A-Z][a-z])/).every(isKnownWord);
  return text.split(/[_./-]+/).every((part) => /^\d{0,2}$/.test(part) || isKnownWord(part) || isPhrase(part));
}

function isMadeOfWords(text: string, knowledge: Knowledge): boolean {
  const parts = text.match(WORD_PARTS) ?? [];
  const isWord = (part: string): boolean => /^[a-z]+$/i.test(part) && isSpeltLikeWord(part, knowledge);
  const shortParts = parts.filter((part) => part.length <= 2);
  const isWordy =
    shortParts.length <= parts.length / 2 && parts.every((part) => /^\d{1,2}$/.test(part) || isWord(part));
  return isWordy || isKnown(text, knowledge);
}

/** It mixes capitals, small letters and digits, and not as `Ubuntu22`, `Http2Exception` or a banner does. */
function looksGenerated(text: string, knowledge: Knowledge): boolean {
  const isMixed = /[a-z]/.test(text) && /[A-Z]/.test(text) && /\d/.test(text) && new Set(text).size > 3;
  return isMixed && !isMadeOfWords(text, knowledge);
}
