import { isByBot, type Post, type Scope, type Thread } from "../../forum/index.ts";
import type { CaseOutcome, CaseRecord, Restriction, TopicRecord } from "../../store/index.ts";
import { hashText, shorten } from "./hash.ts";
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
  /** Its mute and withdrawn causes, as recorded in the topic that its post was moved from. */
  restriction?: Restriction;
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
    // Posts of deleted accounts have no author, so each is a case of its own.
    const supportCase = caseFor(post.author ? `by ${post.author}` : String(post.id), post.id, post.author);
    caseOfPost.set(post.id, supportCase);
    supportCase.isOpener ||= post.number === 1;
    if (!isPublic(post)) continue;
    supportCase.posts.push(post);
    // An attachment's link changes with its content, so hashing the text covers the files too.
    supportCase.hashes.push(hashText(`${supportCase.hashes.at(-1) ?? ""}${withTitle(post, thread)}`));
  }

  // If the post that opened a case is deleted, the last post that a reply read still shows whose case it is.
  for (const { marker, readTo } of replies) {
    const supportCase = caseOfPost.get(readTo);
    if (supportCase && marker?.case && !caseOfPost.has(marker.case)) caseOfPost.set(marker.case, supportCase);
  }
  for (const reply of replies) {
    const id = reply.marker?.case ?? reply.readTo;
    const supportCase = caseOfPost.get(id) ?? caseFor(String(id), id, "");
    supportCase.replies.push(reply);
    supportCase.id = reply.marker?.case ?? supportCase.id;
  }
  for (const supportCase of cases.values()) {
    supportCase.recorded = record.cases.find(
      (kept) => kept.case === supportCase.id || (supportCase.author && kept.author === supportCase.author),
    );
    const [first] = record.restrictions?.length ? supportCase.posts.slice(0, 1).map(fingerprint) : [];
    supportCase.restriction = record.restrictions?.find((restriction) => restriction.fingerprint === first);
    supportCase.id = supportCase.recorded?.case ?? supportCase.id;
  }
  return [...cases.values()];
}

export function withTitle(post: Pick<Post, "number" | "text">, { title }: Pick<Thread, "title">): string {
  return post.number === 1 ? `${title}\n\n${post.text}` : post.text;
}

export function postsUpTo({ posts }: Case, id: number): Post[] {
  return posts.slice(0, posts.findLastIndex((post) => post.id <= id) + 1);
}

export function hashUpTo(supportCase: Case, id: number): string {
  return shorten(supportCase.hashes[postsUpTo(supportCase, id).length - 1] ?? "");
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
export function findSeen(supportCase: Case): number {
  return Math.max(findSettled(supportCase), ...supportCase.replies.map(({ readTo }) => readTo));
}

/** The bot's own replies to posts that have since been edited, deleted or restored. */
export function findStale(supportCase: Case): Reply[] {
  // A moved first post has lost its title, so its hash no longer matches the markers. Until the case is recorded in
  // this topic, that would look like an edit.
  if (supportCase.isMoved && !supportCase.recorded) return [];
  const settled = findSettled(supportCase);
  return supportCase.replies.filter(
    ({ state, marker, readTo }) =>
      state === "own" && readTo > settled && marker?.evidence !== hashUpTo(supportCase, readTo),
  );
}

/** Whether a case has posts or edits that the bot has not handled yet. */
export function hasChanged(supportCase: Case): boolean {
  return (
    findSeen(supportCase) < (supportCase.posts.at(-1)?.id ?? 0) ||
    findStale(supportCase).length > 0 ||
    (!!supportCase.isMoved && !supportCase.recorded)
  );
}
