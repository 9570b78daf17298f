import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { type Attachment, decodeText, LIMITS, readFile } from "../../bot/files/index.ts";
import { explainFileError, UserError } from "../errors.ts";

const nameOf = (file: string): string => (file === "-" ? "standard input" : file);

/** Reads a post from a file, or from standard input for `-`. */
export async function readPostFile(file: string): Promise<string> {
  const bytes = await readBytes(file);
  if (bytes.length > LIMITS.bytes)
    throw new UserError(`${nameOf(file)}: larger than 10 MB; keep the part around the failure`);
  const text = decodeText(bytes);
  if (text === null) throw new UserError(`${nameOf(file)}: this is a binary file, not text`);
  return text;
}

/** Reads files as the attachments of one post. As on a forum, one that holds no text is refused and the rest are read. */
export async function readAttachedFiles(files: readonly string[], images: boolean): Promise<Attachment[]> {
  const maxLength = Math.floor(LIMITS.characters / Math.min(files.length, LIMITS.filesPerPost));
  const attachments: Attachment[] = [];
  for (const [at, file] of files.entries()) {
    const name = basename(file);
    if (at >= LIMITS.filesPerPost)
      attachments.push({ name, state: "unreadable", reason: "too-many", fromImage: false });
    else attachments.push(await readFile(name, await readBytes(file), { images, maxLength }));
  }
  return attachments;
}

/** Stops just past the limit, since the file may be endless. */
async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === "-" ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LIMITS.bytes) break;
    }
  } catch (error) {
    throw explainFileError(nameOf(file), error);
  }
  return Buffer.concat(chunks);
}
