import { isByBot, type Post, type Scope, type Thread } from "../../forum/index.ts";
import type { Carried, CaseOutcome, CaseRecord, TopicRecord } from "../../store/index.ts";
import { hashText, shorten } from "./marker.ts";
import { fingerprint } from "./moved-posts.ts";
import type { Reply } from "./replies.ts";

/** One person's posts in a topic, with the bot's replies. It is only answered if the posts show a failure. */
export type Case = {
  /** Unique in the topic. Unlike `id`, it is known before the posts are read. */
  name: string;
  /** The id of the post that opened it. */
  id: number;
  /** Empty for a deleted account, and when only the bot's replies are left. */
  author: string;
  isOpener: boolean;
  /** It opened another topic, and was moved here. */
  isMoved?: boolean;
  /** What they have posted in public, oldest first. */
  posts: Post[];
  /** For each post, a hash of it and of all before it. */
  hashes: string[];
  replies: Reply[];
  recorded?: CaseRecord;
  /** What was recorded of it in the topic that its post came from. */
  carried?: Carried;
  /** What this plan will record. */
  outcome?: CaseOutcome;
};

export function isPublic(post: Post): boolean {
  return post.kind === "regular" && !post.hidden && !post.deleted;
}

/** Sorts the posts and the bot's replies by person. Nothing is read yet, so this is cheap. */
export function gatherCases(thread: Thread, replies: readonly Reply[], record: TopicRecord, scope: Scope): Case[] {
  const cases = new Map<string, Case>();
  const caseOfPost = new Map<number, Case>();
  const caseFor = (name: string, id: number, author: string): Case => {
    if (!cases.has(name)) cases.set(name, { name, id, author, isOpener: false, posts: [], hashes: [], replies: [] });
    return cases.get(name) as Case;
  };
  for (const post of thread.posts) {
    if (post.kind !== "regular" || isByBot(post, scope)) continue;
    // Nothing shows which posts of deleted accounts are one person's.
    const one = caseFor(post.author ? `by ${post.author}` : String(post.id), post.id, post.author);
    caseOfPost.set(post.id, one);
    one.isOpener ||= post.number === 1;
    if (!isPublic(post)) continue;
    one.posts.push(post);
    // An attachment's link names its content, so the text stands for the files too.
    one.hashes.push(hashText(`${one.hashes.at(-1) ?? ""}${withTitle(post, thread)}`));
  }

  for (const { marker, readTo } of replies) {
    const one = caseOfPost.get(readTo);
    if (one && marker?.case && !caseOfPost.has(marker.case)) caseOfPost.set(marker.case, one);
  }
  for (const reply of replies) {
    const id = reply.marker?.case ?? reply.readTo;
    const one = caseOfPost.get(id) ?? caseFor(String(id), id, "");
    one.replies.push(reply);
    one.id = reply.marker?.case ?? one.id;
  }
  for (const one of cases.values()) {
    one.recorded = record.cases.find((kept) => kept.case === one.id || (one.author && kept.author === one.author));
    const [first] = record.carried?.length ? one.posts.slice(0, 1).map(fingerprint) : [];
    one.carried = record.carried?.find((carried) => carried.fingerprint === first);
    one.id = one.recorded?.case ?? one.id;
  }
  return [...cases.values()];
}

export function withTitle(post: Pick<Post, "number" | "text">, { title }: Pick<Thread, "title">): string {
  return post.number === 1 ? `${title}\n\n${post.text}` : post.text;
}

export function postsUpTo({ posts }: Case, id: number): Post[] {
  return posts.slice(0, posts.findLastIndex((post) => post.id <= id) + 1);
}

export function hashUpTo(one: Case, id: number): string {
  return shorten(one.hashes[postsUpTo(one, id).length - 1] ?? "");
}

/**
 * The id of the last post that an earlier run handled, if nothing up to it has changed since.
 * Posts up to it are not answered again after a change of knowledge or mode.
 */
export function findSettled({ recorded, posts, hashes }: Case): number {
  if (!recorded || recorded.delivery === "waiting" || recorded.delivery === "failed") return 0;
  return posts[hashes.indexOf(recorded.evidence)]?.id ?? 0;
}

/** The id of the last post that needs no new reply. */
export function findSeen(one: Case): number {
  return Math.max(findSettled(one), ...one.replies.map(({ readTo }) => readTo));
}

/** The bot's own replies to posts that have since been edited, deleted or restored. */
export function findStale(one: Case): Reply[] {
  // A moved case's markers hash a title that it has lost, so only the record can show an edit.
  if (one.isMoved && !one.recorded) return [];
  const settled = findSettled(one);
  return one.replies.filter(
    ({ state, marker, readTo }) => state === "own" && readTo > settled && marker?.evidence !== hashUpTo(one, readTo),
  );
}

/** Whether a case has posts or edits that the bot has not handled yet. */
export function hasChanged(one: Case): boolean {
  return findSeen(one) < (one.posts.at(-1)?.id ?? 0) || findStale(one).length > 0 || (!!one.isMoved && !one.recorded);
}
