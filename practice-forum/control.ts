import { once } from "node:events";
import type { HeldPost, Post, ReplyDraft, Topic, TopicDraft } from "./core/model.ts";
import {
  acceptSolution,
  deletePost,
  makePrivate,
  movePosts,
  recoverPost,
  rejectHeldPost,
  setClosed,
  withdrawSolution,
} from "./core/moderation.ts";
import { addReply, openTopic, type Revision, revisePost } from "./core/posting.ts";
import { getPost, getTopic, getUser, type Site, topicPath } from "./core/site.ts";
import { type StoredUpload, storeUpload } from "./core/uploads.ts";
import type { Settings } from "./settings.ts";

/** `after` is the id of a post. */
type PostFilter = { topicId?: number; author?: string; after?: number };
type ByAsker<Draft> = Omit<Draft, "author"> & { author?: string };

/**
 * Acts as the forum's users, without the API's checks, and sends the webhooks that Discourse would.
 * An author is any username, `asker` by default; `moderator` is staff. Posts come back as copies.
 */
export interface Control {
  /** Gives the first post. Categories are 1 (the default), 2, and 3, which only staff can read. */
  openTopic(draft: ByAsker<TopicDraft>): Post;
  reply(topicId: number, draft: ByAsker<ReplyDraft>): Post;
  edit(postId: number, revision: Revision): Post;
  /** By `moderator` (the default) the post is removed, and a first post takes its topic along. An author leaves a stub. */
  deletePost(postId: number, by?: string): void;
  recoverPost(postId: number): void;
  hidePost(postId: number, hidden?: boolean): void;
  /** Leaves a `small-action` post by `moderator`. */
  closeTopic(topicId: number, closed?: boolean): void;
  makePrivate(topicId: number): void;
  /** Replies keep their ids, and a first post is copied. Gives the posts in their new topic. */
  movePosts(postIds: number[], topicId: number): Post[];
  /** The account's posts stay, with no name. */
  deleteUser(username: string): void;
  setSlowMode(topicId: number, seconds: number): void;
  solve(postId: number): void;
  unsolve(topicId: number): void;
  upload(filename: string, content: string | Uint8Array): StoredUpload;
  /** Moves every post of the topic into the past, with no webhook. */
  backdate(topicId: number, ms: number): void;
  heldPosts(): HeldPost[];
  reject(heldId: number): void;
  configure(settings: Partial<Settings>): void;
  topic(topicId: number): Topic;
  topicUrl(topicId: number): string;
  /** Oldest first, with whispers and deleted posts. */
  posts(filter?: PostFilter): Post[];
  /** The first post that matches, now or when one is created or edited. Rejects after 15 s by default. */
  waitForPost(filter: PostFilter, timeoutMs?: number): Promise<Post>;
}

export function createControl(site: Site, closing: AbortSignal): Control {
  const topic = (id: number): Topic => getTopic(site, id);
  const post = (id: number): Post => getPost(site, id);
  const posts = ({ topicId, author, after = 0 }: PostFilter = {}): Post[] =>
    (topicId === undefined ? site.posts : topic(topicId).posts)
      .filter((stored) => stored.id > after && (author === undefined || stored.author === author))
      .map((match) => ({ ...match }));

  async function waitForPost(filter: PostFilter, timeoutMs = 100_000): Promise<Post> {
    const timeout = AbortSignal.timeout(timeoutMs);
    const signal = AbortSignal.any([closing, timeout]);
    for (;;) {
      const [match] = posts(filter);
      if (match) return match;
      await once(site.events, "event", { signal }).catch(() => {
        const when = timeout.aborted ? `within ${timeoutMs} ms` : "before the practice forum closed";
        throw new Error(`No post matching ${JSON.stringify(filter)} came ${when}`);
      });
    }
  }

  return {
    openTopic: (draft) => ({ ...openTopic(site, { ...draft, author: draft.author ?? "asker" }) }),
    reply: (id, draft) => ({ ...addReply(site, topic(id), { ...draft, author: draft.author ?? "asker" }) }),
    edit(id, revision) {
      revisePost(site, post(id), revision);
      return { ...post(id) };
    },
    deletePost: (id, by = "moderator") => deletePost(site, post(id), by),
    recoverPost: (id) => recoverPost(site, post(id)),
    hidePost(id, hidden = true) {
      post(id).hidden = hidden;
    },
    closeTopic: (id, closed = true) => setClosed(site, topic(id), closed),
    makePrivate: (id) => makePrivate(site, topic(id)),
    movePosts: (ids, id) => structuredClone(movePosts(site, ids.map(post), topic(id))),
    deleteUser(username) {
      getUser(site, username).deleted = true;
    },
    setSlowMode(id, seconds) {
      topic(id).slowModeSeconds = seconds;
    },
    solve: (id) => acceptSolution(site, post(id)),
    unsolve: (id) => withdrawSolution(site, topic(id)),
    upload: (filename, content) => storeUpload(site, filename, content),
    backdate(id, ms) {
      for (const stored of topic(id).posts) {
        stored.createdAt -= ms;
        stored.updatedAt -= ms;
      }
    },
    heldPosts: () => structuredClone([...site.held.values()]),
    reject: (id) => rejectHeldPost(site, id),
    configure: (settings) => void Object.assign(site.settings, settings),
    topic: (id) => structuredClone(topic(id)),
    topicUrl: (id) => new URL(topicPath(site, topic(id)), site.url).href,
    posts,
    waitForPost,
  };
}
