import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../errors.ts";
import { readPostFile } from "./file.ts";

export type NamedPost = { name: string; text: string; isPrivate?: boolean };

/** Reading takes memory for each line, so 10 MB of very short ones would exhaust the heap. */
const MAX_LINES = 250_000;

/** Reads each file, `-` or forum URL. One error names all that cannot be read, so no output is ever partial. */
export async function readPosts(names: readonly string[]): Promise<NamedPost[]> {
  const isUrl = (name: string): boolean => /^https?:\/\//i.test(name);
  const forum = names.some(isUrl) ? (await import("./url.ts")).openPostReader() : null;
  const posts: NamedPost[] = [];
  const refusals: string[] = [];
  try {
    for (const name of names) {
      try {
        const post = forum && isUrl(name) ? await forum.read(name) : { text: await readPostFile(name) };
        checkLineCount(name, post.text);
        posts.push({ name, ...post });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        refusals.push(error.message);
      }
    }
  } finally {
    await forum?.close();
  }
  if (refusals.length > 0) throw new UserError(refusals.join("\n"));
  return posts;
}

function checkLineCount(name: string, text: string): void {
  if (text.split(/\r\n?|\n/, MAX_LINES + 1).length > MAX_LINES)
    throw new UserError(`${name}: more than ${MAX_LINES.toLocaleString("en")} lines; keep the part around the failure`);
}

/** Replaces each folder in the list with its files. */
export function expandFolders(names: readonly string[]): string[] {
  return names.flatMap((name) => {
    if (!isFolder(name)) return name;
    const files = readdirSync(name).filter((file) => !file.startsWith("."));
    if (files.length === 0) throw new UserError(`${name}: this folder has no posts`);
    return expandFolders(files.sort().map((file) => join(name, file)));
  });
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
