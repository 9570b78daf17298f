/** A shorter message could appear by chance once spaces and punctuation are ignored. */
const MIN_MESSAGE_LENGTH = 8;
/** A message this long is recognised even when OCR has run it together with the next word. */
const MIN_UNMISTAKABLE_LENGTH = 20;
const LOOK_ALIKES: Readonly<Record<string, string>> = { 0: "o", 1: "l", i: "l", 5: "s", q: "g" };

type Message = { text: string; key: string };

const messagesOf = new WeakMap<readonly string[], Message[]>();

/**
 * Restores known messages that differ from OCR text only in spaces, punctuation and look-alike characters.
 * A different word stays different, so no message is made up. `patterns` are in the knowledge base's language.
 */
export function repairMessages(text: string, patterns: readonly string[]): string {
  const messages = messagesOf.get(patterns) ?? listMessages(patterns);
  messagesOf.set(patterns, messages);
  return text.replace(/.+/g, (line) => repairLine(line, messages));
}

/** The fixed pieces of each pattern, shortest first, so that a longer repair overwrites a shorter one. */
function listMessages(patterns: readonly string[]): Message[] {
  const pieces = patterns.flatMap((pattern) => pattern.split(/\*|\{[a-z_]+\}/));
  const texts = new Set(pieces.map((piece) => piece.replace(/^[^a-z0-9]+|[^a-z0-9]+$/gi, "")));
  return [...texts]
    .map((text) => ({ text, key: keyOf(text) }))
    .filter(({ text, key }) => key.length >= MIN_MESSAGE_LENGTH && /^[ -~]+$/.test(text))
    .sort((a, b) => a.key.length - b.key.length);
}

function repairLine(line: string, messages: readonly Message[]): string {
  const lineKey = keyOf(line);
  const found = messages.filter(({ key }) => lineKey.includes(key));
  // Two messages may differ only in punctuation. If the line spells one exactly, it must not be changed into the other.
  const plain = line.replace(/ +/g, " ").toLowerCase();
  const exact = found.filter(({ text }) => plain.includes(text.toLowerCase()));
  return found
    .filter((message) => exact.includes(message) || !exact.some(({ key }) => key.includes(message.key)))
    .reduce(restore, line);
}

function restore(line: string, { text, key }: Message): string {
  const places = [...line.matchAll(/[a-z0-9]/gi)].map(({ index }) => index);
  const at = keyOf(line).indexOf(key);
  const [first, last] = [places[at], places[at + key.length - 1]];
  if (first === undefined || last === undefined) return line;
  const [before, seen, after] = [line.slice(0, first), line.slice(first, last + 1), line.slice(last + 1)];
  // In a name such as `cache-oom-killed-0`, the hyphens are real.
  if (/^\S+-\S+$/.test(seen) && !text.includes("-")) return line;

  const [head = "", tail = ""] = [/[a-z0-9]*$/i.exec(before)?.[0], /^[a-z0-9]*/i.exec(after)?.[0]];
  const isOwnWord = (touching: string): boolean =>
    touching === "" || (touching.length > 2 && key.length >= MIN_UNMISTAKABLE_LENGTH);
  if (!isOwnWord(head) || !isOwnWord(tail)) return line;
  const message = seen.replace(/ +/g, " ").toLowerCase() === text.toLowerCase() ? seen : text;
  return [before, head && " ", message, tail && " ", after].join("");
}

function keyOf(text: string): string {
  return text
    .replace(/[^a-z0-9]/gi, "")
    .toLowerCase()
    .replace(/[01i5q]/g, (character) => LOOK_ALIKES[character] ?? character);
}
