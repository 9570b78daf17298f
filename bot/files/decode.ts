import { stripVTControlCharacters } from "node:util";
import { analyse } from "chardet";
import { isBinaryFileSync } from "isbinaryfile";

/** The encodings that Linux, Windows and Chinese editors save in. */
const ENCODINGS = ["UTF-8", "UTF-16LE", "UTF-16BE", "GB18030"];
/** Detection takes about a second for every 4 MB. */
const MAX_SAMPLE_BYTES = 1024 * 1024;
const MAX_SAMPLE_CHARACTERS = 4096;

/** Decodes UTF-8, UTF-16 or GB18030, without the NUL bytes that a power cut leaves in a log. Null for a binary file. */
export function decodeText(bytes: Uint8Array): string | null {
  const encoding = analyse(bytes.subarray(0, MAX_SAMPLE_BYTES)).find(({ name }) => ENCODINGS.includes(name));
  const text = new TextDecoder(encoding?.name).decode(bytes).replace(/\0+/g, "");
  return isBinary(text) ? null : text;
}

/** The library counts control characters. A terminal's colours should not count, and undecodable bytes should. */
function isBinary(text: string): boolean {
  const sample = stripVTControlCharacters(text.slice(0, MAX_SAMPLE_CHARACTERS));
  return isBinaryFileSync(Buffer.from(sample.replaceAll("\uFFFD", "\x1a")));
}
