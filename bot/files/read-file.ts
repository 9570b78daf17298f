import { type Attachment, type FileContent, LIMITS, unreadable } from "./attachment.ts";
import { askReader } from "./reader-client.ts";
import { readTextFile } from "./text-file.ts";

export type ReadOptions = { images?: boolean; maxLength?: number };

/** Decoding this much takes less time than handing it to another process. */
const SMALL_TEXT_BYTES = 64 * 1024;

/** Reads a log, a `.gz` or a screenshot. The content says which it is; the name is only passed on. */
export async function readFile(name: string, bytes: Uint8Array, options: ReadOptions = {}): Promise<Attachment> {
  return { name, ...(await readContent(bytes, options)) };
}

async function readContent(bytes: Uint8Array, options: ReadOptions): Promise<FileContent> {
  const { images = true, maxLength = LIMITS.characters } = options;
  const kind = kindOf(bytes);
  if (bytes.length > LIMITS.bytes) return unreadable("too-large", kind === "image");
  if (kind === "image" && !images) return unreadable("images-off", true);
  if (kind === "text" && bytes.length <= SMALL_TEXT_BYTES) return readTextFile(bytes, maxLength);
  return askReader({ kind, bytes, maxLength });
}

/** Only PNG, JPEG and WebP reach the image library, which can parse many riskier formats. */
function kindOf(bytes: Uint8Array): "image" | "gzip" | "text" {
  const start = Buffer.from(bytes.subarray(0, 12)).toString("hex");
  if (/^(?:89504e47|ffd8ff|52494646.{8}57454250)/.test(start)) return "image";
  return start.startsWith("1f8b") ? "gzip" : "text";
}

/** Null when the OCR engine reads back a line that was drawn for it, or else what went wrong. */
export async function checkImageReader(): Promise<string | null> {
  const { TEST_IMAGE, TEST_TEXT } = await import("./screenshot/test-image.ts");
  try {
    const file = await readFile("test.png", TEST_IMAGE);
    if (file.state === "unreadable") return `The test image could not be read: ${file.reason}.`;
    return file.text.includes(TEST_TEXT) ? null : `The test image was misread as "${file.text}".`;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}
