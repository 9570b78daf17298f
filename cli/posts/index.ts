import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../errors.ts";
import { readPostFile } from "./file.ts";

export { readPostFile };

export type NamedPost = { name: string; text: string };

/** Reading takes memory for each line, so 10 MB of very short ones would exhaust the heap. */
const MOST_LINES = 250_000;

/** Reads each file, `-` or forum URL. One error names all that cannot be read, so no output is ever partial. */
export async function readPosts(names: readonly string[]): Promise<NamedPost[]> {
  const isUrl = (name: string): boolean => /^https?:\/\//i.test(name);
  const forum = names.some(isUrl) ? (await import("./url.ts")).openPostReader() : null;
  const posts: NamedPost[] = [];
  const refusals: string[] = [];
  try {
    for (const name of names) {
      try {
        const text = await (forum && isUrl(name) ? forum.read(name) : readPostFile(name));
        if (text.split(/\r\n?|\n/, MOST_LINES + 1).length <= MOST_LINES) posts.push({ name, text });
        else
          refusals.push(
            `${name}: more than ${MOST_LINES.toLocaleString("en")} lines; keep the part around the failure`,
          );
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

/** Puts a folder's files in its place. */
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
