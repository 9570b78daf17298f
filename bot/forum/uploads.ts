import type { Upload } from "./port.ts";

export function isImageName(name: string): boolean {
  return /\.(png|jpe?g|gif|webp|bmp|avif|heic|heif)$/i.test(name);
}

/** A post may link one file twice, as a thumbnail inside a link does. */
export function withoutRepeats(uploads: Upload[]): Upload[] {
  return [...new Map(uploads.map((upload) => [upload.ref, upload])).values()];
}
