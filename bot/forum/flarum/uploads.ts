import type { Upload } from "../port.ts";
import { pathBelow } from "../profile.ts";
import { isImageName } from "../uploads.ts";

/** Where the FoF Upload extension keeps files on the forum's own disk. No part of a path starts with a dot. */
const STORED_FILE = /^assets\/files(?:\/[\w%+-][\w%+.-]*)+$/;
const UUID = /^[\da-f-]{36}$/;

/** Null unless the link leads into the forum's own storage, so a post cannot send the bot to another site. */
export function linkToUpload(link: string, forumUrls: readonly string[]): Upload | null {
  const url = URL.parse(link, forumUrls[0]);
  const ref = forumUrls.map((forumUrl) => pathBelow(`${forumUrl}/`, url)).find(Boolean);
  if (!ref || !STORED_FILE.test(ref) || /%(2f|5c)/i.test(ref)) return null;
  // A stored name starts with the time of the upload.
  const name = ref.slice(ref.lastIndexOf("/") + 1).replace(/^\d+-\d+-/, "");
  return { name, ref, image: isImageName(name) };
}

/** A download button has no link, only the file's id. */
export function buttonToUpload(uuid: string, name: string): Upload | null {
  return UUID.test(uuid) ? { name, ref: uuid, image: isImageName(name) } : null;
}

export function locateUpload({ ref }: Upload): { path: string; withKey: boolean } {
  return UUID.test(ref) ? { path: `api/fof/download/${ref}`, withKey: true } : { path: ref, withKey: false };
}
