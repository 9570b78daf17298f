import { type Knowledge, matchAny, matchPattern } from "../knowledge/index.ts";

/** A stretch of one line that must not be repeated. */
export interface Span {
  start: number;
  end: number;
  /** It is a secret for certain, and not merely something that may hold one. */
  isSecret: boolean;
}

const KEY = `(?:pass(?:word|wd|phrase)?|pwd|(?<!no)auth|token|credentials?|(?:jwt|client|app)[_-]?secret|(?:api|access|secret|private)[_-]?key(?:[_-]?id)?|key-data)`;
const QUOTED = String.raw`"(?:[^"\\]|\\.){0,4000}"?|'[^']{0,4000}'?`;
const VALUE = String.raw`(?<value>${QUOTED}|\S{1,4000})`;
const QUOTE = String.raw`\\?["']?`;
/** The shell's `${AUTH:+-a …}` and `${AUTH:?}` test a variable. They come back in every paste of our own commands. */
const SHELL_TEST = String.raw`(?<=\$\{\w{1,60}:)(?:\+-|\?)`;
const ASSIGNMENT = String.raw`${KEY}${QUOTE} ?(?<sign>=>|:=|[:=：])(?!${SHELL_TEST}) ?\\?`;

/** Each has a group `value`. */
const FORMS = [
  `${ASSIGNMENT}(?!(?:true|false|changeme)[,}])${VALUE}`,
  String.raw`--[\w-]{0,40}?${KEY}(?:${QUOTE}, ?| )\\?${VALUE}`,
  String.raw`<[\w-]{0,40}?${KEY}>(?<value>[^<]{1,400})</`,
  String.raw`name${QUOTE}: ?${QUOTE}\w{0,60}?${KEY}${QUOTE},?\s{1,40}${QUOTE}value${QUOTE}: ?\\?${VALUE}`,
  // A client's error lists the command that failed, with its arguments.
  String.raw`\b(?:auth|hello)\W{1,8}(?:args|params|arguments)\W{0,4}?\[ ?(?<value>(?:${QUOTED}|[^\]"']|\](?![\s,}]|$)){1,400})`,
  String.raw`${KEY}\((?<value>(?:${QUOTED})(?:, ?(?:${QUOTED}))?)`,
  `(?:密码|口令|密钥) ?(?:[:：=]|是|为|设置?[成为]|改[成为])了? ?(?<value>${QUOTED}|[!-~]{1,200})`,
  String.raw`(?:(?:密码|口令|密钥) ?|(?<![\w-])password (?:is |was |to )?)(?<value>(?![:=])(?=[!-~]{0,200}[\d@#!_])[!-~]{4,200})`,
  String.raw`:\/\/[^\s/:@]{0,100}:(?!\d{1,5}\/)(?<value>\S{1,200})@(?!sha256)`,
  String.raw`(?<!https?|pullable|docker|ssh|oci):\/\/(?<value>[^\s:]{1,200})@(?!sha256)`,
].map((source) => new RegExp(source, "dgi"));

/** These depend on case. */
const EXACT_FORMS = [
  // With a user name, the password is the second word.
  String.raw`(?<![\w$])AUTH\\?["']? (?:["']?default["']? )?(?<value>(?:${QUOTED}|[!-~]{1,200})(?: (?:${QUOTED}|[!-~]{1,200}$|(?![a-z]+\b)[!-~]{1,200}))?)`,
  String.raw`\bauth (?:default )?(?<value>(?=[!-~]{0,200}\d)[!-~]{6,200})`,
  String.raw`\b(?:Bearer|Basic) (?<value>[\w.~+/=-]{16,4000})`,
  String.raw`\b(?<value>eyJ[\w-]{8,2000}\.[\w-]{8,4000}\.[\w-]{8,2000})`,
  String.raw`\b(?<value>(?:AKIA|LTAI)[A-Za-z0-9]{12,24}|gh[pousr]_\w{30,80})\b`,
].map((source) => new RegExp(source, "dg"));

