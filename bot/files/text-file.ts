import { gunzipSync, constants as zlib } from "node:zlib";
import { type FileContent, LIMITS, unreadable } from "./attachment.ts";
import { decodeText } from "./decode.ts";

export function readTextFile(bytes: Uint8Array, maxLength: number): FileContent {
  const text = decodeText(bytes);
  if (text === null) return unreadable("not-text");
  return { state: "read", text: keepEnds(text, maxLength), cut: text.length > maxLength, fromImage: false };
}

export function readGzipFile(bytes: Uint8Array, maxLength: number): FileContent {
  try {
    // A log that was copied while it was being packed has no end, and is read as far as it goes.
    const unpacked = gunzipSync(bytes, { maxOutputLength: LIMITS.unpackedBytes, finishFlush: zlib.Z_SYNC_FLUSH });
    if (unpacked.length === 0) return unreadable("damaged");
    return readTextFile(unpacked, maxLength);
  } catch (error) {
    return unreadable(error instanceof RangeError ? "too-large" : "damaged");
  }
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
