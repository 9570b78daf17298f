import { once } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { type Attachment, type FileContent, LIMITS, unreadable } from "./attachment.ts";
import { readImage } from "./image-reader.ts";
import { TEST_IMAGE, TEST_TEXT } from "./screenshot/test-image.ts";
import { readTextFile } from "./text-file.ts";
import type { TextRequest } from "./text-thread.ts";

export type ReadOptions = { images?: boolean; maxLength?: number };

/** Decoding this much takes less time than starting a thread. */
const SMALL_TEXT_BYTES = 64 * 1024;
const TEXT_SCRIPT = new URL(import.meta.resolve("#dist/bot/files/text-thread.js"));

const oneAtATime = pLimit(1);

/** Reads a log, a `.gz` or a screenshot. The content says which it is; the name is only passed on. */
export async function readFile(name: string, bytes: Uint8Array, options: ReadOptions = {}): Promise<Attachment> {
  return { name, ...(await readContent(bytes, options)) };
}

async function readContent(bytes: Uint8Array, options: ReadOptions): Promise<FileContent> {
  const { images = true, maxLength = LIMITS.characters } = options;
  const kind = kindOf(bytes);
  if (bytes.length > LIMITS.bytes) return unreadable("too-large", kind === "image");
  if (kind === "image") return images ? readImage(bytes) : unreadable("images-off", true);
  if (kind === "text" && bytes.length <= SMALL_TEXT_BYTES) return readTextFile(bytes, maxLength);
  return oneAtATime(() => readOnThread({ kind, bytes, maxLength }));
}

/** Decoding megabytes would hold up the main thread. Each file gets a new thread, whose end frees all its memory. */
async function readOnThread(request: TextRequest): Promise<FileContent> {
  // Transferring our own copy saves the two that sending would make.
  const bytes = new Uint8Array(request.bytes);
  const worker = new Worker(TEXT_SCRIPT, {
    workerData: { ...request, bytes },
    transferList: [bytes.buffer],
    // A small young generation is collected often, which frees the unpacked chunks early.
    resourceLimits: { maxYoungGenerationSizeMb: 1 },
  });
  const [content] = await once(worker, "message");
  await worker.terminate();
  return content;
}

/** Only PNG, JPEG and WebP reach the image library, which can parse many riskier formats. */
function kindOf(bytes: Uint8Array): "image" | "gzip" | "text" {
  const start = Buffer.from(bytes.subarray(0, 12)).toString("hex");
  if (/^(?:89504e47|ffd8ff|52494646.{8}57454250)/.test(start)) return "image";
  return start.startsWith("1f8b") ? "gzip" : "text";
}

/** Null when the OCR engine reads back a line that was drawn for it, or else what went wrong. */
export async function checkImageReader(): Promise<string | null> {
  try {
    const file = await readFile("test.png", TEST_IMAGE);
    if (file.state === "unreadable") return `The test image could not be read: ${file.reason}.`;
    return file.text.includes(TEST_TEXT) ? null : `The test image was misread as "${file.text}".`;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}