/** A line without one of these has no secret in a general form. */
export const SECRET_WORD = /pass|pwd|auth|token|secret|(?<!val)key|credential|密|口令/i;
const OTHER_SIGN = /:\/\/|hello|Bearer|Basic|eyJ|AKIA|LTAI|gh[pousr]_/;
const SENTENCE_GOES_ON =
  /^(?:(?:is|was|are|and|or|to|too|in|on|as|at|by|for|the|not|set|with|without|from|when|but|fails?|failed|failure|error|errors|command|called|option|setting|directive|value|enabled|disabled|ok)[,.:;]?(?: |$)|\p{sc=Han})/iu;
const PLACEHOLDER_WORD =
  /^(?:[*x.#•_-]+|true|false|yes|no|null|nil|none|required|invalid|redacted|hidden|masked|changeme|password|secret)[,.]?$|\*{3}|x{4}/i;
// A variable, a template, a YAML block, a flag or a path.
const NOT_A_VALUE = /^(?:\$(?:[{(]|[A-Z_]+\b)|\{\{|[<([][\w -]*(?:[>)\]]|$)|[|>{[][-+\]}]?$|--?[a-z-]+$|\/[a-z/._-]*$)/;
const STAND_IN_NOUN = /(?:pass(?:word|wd)?|pwd?|secret|token)(?:[_-]?(?:here|value|placeholder))?$/i;
/** A line with one item of a list, as `describe`, YAML, JSON and a client's numbered answer print it. */
export const LONE_ITEM = /^(?:> )*\s*(?:- +|\d{1,4}\) +)?("[^"]*",?|'[^']*',?|(?!```|~~~)[!-~]+)\s*$/;
const MAX_LINES_BEFORE = 8;
const PLAIN_WORD = /^(?:[A-Za-z][a-z]*|[A-Z]+):?$/;
const SETTING = /^([a-z][a-z_-]*)(?: ([a-z][a-z-]*)(?= ))?(?=[ =]|["']?$)/i;

/** The passwords, tokens and keys in a text. */
export function findSecrets(text: string, knowledge: Knowledge): string[] {
  const found = text.split("\n").flatMap((line, at, lines) => {
    const spans = findSecretSpans(line, knowledge, listLinesBefore(lines, at));
    return spans.flatMap(({ start, end, isSecret }) => (isSecret ? line.slice(start, end) : []));
  });
  return [...new Set(found)];
}

/** The lines that may say what the value on line `at` is. */
export function listLinesBefore(lines: readonly string[], at: number): string[] {
  return lines.slice(Math.max(0, at - MAX_LINES_BEFORE), at);
}

/** Where the secrets stand in one line. The lines before it matter when a name and its value are on different lines. */
export function findSecretSpans(line: string, knowledge: Knowledge, before: readonly string[] = []): Span[] {
  const { lead, from } = findLead(line, before);
  const joined = lead + line.slice(from);
  const shift = from - lead.length;
  const labelled = [...findGeneralForms(joined), ...findOwnForms(joined, knowledge)]
    .filter(({ start }) => start >= lead.length)
    .map(({ start, end }) => ({ start: start + shift, end: end + shift, isSecret: true }));
  return [...labelled, ...findEcho(line, knowledge)].map((span) =>
    isStandIn(line.slice(span.start, span.end), knowledge) ? { ...span, isSecret: false } : span,
  );
}

/** What would stand before the line's text, which starts at `from`, if the two had been written on one line. */
function findLead(line: string, before: readonly string[]): { lead: string; from: number } {
  if (/^\s*"?value"?:/.test(line)) return { lead: `${before.at(-1)?.trimEnd() ?? ""} `, from: 0 };
  const item = LONE_ITEM.exec(line)?.[1];
  if (item === undefined) return { lead: "", from: 0 };
  const items = before.map((earlier) => LONE_ITEM.exec(earlier)?.[1]?.replace(/^["']|["'],?$/g, ""));
  // A key with nothing after it may open a mapping, so it is no label for the next line.
  const start = items.findLastIndex((earlier) => earlier === undefined || /[:=]$/.test(earlier)) + 1;
  const lead = item.endsWith(":") ? [] : items.slice(start);
  return { lead: lead.map((earlier) => `${earlier} `).join(""), from: line.lastIndexOf(item) };
}

/** People write `redis_password` in place of their password. It is still masked, in case it is the real one. */
function isStandIn(value: string, { knownWords }: Knowledge): boolean {
  if (!STAND_IN_NOUN.test(value)) return false;
  const words = value.replace(STAND_IN_NOUN, "").split(/[_.-]|(?<=[a-z])(?=[A-Z])/);
  return words.every((word) => word === "" || knownWords.has(word.toLowerCase()));
}

/** A variable, a mask, a flag or a word such as "none", where a secret could have stood. */
export function isPlaceholder(value: string): boolean {
  return value === "" || PLACEHOLDER_WORD.test(value) || NOT_A_VALUE.test(value);
}

function findGeneralForms(line: string): Span[] {
  if (!SECRET_WORD.test(line) && !OTHER_SIGN.test(line)) return [];
  return [...FORMS, ...EXACT_FORMS].flatMap((form) =>
    [...line.matchAll(form)].flatMap((found) => {
      const [start = 0, end = 0] = found.indices?.groups?.value ?? [];
      return found.groups?.sign === ":" && continuesMessage(line, found.index, start, end)
        ? []
        : toSpan(line, start, end);
    }),
  );
}

/** In "invalid password: dial tcp ...", the colon leads to the next part of an error, not to a value. */
function continuesMessage(line: string, keyAt: number, start: number, end: number): boolean {
  const followsWord = /\w $/.test(line.slice(0, keyAt).slice(-2));
  return followsWord && PLAIN_WORD.test(line.slice(start, end)) && /^ \S/.test(line.slice(end, end + 2));
}

/** The forms that subject.yaml lists. */
function findOwnForms(line: string, { subject }: Knowledge): Span[] {
  const lowered = line.toLowerCase();
  return subject.secrets.flatMap((pattern) => {
    const match = lowered.includes(pattern.literal) ? matchPattern(pattern, line) : null;
    const secret = match?.values.secret;
    if (!match || secret === undefined) return [];
    const start = line.lastIndexOf(secret, match.end - secret.length);
    // A pattern stops at a space, and a quoted password does not.
    const quote = /["']/.exec(line[start - 1] ?? "")?.[0];
    const closing = quote ? line.indexOf(quote, start) : -1;
    return toSpan(line, start, closing < 0 ? start + secret.length : closing);
  });
}

/** A setting is echoed because it is malformed, so its arguments are hidden unless it is known to take no secret. */
function findEcho(line: string, { subject }: Knowledge): Span[] {
  const { line: openings = [], harmless = [] } = subject.settings ?? {};
  const opening = openings.some(({ literal }) => line.includes(literal)) ? matchAny(openings, line) : null;
  if (!opening) return [];
  const setting = line.slice(opening.end).replace(/["']$/, "");
  const [, first = "", second = ""] = SETTING.exec(setting) ?? [];
  if (matchAny(harmless, first) || matchAny(harmless, `${first} ${second}`)) return [];
  // The second word may be a password, unless it has the look of a subcommand that takes one.
  const name =
    second.includes("-") && SECRET_WORD.test(second) && !SECRET_WORD.test(first) ? `${first} ${second}` : first;
  const [start, end] = [opening.end + (name ? name.length + 1 : 0), opening.end + setting.length];
  const isSecret = SECRET_WORD.test(name) && toSpan(line, start, end).length > 0;
  return start < end ? [{ start, end, isSecret }] : [];
}

/** The value without its quotes; nothing if it is no secret after all. */
function toSpan(line: string, from: number, to: number): Span[] {
  const written = line.slice(from, to).trimEnd();
  const opening = /^["']/.test(written) ? 1 : 0;
  const value = opening ? written.slice(1).replace(/\\?["']$/, "") : written.replace(/["']?[,;)}\]]{0,4}$/, "");
  const isProse = !opening && SENTENCE_GOES_ON.test(value);
  if (isProse || isPlaceholder(value)) return [];
  return [{ start: from + opening, end: from + opening + value.length, isSecret: true }];
}
