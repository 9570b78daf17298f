import type { Upload } from "../port.ts";
import { pathBelow } from "../profile.ts";
import { isImageName, withoutRepeats } from "../uploads.ts";

/** A Markdown link, whose label may hold brackets; an HTML attribute; or a bare address. */
const LINK =
  /\[((?:[^[\]\\\n]|\\.|\[[^[\]\n]{0,100}\]){0,300})\]\(([^\s()]{1,500})[ )]|\b(?:src|href)=["']([^\s"']{1,500})["']|(https?:\/\/[^\s<>()"']{1,500})/g;
const SHORT_KEY = /^[a-z\d]{1,64}(?:\.[a-z\d_-]{1,16}){0,2}$/i;
/** The end of the address of a stored file, or of a smaller copy of an image. It holds the file's SHA-1. */
const STORED_FILE = /\b(?:original|optimized)\/\dX\/(?:[\da-f]\/)*([\da-f]{40})(?:_\d+_\d+x\d+)?(\.\w{1,16})$/;
const BASE62 = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function findUploads(raw: string, forumUrl: string): Upload[] {
  const uploads = [...raw.matchAll(LINK)].flatMap(([, label = "", ...targets]): Upload[] => {
    const ref = toRef(targets.find(Boolean) ?? "", forumUrl);
    if (ref === null) return [];
    // After the name comes `|attachment`, or an image's size.
    const name = label.replace(/\\?\|[^|]*$/, "").replace(/\\([^\w\s]|_)/g, "$1");
    return [{ name: name || ref.slice(ref.lastIndexOf("/") + 1), ref, image: isImageName(ref) }];
  });
  return withoutRepeats(uploads);
}

/**
 * The path of the file at its full size. Whether a link leads to the forum's disk, its CDN, S3 or `/secure-uploads/`,
 * the forum itself is asked for the file, so a post cannot send the bot to another site.
 */
export function locateUpload({ ref }: Upload): string {
  const [, sha1, extension] = STORED_FILE.exec(ref) ?? [];
  return `uploads/short-url/${sha1 ? toBase62(BigInt(`0x${sha1}`)) + extension : ref}`;
}

function toBase62(value: bigint): string {
  return (value >= 62n ? toBase62(value / 62n) : "") + BASE62[Number(value % 62n)];
}

function toRef(link: string, forumUrl: string): string | null {
  const [stored] = STORED_FILE.exec(URL.parse(link, forumUrl)?.pathname ?? "") ?? [];
  if (stored) return stored;
  const [, key = ""] = /^uploads\/short-url\/(.+)$/.exec(toPath(link, `${forumUrl}/`) ?? "") ?? [];
  return SHORT_KEY.test(key) ? key : null;
}

function toPath(link: string, home: string): string | null {
  if (link.startsWith("upload://")) return `uploads/short-url/${link.slice("upload://".length)}`;
  const url = URL.parse(link, home);
  // A post written before the forum moved into a subfolder links its files from the root.
  return pathBelow(home, url) ?? (link.startsWith("/") ? pathBelow(new URL(home).origin, url) : null);
}
