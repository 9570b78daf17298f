import { diagnose, showsFailure } from "../../diagnose/index.ts";
import type { Post } from "../../forum/index.ts";
import type { Knowledge, Language } from "../../knowledge/index.ts";
import { type Block, blankForeignText, type ModelReading, type Reading, read, readLines } from "../../read/index.ts";
import { type Case, isPublic, withTitle } from "../history/cases.ts";
import { hashText } from "../history/hash.ts";
import type { Topic } from "../history/topic.ts";
import type { Attachment, OpenPost } from "../types.ts";

/** A post's own text, and then its attachments. */
export type PostReadings = [Reading, ...Reading[]];

const QUOTED = /^ {0,3}>/m;

/** `isFollowUp`: the bot has replied in the author's case, so the words are an answer and not a report. */
export function readPost(post: Post, topic: Topic, { isFollowUp = false } = {}): PostReadings {
  const { knowledge, memo } = topic;
  const readFile = (file: Attachment): Reading[] =>
    file.state === "read" ? [read(file.text, knowledge, { origin: file.ref, fromImage: file.fromImage })] : [];
  return memo(`read ${post.id} ${isFollowUp}`, () => [
    read(dropQuotes(post, topic), knowledge, { isFollowUp, modelReading: findModelReading(post, isFollowUp, topic) }),
    ...listFiles(post, topic).flatMap(readFile),
  ]);
}

/** What a language model's reading is kept under. The same words mean something else in a follow-up. */
export function hashWords(post: Post, isFollowUp: boolean, { thread }: Topic): string {
  return hashText(`${isFollowUp} ${withTitle(post, thread)}`);
}

function findModelReading(post: Post, isFollowUp: boolean, topic: Topic): ModelReading | null {
  const kept = topic.record.readings?.[post.number];
  return kept && kept.hash === hashWords(post, isFollowUp, topic) ? kept.reading : null;
}

/** What a language model made of the case's posts as they now stand, oldest first. */
export function listModelReadings({ posts }: Case, topic: Topic): { postNumber: number; reading: ModelReading }[] {
  return posts.flatMap((post) => {
    const reading = findModelReading(post, true, topic) ?? findModelReading(post, false, topic);
    return reading ? { postNumber: post.number, reading } : [];
  });
}

/** The attachments that are the author's own, and not quoted from another post. */
export function listFiles(post: Post & Partial<OpenPost>, topic: Topic): Attachment[] {
  const all = post.attachments ?? [];
  if (all.length === 0 || post.number === 1) return all;
  const own = blankForeignText(post.text);
  const borrowed = listBorrowed(post, topic);
  return all.filter(({ ref }) => own.includes(ref) && !borrowed.has(ref));
}

/** The lines and files that other people had put in the topic before the post, and its author had not. */
export function listBorrowed(post: Post, topic: Topic): Set<string> {
  const others = [...indexFirstUse(post, topic)].filter(([, { author }]) => author !== post.author || !author);
  return new Set(others.map(([text]) => text));
}

/** For each line and file before the post, the first post that has it. */
function indexFirstUse(before: Post, { thread, memo }: Topic): Map<string, Post> {
  const firstUse = new Map<string, Post>();
  for (const post of thread.posts.filter((other) => isPublic(other) && other.number < before.number)) {
    const lines = memo(`lines ${post.id}`, () => readLines(post.text).map(({ text }) => text));
    for (const text of [...lines, ...post.uploads.map(({ ref }) => ref)]) {
      if (!firstUse.has(text)) firstUse.set(text, post);
    }
  }
  return firstUse;
}

/** People also mark new output with `>`, so such a line is dropped only if an earlier post has it. */
export function dropQuotes(post: Post, topic: Topic): string {
  if (post.number === 1 || !QUOTED.test(post.text)) return withTitle(post, topic.thread);
  const earlier = indexFirstUse(post, topic);
  const numbers = new Set(readLines(post.text).flatMap(({ text, number }) => (earlier.has(text) ? number : [])));
  const lines = post.text.split(/\r\n?|\n/);
  return lines.map((line, at) => (numbers.has(at + 1) && QUOTED.test(line) ? "" : line)).join("\n");
}

/** The language of the first of the posts that has prose, or else of the topic. */
export function findLanguage(posts: readonly Post[], topic: Topic): Language {
  const languageOf = (post: Post): Language | null => readPost(post, topic)[0].language;
  const spoken = [...posts, ...topic.thread.posts.slice(0, 1)].find(languageOf);
  return (spoken && languageOf(spoken)) ?? "en";
}

export function isOutput(block: Block): boolean {
  return block.kind === "output";
}

export function holdsOutput(readings: readonly Reading[]): boolean {
  return readings.some(({ blocks }) => blocks.some(isOutput));
}

/** Whether pasted output shows a failure, whatever the words around it say. */
export function showsErrors(readings: readonly Reading[], knowledge: Knowledge): boolean {
  if (!holdsOutput(readings)) return false;
  return showsFailure(readings, knowledge, (_, block) => isOutput(block)) || showsCause(readings, knowledge);
}

export function showsCause(readings: readonly Reading[], knowledge: Knowledge): boolean {
  const { faults } = diagnose(readings, knowledge, { assumeFailing: true });
  return faults.some(({ proof }) => proof.hits.some(({ form }) => form === "pasted"));
}
