import type { Post } from "../../forum/index.ts";
import { blankForeignText, type Reading, read, readLines } from "../../read/index.ts";
import { isPublic, withTitle } from "../history/cases.ts";
import type { Topic } from "../history/topic.ts";
import type { Attachment, OpenPost } from "../types.ts";
import { isAside, readReports, readStatements, type Statement } from "./statements.ts";

/** A topic whose posts can be read for evidence. */
export type TopicContext = Topic & { reader: Reader };

/** Reads each post of a thread at most once. */
export type Reader = {
  /** The post's own text first, then its attachments. */
  read(post: Post): Reading[];
  files(post: Post): Attachment[];
  /** What its author says about their case. A command says nothing more. */
  says(post: Post): ReadonlySet<Statement>;
  reports(post: Post): string[];
  isAside(post: Post): boolean;
  /** Whether someone else had put this line in the topic before the post. */
  isBorrowed(line: string, post: Post): boolean;
  /** The posts that fit in what one case may read: the first, and the newest. */
  fit(posts: readonly Post[]): Post[];
};

/** The worker keeps a case's files within a million characters, which leaves room for the posts that hold them. */
const MAX_CASE_CHARACTERS = 1_100_000;
const QUOTED = /^ {0,3}>/m;

export function withReader(topic: Topic): TopicContext {
  const { thread, knowledge, mentions } = topic;
  let firstUse: Map<string, Post> | undefined;

  function isBorrowed(line: string, post: Post): boolean {
    firstUse ??= indexFirstUse(thread.posts);
    const first = firstUse.get(line);
    return first !== undefined && first.number < post.number && (first.author !== post.author || !post.author);
  }

  const files = once((post: Post & Partial<OpenPost>): Attachment[] => {
    const all = post.attachments ?? [];
    if (all.length === 0 || post.number === 1) return all;
    const own = blankForeignText(post.text);
    return all.filter(({ ref }) => own.includes(ref) && !isBorrowed(ref, post));
  });

  /** People also mark their own output with `>`, so such a line is dropped only if it is someone else's. */
  function dropQuotes(post: Post): string {
    if (post.number === 1 || !QUOTED.test(post.text)) return withTitle(post, thread);
    const borrowed = new Set(readLines(post.text).flatMap((line) => (isBorrowed(line.text, post) ? line.number : [])));
    const lines = post.text.split(/\r\n?|\n/);
    return lines.map((line, at) => (borrowed.has(at + 1) && QUOTED.test(line) ? "" : line)).join("\n");
  }

  const readText = once((post) => read(dropQuotes(post), knowledge));
  const readFile = (file: Attachment): Reading[] =>
    file.state === "read" ? [read(file.text, knowledge, { origin: file.ref, fromImage: file.fromImage })] : [];
  const readPost = once((post) => [readText(post), ...files(post).flatMap(readFile)]);

  function says(post: Post): Set<Statement> {
    const mention = mentions.get(post.id);
    return mention && (mention.name !== null || mention.maybe) ? new Set() : readStatements(readPost(post), knowledge);
  }

  function fit(posts: readonly Post[]): Post[] {
    const size = (post: Post): number =>
      files(post).reduce((sum, file) => sum + (file.state === "read" ? file.text.length : 0), post.text.length);
    const [first, ...rest] = posts;
    if (!first) return [];
    let room = MAX_CASE_CHARACTERS - size(first);
    const kept = rest.toReversed().filter((post, at) => {
      room -= size(post);
      return room >= 0 || at === 0;
    });
    return [first, ...kept.reverse()];
  }

  const reader = {
    read: readPost,
    says: once(says),
    reports: once((post) => readReports(readText(post), knowledge)),
    isAside: once((post) => isAside(readText(post), knowledge)),
  };
  return { ...topic, reader: { ...reader, files, isBorrowed, fit } };
}

function once<T>(compute: (post: Post) => T): (post: Post) => T {
  const known = new Map<Post, T>();
  return (post) => {
    if (!known.has(post)) known.set(post, compute(post));
    return known.get(post) as T;
  };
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
