import { createGunzip, constants as zlib } from "node:zlib";
import { type FileContent, LIMITS, unreadable } from "./attachment.ts";
import { decodeText } from "./decode.ts";

/** Far more than is kept of the text, in any encoding. The middle of a longer file is never decoded, to save memory. */
const MAX_END_BYTES = 2 * 1024 * 1024;
/** Enough for `MAX_END_BYTES`, and one more, because the last chunk may be short. */
const MAX_END_CHUNKS = MAX_END_BYTES / zlib.Z_DEFAULT_CHUNK + 1;
const NEWLINE = 0x0a;

export function readTextFile(bytes: Uint8Array, maxLength: number): FileContent {
  const isLong = bytes.length > 2 * MAX_END_BYTES;
  const text = decodeText(isLong ? keepEndBytes(bytes) : bytes);
  if (text === null) return unreadable("not-text");
  if (text.trim() === "") return unreadable("empty");
  return { state: "read", text: keepEnds(text, maxLength), cut: isLong || text.length > maxLength, fromImage: false };
}

export async function readGzipFile(bytes: Uint8Array, maxLength: number): Promise<FileContent> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // A log that was copied while it was being packed has no end, and is read as far as it goes.
    for await (const chunk of createGunzip({ finishFlush: zlib.Z_SYNC_FLUSH }).end(bytes)) {
      size += chunk.length;
      if (size > LIMITS.unpackedBytes) return unreadable("too-large");
      chunks.push(chunk);
      // The middle is dropped as it comes, so that the whole log is never in memory.
      if (chunks.length > 2 * MAX_END_CHUNKS) chunks.splice(MAX_END_CHUNKS, 1);
    }
  } catch {
    return unreadable("damaged");
  }
  return size === 0 ? unreadable("damaged") : readTextFile(Buffer.concat(chunks), maxLength);
}

/** Cuts just before a newline on both sides, so that no character is split, in UTF-16 either. */
function keepEndBytes(bytes: Uint8Array): Uint8Array {
  const head = bytes.subarray(0, MAX_END_BYTES);
  const tail = bytes.subarray(-MAX_END_BYTES);
  const headEnd = head.includes(NEWLINE) ? head.lastIndexOf(NEWLINE) : head.length;
  const tailStart = tail.includes(NEWLINE) ? tail.indexOf(NEWLINE) : 0;
  return Buffer.concat([head.subarray(0, headEnd), tail.subarray(tailStart)]);
}

/** A log shows its start-up at the head and its failure at the tail. Half a line could match wrongly, so it goes. */
export function keepEnds(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const half = Math.floor(maxLength / 2) - 1;
  const head = text.slice(0, half);
  const tail = text.slice(-half);
  const ends = `${head.slice(0, head.lastIndexOf("\n") + 1) || head}\n${tail.slice(tail.indexOf("\n") + 1) || tail}`;
  // A slice would keep the whole text in memory.
  return structuredClone(ends);
}
