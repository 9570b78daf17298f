import type { Knowledge } from "../knowledge/index.ts";

const GENERAL = [
  /(?:pass(?:word|wd|phrase)?|pwd|token|(?:jwt|client|app)[_-]?secret|(?:api|access|secret|private)[_-]?key(?:[_-]?id)?|key-data)["']? ?[:=] ?["']?([^\s"',;&}]{1,4000})/gi,
  /--(?:password|pass|token)[ =]["']?([^\s"']{1,4000})/gi,
  /(?:密码|口令|密钥) ?(?:[:=]|是|为|设置?[成为]|改[成为])了? ?["']?([!#-&(-+\--~]{1,200})/g,
  /\bpassword (?:is|was|to) ["']?((?=[^\s"']{0,200}[\d@#!_])[^\s"',]{1,200})/gi,
  /:\/\/[^\s/:@]{0,100}:([^\s/]{1,200})@/g,
  /\b(?:Bearer|Basic) ([\w.~+/=-]{16,4000})/g,
  /\b(eyJ[\w-]{8,2000}\.[\w-]{8,4000}\.[\w-]{8,2000})/g,
  /\b((?:AKIA|LTAI)[A-Za-z0-9]{12,24}|gh[pousr]_\w{30,80})\b/g,
];
const MAY_HOLD_SECRET = /pass|pwd|token|secret|key|密|口令|:\/\/|Bearer|Basic|eyJ|AKIA|LTAI|gh[pousr]_/i;
const NEXT_WORD =
  /^(?:is|was|are|and|or|to|too|in|on|as|for|the|not|set|with|from|option|setting|directive|value)[,.]?$|^\p{sc=Han}/iu;
// Already hidden, a variable, or a placeholder.
const NOT_A_SECRET =
  /^(?:[*x.#•_-]+|[$<{[(|>].*|true|false|yes|no|null|nil|none|required|failed|invalid|redacted|hidden|masked|changeme|password|secret|\/.*|-.*)$|\*{3}|x{4}/i;

/** The passwords, tokens and keys in one line. */
export function findSecrets(text: string, knowledge: Knowledge): string[] {
  const found = MAY_HOLD_SECRET.test(text)
    ? GENERAL.flatMap((shape) => [...text.matchAll(shape)].map((match) => match[1]))
    : [];
  const lowered = text.toLowerCase();
  for (const pattern of knowledge.subject.secrets) {
    if (lowered.includes(pattern.literal)) found.push(pattern.match(text)?.values.secret);
  }
  return found.filter(
    (secret): secret is string => secret !== undefined && !NOT_A_SECRET.test(secret) && !NEXT_WORD.test(secret),
  );
}
