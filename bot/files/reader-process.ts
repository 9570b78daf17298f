import type { FileContent } from "./attachment.ts";
import { readGzipFile, readTextFile } from "./text-file.ts";

export type ReaderRequest = { kind: "text" | "gzip" | "image"; bytes: Uint8Array; maxLength: number };

/** "broken": the fault is the installation's, not the file's. */
export type ReaderAnswer = FileContent | { state: "broken"; error: string };

async function read({ kind, bytes, maxLength }: ReaderRequest): Promise<FileContent> {
  if (kind === "text") return readTextFile(bytes, maxLength);
  if (kind === "gzip") return readGzipFile(bytes, maxLength);
  const { readScreenshot } = await import("./screenshot/read-screenshot.ts");
  return readScreenshot(bytes);
}

process.on("message", async (request: ReaderRequest) => {
  process.send?.(await read(request).catch((error: unknown) => ({ state: "broken", error: String(error) })));
});
process.on("disconnect", () => process.exit());
// Ctrl-C reaches the whole process group, while the parent may still be waiting for this file.
process.on("SIGINT", () => {});
