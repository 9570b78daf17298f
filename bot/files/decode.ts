/// <reference path="./charset-detector.d.ts" />
import detect from "charset-detector";
import utf8 from "charset-detector/src/charset-recog-utf8.js";
import multiByte from "charset-detector/src/mbcs/index.js";
import unicode from "charset-detector/src/unicode/index.js";

/** The encodings that Linux, Windows and Chinese editors save in. Of two that fit equally, the earlier wins. */
const ENCODINGS = [utf8, multiByte.GB18030, unicode["UTF-16LE"], unicode["UTF-16BE"]];
/** The detector gives UTF-16 this confidence for any bytes at all. */
const BASE_CONFIDENCE = 10;

const SAMPLE = 4096;
// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what marks a binary file
const NOT_TEXT = /[\x01-\x06\x0e-\x1a\x1c-\x1f\uFFFD\p{Private_Use}]/gu;
const MOST_JUNK = 0.05;

/** Decodes UTF-8, UTF-16 or GB18030, without the NUL bytes that a power cut leaves in a log. Null for a binary file. */
export function decodeText(bytes: Uint8Array): string | null {
  const best = detect(bytes, ENCODINGS).find(
    ({ charsetName, confidence }) => confidence > BASE_CONFIDENCE || !charsetName.startsWith("UTF-16"),
  );
  const text = new TextDecoder(best?.charsetName).decode(bytes).replace(/\0+/g, "");
  return isBinary(text) ? null : text;
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE);
  return (sample.match(NOT_TEXT)?.length ?? 0) > Math.max(1, sample.length * MOST_JUNK);
}
