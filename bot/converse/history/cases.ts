import { isByBot, type Post, type Thread } from "../../forum/index.ts";
import type { CaseRecord, Restriction } from "../../store/index.ts";
import type { Memo, TopicInput } from "../types.ts";
import { hashText, shorten } from "./hash.ts";
import { completeMarker, type Marker } from "./marker.ts";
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
};

export function isPublic(post: Post): boolean {
  return post.kind === "regular" && !post.hidden && !post.deleted;
}

/** Sorts the posts and the bot's replies by person. Nothing is read yet, so this is cheap. */
export function gatherCases({ thread, record, settings }: TopicInput, replies: readonly Reply[], memo: Memo): Case[] {
  const cases = new Map<string, Case>();
  const caseOfPost = new Map<number, Case>();
  const caseFor = (name: string, id: number, author: string): Case => {
    if (!cases.has(name)) cases.set(name, { name, id, author, isOpener: false, posts: [], hashes: [], replies: [] });
    return cases.get(name) as Case;
  };
  for (const post of thread.posts) {
    if (post.kind !== "regular" || isByBot(post, settings)) continue;
    // Posts of deleted accounts have no author, so each is a case of its own.
    const supportCase = caseFor(post.author ? `by ${post.author}` : String(post.id), post.id, post.author);
    caseOfPost.set(post.id, supportCase);
    supportCase.isOpener ||= post.number === 1;
    if (!isPublic(post)) continue;
    supportCase.posts.push(post);
    // An attachment's link changes with its content, so hashing the text covers the files too.
    const earlier = supportCase.hashes.at(-1) ?? "";
    supportCase.hashes.push(memo(`hash ${post.id}`, () => hashText(earlier + withTitle(post, thread))));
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
    const last = supportCase.replies.pop();
    if (last) supportCase.replies.push({ ...last, marker: last.marker ?? recallMarker(last, supportCase.recorded) });
  }
  return [...cases.values()];
}

/** Only the record knows what a reply said if it awaits approval, is gone, or has lost its marker to a moderator. */
function recallMarker({ key }: Reply, recorded: CaseRecord | undefined): Marker | null {
  if (!recorded) return null;
  const { case: id, findings, requests, cause, handover, planned } = recorded;
  // The record may describe a later reply, which was found to be no repeat and has not been sent yet.
  if (planned !== null && planned !== key) return completeMarker({ case: id });
  const reason = handover?.reason === "staff" || handover?.reason === "stopped" ? null : handover?.reason;
  return completeMarker({ case: id, findings, requests, faults: cause ? [cause] : [], handover: reason });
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

/** Whether the case has posts, or edits, that no earlier run has handled. */
export function hasChanged(supportCase: Case): boolean {
  return findSettled(supportCase) < (supportCase.posts.at(-1)?.id ?? Infinity);
}

/** Whether the posts behind one of the bot's have been edited, deleted or restored, and no run has handled that. */
export function isStale({ evidence, read }: Marker, supportCase: Case): boolean {
  // A moved first post has lost its title, so its hash no longer matches the markers. Until the case is recorded in
  // this topic, that would look like an edit.
  if (supportCase.isMoved && !supportCase.recorded) return false;
  const readTo = read?.to ?? Infinity;
  const isUnhandled = readTo > findSettled(supportCase) || supportCase.recorded?.attention?.why === "quote-remains";
  return isUnhandled && evidence !== hashUpTo(supportCase, readTo);
}
