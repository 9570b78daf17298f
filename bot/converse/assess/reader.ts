import type { Post } from "../../forum/index.ts";
import type { Knowledge } from "../../knowledge/index.ts";
import { blankForeignText, type Reading, read, readLines } from "../../read/index.ts";
import { isPublic, withTitle } from "../history/cases.ts";
import type { Topic } from "../history/topic.ts";
import type { Attachment, OpenThread } from "../types.ts";

/** A topic whose posts can be read for evidence. */
export type Context = Topic & { reader: Reader };

/** Reads each post of a thread at most once. */
export type Reader = {
  /** The post's own text first, then its attachments. */
  read(post: Post): Reading[];
  files(post: Post): Attachment[];
  /** Whether someone else had put this line in the topic before the post. */
  isBorrowed(line: string, post: Post): boolean;
  /** The posts that fit in what one case may read: the first, and the newest. */
  fit(posts: readonly Post[]): Post[];
};

/** The worker keeps a case's files within a million characters, which leaves room for the posts that hold them. */
const MOST_CHARACTERS = 1_100_000;
const QUOTED = /^ {0,3}>/m;

export function createReader(thread: OpenThread, knowledge: Knowledge): Reader {
  const attached = new Map(thread.posts.map((post) => [post.id, post.attachments]));
  const readings = new Map<number, Reading[]>();
  let firstUse: Map<string, Post> | undefined;

  function isBorrowed(line: string, post: Post): boolean {
    firstUse ??= indexFirstUse(thread.posts);
    const first = firstUse.get(line);
    return first !== undefined && first.number < post.number && first.author !== post.author;
  }

  function files(post: Post): Attachment[] {
    const all = attached.get(post.id) ?? [];
    if (all.length === 0 || post.number === 1) return all;
    const own = blankForeignText(post.text);
    return all.filter(({ ref }) => own.includes(ref) && !isBorrowed(ref, post));
  }

  /** People also mark their own output with `>`, so such a line is dropped only if it is someone else's. */
  function dropQuotes(post: Post): string {
    if (post.number === 1 || !QUOTED.test(post.text)) return withTitle(post, thread);
    const borrowed = new Set(readLines(post.text).flatMap((line) => (isBorrowed(line.text, post) ? line.number : [])));
    const lines = post.text.split(/\r\n?|\n/);
    return lines.map((line, at) => (borrowed.has(at + 1) && QUOTED.test(line) ? "" : line)).join("\n");
  }

  function readPost(post: Post): Reading[] {
    const known = readings.get(post.id);
    if (known) return known;
    const texts = files(post).flatMap((file) => (file.state === "read" ? [read(file.text, knowledge, file.ref)] : []));
    texts.unshift(read(dropQuotes(post), knowledge));
    readings.set(post.id, texts);
    return texts;
  }

  function fit(posts: readonly Post[]): Post[] {
    const size = (post: Post): number =>
      files(post).reduce((sum, file) => sum + (file.state === "read" ? file.text.length : 0), post.text.length);
    const [first, ...rest] = posts;
    if (!first) return [];
    let room = MOST_CHARACTERS - size(first);
    const kept = rest.toReversed().filter((post, at) => {
      room -= size(post);
      return room >= 0 || at === 0;
    });
    return [first, ...kept.reverse()];
  }

  return { read: readPost, files, isBorrowed, fit };
}

function indexFirstUse(posts: readonly Post[]): Map<string, Post> {
  const firstUse = new Map<string, Post>();
  for (const post of posts.filter(isPublic)) {
    for (const text of [...readLines(post.text).map((line) => line.text), ...post.uploads.map(({ ref }) => ref)]) {
      if (!firstUse.has(text)) firstUse.set(text, post);
    }
  }
  return firstUse;
}
