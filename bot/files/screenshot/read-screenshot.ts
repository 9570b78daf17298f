import { type FileContent, unreadable } from "../attachment.ts";
import { recognise, type ScreenRow } from "./engine.ts";
import { toLines } from "./lines.ts";
import { repairPodRow } from "./pod-rows.ts";
import { prepareImage } from "./prepare.ts";

const SURE = 60;

/** An image, to pixels that the engine can read, to rows, to the lines that the terminal printed. */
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
  return confidence >= SURE && text.length >= 8 && /[a-z]{4}/i.test(text);
}
