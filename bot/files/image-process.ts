import type { FileContent } from "./attachment.ts";

// The child process of `readImage`. Each message is the bytes of one image.

/** "broken" means that the installation is at fault, not the image. */
export type ImageAnswer = FileContent | { state: "broken"; error: string };

async function read(bytes: Uint8Array): Promise<ImageAnswer> {
  try {
    // Imported here, so that a missing native library is reported and not taken for a damaged image.
    const { readScreenshot } = await import("./screenshot/read-screenshot.ts");
    return await readScreenshot(bytes);
  } catch (error) {
    return { state: "broken", error: String(error) };
  }
}

process.on("message", async (bytes: Uint8Array) => process.send?.(await read(bytes)));
process.on("disconnect", () => process.exit());
