import { createHash } from "node:crypto";
import { extname } from "node:path";
import type { Site } from "./site.ts";

export interface StoredUpload {
  /** What the composer would insert into the post. */
  markdown: string;
  downloadUrl: string;
  /** The name of the file in storage. */
  sha1: string;
}

const BASE62 = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function storeUpload(site: Site, filename: string, data: string | Uint8Array): StoredUpload {
  const content = Buffer.from(data);
  const extension = extname(filename).toLowerCase();
  const sha1 = createHash("sha1").update(content).digest("hex");
  const key = toBase62(sha1) + extension;
  site.uploads.set(key, { filename, content });

  const shortUrl = `upload://${key}`;
  const label = filename.replace(/[[\]|]/g, "");
  const markdown = /^\.(png|jpe?g|gif|webp)$/.test(extension)
    ? `![${label}|690x388](${shortUrl})`
    : `[${label}|attachment](${shortUrl}) (${(content.length / 1024).toFixed(1)} KB)`;
  return { markdown, downloadUrl: `${site.url}/uploads/short-url/${key}`, sha1 };
}

function toBase62(hex: string): string {
  let digits = "";
  for (let rest = BigInt(`0x${hex}`); rest > 0n; rest /= 62n) digits = BASE62[Number(rest % 62n)] + digits;
  return digits;
}
