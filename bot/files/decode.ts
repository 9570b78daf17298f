import { isUtf8 } from "node:buffer";

const SAMPLE = 4096;
// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what marks a binary file
const NOT_TEXT = /[\x00-\x06\x0e-\x1a\x1c-\x1f\uFFFD]/g;
const MOST_JUNK = 0.05;

/** Decodes UTF-8, UTF-16 or GB18030, as Windows and Chinese editors save them. Null for a binary file. */
export function decodeText(bytes: Uint8Array): string | null {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const sample = text.slice(0, SAMPLE);
  const junk = sample.match(NOT_TEXT)?.length ?? 0;
  return junk > Math.max(1, sample.length * MOST_JUNK) ? null : text;
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark, UTF-16 shows by the zero in one half of each ASCII character.
  const sample = bytes.subarray(0, SAMPLE);
  const [even = 0, odd = 0] = [0, 1].map((half) => sample.filter((byte, at) => byte === 0 && at % 2 === half).length);
  if (odd > sample.length / 20 && odd > 10 * even) return "utf-16le";
  if (even > sample.length / 20 && even > 10 * odd) return "utf-16be";
  return isUtf8(bytes) || isMostlyUtf8(bytes) ? "utf-8" : "gb18030";
}

/** A log cut in the middle of a character is still UTF-8. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const unusual = new TextDecoder().decode(bytes).replace(/[\0-\x7f]+/g, "");
  return unusual.replaceAll("\uFFFD", "").length > unusual.length * 0.8;
}
