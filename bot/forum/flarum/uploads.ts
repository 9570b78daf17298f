import { ForumError } from "../errors.ts";
import type { Upload } from "../port.ts";
import { pathBelow } from "../profile.ts";
import { isImageName } from "../uploads.ts";

/** Where the FoF Upload extension keeps files on the forum's own disk. No part of a path starts with a dot. */
const STORED_FILE = /^assets\/files(?:\/[\w%+-][\w%+.-]*)+$/;
/** On S3 or a CDN, the extension's files are known only by their names: the day, and then the time of the upload. */
const REMOTE_FILE = /^https?:\/\/.+\/\d{4}-\d\d-\d\d\/\d{10}-\d+-[^/]+$/;
const UUID = /^[\da-f-]{36}$/;

/** Null unless the link leads to a file that was uploaded to a forum. */
export function linkToUpload(link: string, forumUrls: readonly string[]): Upload | null {
  const url = URL.parse(link, forumUrls[0]);
  const path = forumUrls.map((forumUrl) => pathBelow(`${forumUrl}/`, url)).find(Boolean) ?? "";
  const ref = STORED_FILE.exec(path)?.[0] ?? REMOTE_FILE.exec(url ? url.origin + url.pathname : "")?.[0];
  if (!ref || /%(2f|5c)/i.test(ref)) return null;
  // A stored name starts with the time of the upload.
  const name = ref.slice(ref.lastIndexOf("/") + 1).replace(/^\d+-\d+-/, "");
  return { name, ref, image: isImageName(name) };
}

/** A download button has no link, only the file's id. */
export function buttonToUpload(uuid: string, name: string): Upload | null {
  return UUID.test(uuid) ? { name, ref: uuid, image: isImageName(name) } : null;
}

/** Of other hosts, only the one that holds the forum's assets is asked, so a post cannot send the bot to another site. */
export function locateUpload({ ref }: Upload, assetsUrl?: string): { path: string; withKey: boolean } {
  if (UUID.test(ref)) return { path: `api/fof/download/${ref}`, withKey: true };
  const origin = URL.parse(ref)?.origin;
  if (origin && origin !== URL.parse(assetsUrl ?? "")?.origin)
    throw new ForumError("refused", `The forum does not name ${origin} as its own`);
  return { path: ref, withKey: false };
}
