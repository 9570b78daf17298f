import { type FileContent, unreadable } from "../attachment.ts";
import { recognise, type ScreenRow } from "./engine.ts";
import { MIN_CONFIDENCE, toLines } from "./lines.ts";
import { repairPodRow } from "./pod-rows.ts";
import { prepareImage } from "./prepare.ts";

/** Cleans the image, has the engine read its rows, and joins those into the lines that the terminal printed. */
export async function readScreenshot(bytes: Uint8Array): Promise<FileContent> {
  let image: Buffer | null;
  try {
    image = await prepareImage(bytes);
  } catch (error) {
    return unreadable(/exceeds pixel limit/.test(String(error)) ? "too-large" : "damaged", true);
  }
  const rows = image ? await recognise(image) : [];
  if (!rows.some(isLegible)) return unreadable("no-text", true);
  return { state: "read", text: toLines(rows).map(repairPodRow).join("\n"), cut: false, fromImage: true };
}

/** The engine finds a few stray letters in any picture. */
function isLegible({ text, confidence }: ScreenRow): boolean {
  return confidence >= MIN_CONFIDENCE && text.length >= 8 && /[a-z]{4}/i.test(text);
}
