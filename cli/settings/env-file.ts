import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { decodeText } from "../../bot/files/index.ts";
import { explainFileError, UserError } from "../errors.ts";

const SETTING = /(?:PODMEDIC|DISCOURSE|FLARUM|REDIS)_[A-Z_]+/i;
/** What is left of a line that was appended to a file whose last line had no line break. */
const JOINED_LINE = new RegExp(`${SETTING.source}=`);

/** Reads a `.env` file. A setting that the parser would skip is an error: a lost `dry-run` would post in public. */
export function readEnvFile(path: string): Record<string, string> {
  const text = decodeText(readBytes(path));
  if (text === null) throw new UserError(`${path} cannot be read as text. Save it as UTF-8.`);
  const values = parse(text);
  const problems = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const problem = checkLine(line, values);
    return problem ? `line ${index + 1}: ${problem}` : [];
  });
  if (problems.length > 0) throw new UserError([`Fix these lines of ${path}:`, ...problems].join("\n  "));
  return values;
}

function checkLine(line: string, values: Record<string, string>): string | null {
  if (line.trimStart().startsWith("#")) return null;
  const [name, value = ""] = Object.entries(parse(line))[0] ?? [];
  const joined = JOINED_LINE.exec(value)?.[0];
  if (joined) return `${joined} stands in the value of ${name}. Give each setting a line of its own.`;
  if (name !== undefined && name in values) return null;

  const meant = SETTING.exec(line.normalize("NFKC").replace(/\p{Cf}/gu, ""))?.[0];
  if (!meant) return null;
  return name ? `${meant} is inside a quote that an earlier line opens.` : `write it as ${meant}=value.`;
}

function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw explainFileError(path, error);
  }
}
