import { escapeRegExp, type Knowledge } from "../knowledge/index.ts";
import { findSecrets } from "../read/index.ts";

const MASK = "******";
const PRIVATE_KEY = /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)[^-]*/g;
const MOST_SECRETS = 200;

/**
 * The one place where passwords, tokens and keys are hidden; all text from a post leaves through it.
 * `known` are secrets found elsewhere in the post, which a line may repeat without saying what they are.
 */
export function maskSecrets(text: string, knowledge: Knowledge, known: readonly string[] = []): string {
  const elsewhere = known.slice(0, MOST_SECRETS);
  return text
    .replace(PRIVATE_KEY, `$1${MASK}`)
    .split("\n")
    .map((line) => {
      const own = new Set(findSecrets(line, knowledge));
      // Hiding each costs a pass over the line, so a line full of them goes whole.
      return own.size > MOST_SECRETS ? MASK : [...own, ...elsewhere].reduce(hide, line);
    })
    .join("\n");
}

function hide(line: string, secret: string): string {
  if (!line.includes(secret)) return line;
  return line.replace(new RegExp(`(?<![A-Za-z0-9])${escapeRegExp(secret)}(?![A-Za-z0-9])`, "g"), MASK);
}
