import type { Upload } from "../port.ts";
import { pathBelow } from "../profile.ts";
import { isImageName, withoutRepeats } from "../uploads.ts";

/** A Markdown link, whose label may hold brackets; an HTML attribute; or a bare address. */
const LINK =
  /\[((?:[^[\]\\\n]|\\.|\[[^[\]\n]{0,100}\]){0,300})\]\(([^\s()]{1,500})[ )]|\b(?:src|href)=["']([^\s"']{1,500})["']|(https?:\/\/[^\s<>()"']{1,500})/g;
const SHORT_KEY = /^[a-z\d]{1,64}(?:\.[a-z\d_-]{1,16}){0,2}$/i;
/** Where a forum without S3 keeps a file, or a smaller copy of an image. */
const STORED_FILE =
  /^uploads\/[\w-]+\/(?:original|optimized)\/\dX\/(?:[\da-f]\/)*[\da-f]{40}(?:_\d+_\d+x\d+)?\.\w{1,16}$/;

/** Only links into the forum's own storage count, so a post cannot send the bot to another site. */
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

/** The path of the file at its full size. */
export function locateUpload({ ref }: Upload): string {
  if (SHORT_KEY.test(ref)) return `uploads/short-url/${ref}`;
  return ref.replace("/optimized/", "/original/").replace(/_\d+_\d+x\d+\./, ".");
}

function toRef(link: string, forumUrl: string): string | null {
  const path = toPath(link, `${forumUrl}/`);
  if (path === null) return null;
  if (STORED_FILE.test(path)) return path;
  const [, key = ""] = /^uploads\/short-url\/(.+)$/.exec(path) ?? [];
  return SHORT_KEY.test(key) ? key : null;
}

function toPath(link: string, home: string): string | null {
  if (link.startsWith("upload://")) return `uploads/short-url/${link.slice("upload://".length)}`;
  const url = URL.parse(link, home);
  // A post written before the forum moved into a subfolder links its files from the root.
  return pathBelow(home, url) ?? (link.startsWith("/") ? pathBelow(new URL(home).origin, url) : null);
}
