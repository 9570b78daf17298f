import { createReadStream } from "node:fs";
import { decodeText } from "../../bot/files/index.ts";
import { explainFileError, UserError } from "../errors.ts";

const LARGEST_FILE = 10 * 1024 * 1024;

/** Reads a post from a file, or from standard input for `-`. */
export async function readPostFile(file: string): Promise<string> {
  const name = file === "-" ? "standard input" : file;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === "-" ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > LARGEST_FILE) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw explainFileError(name, error);
  }
  if (size > LARGEST_FILE) throw new UserError(`${name}: larger than 10 MB; keep the part around the failure`);
  const text = decodeText(Buffer.concat(chunks));
  if (text === null) throw new UserError(`${name}: this is a binary file, not text`);
  return text;
}
