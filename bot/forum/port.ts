import type { IncomingHttpHeaders } from "node:http";

/** A file that a post attaches from the forum's own storage. */
export type Upload = {
  name: string;
  /** Identifies the file's content, and occurs in the text of the post that links it. */
  ref: string;
  image?: boolean;
};

/** Times are milliseconds since the epoch, here and in every record. */
export type Post = {
  id: number;
  /** The place in its topic, from 1. Numbers have gaps. */
  number: number;
  /** Empty when the account was deleted. */
  author: string;
  staff: boolean;
  /** An "action" is a line that the forum adds, such as "closed this topic". */
  kind: "regular" | "whisper" | "action";
  /** The Markdown, without the marker. */
  text: string;
  /** Anyone can copy a marker, so it means something only in the bot's own posts. */
  marker: string | null;
  /** The post exactly as stored. An edit is refused if this has changed since. */
  source: string;
  /** False when the bot may not edit the post now. */
  editable?: boolean;
  /** Whether someone else made the last edit. Set only by a forum that changes the text that it is sent. */
  editedByOther?: boolean;
  uploads: Upload[];
  replyTo: number | null;
  createdAt: number;
  updatedAt: number;
  hidden: boolean;
  /** Only staff are shown a post that a moderator has deleted. For others it is simply missing from its thread. */
  deleted: boolean;
};

export type Thread = {
  id: number;
  title: string;
  /** On Flarum, a tag. If the topic has several, one that the bot watches. */
  categoryId: number | null;
  private: boolean;
  closed: boolean;
  archived: boolean;
  /** The number of the post that was accepted as the solution. */
  solution: number | null;
  /** How long a member must wait between two posts here. */
  slowModeMs: number;
  /** Oldest first. */
  posts: Post[];
};

/** Says that a topic changed. It may be out of date, so it is used only to decide whether to read the topic. */
export type Notice = {
  /** "status": the topic was closed or a solution accepted, or that was undone. */
  change: "created" | "edited" | "removed" | "status";
  topicId: number;
  title: string;
  categoryId: number | null;
  private: boolean;
  /** When the post was created, or the topic if the notice has no post. */
  createdAt: number;
  /** Null when the notice does not carry the post's text. */
  post: Pick<Post, "id" | "number" | "author" | "staff" | "kind" | "text" | "uploads" | "updatedAt"> | null;
};

/** `solved`: its topic is known to have an accepted solution. */
export type ListedPost = Notice & Pick<Post, "id"> & { solved?: boolean };

/** The marker is an opaque string of URL-safe characters, which the forum stores out of sight. */
export type Content = { text: string; marker: string };

export type NewPost = Content & { topicId: number; replyTo: number; whisper: boolean };

export type Created = { state: "posted"; postId: number } | { state: "held" };

/** Every method rejects with a `ForumError` when the forum does not do what was asked. */
export interface Forum {
  /** Null when the topic is deleted, or hidden from the bot. */
  readThread(topicId: number): Promise<Thread | null>;
  /** A page of the newest public posts, newest first; pass `next` to get the page after it. */
  listPosts(page: number | null): Promise<{ posts: ListedPost[]; next: number | null }>;
  /** `beforeSend` runs after any wait for the budget. If it rejects, nothing is sent. */
  createPost(post: NewPost, beforeSend: () => Promise<void>): Promise<Created>;
  editPost(post: Pick<Post, "id" | "source">, content: Content): Promise<void>;
  /** Null when the file is longer than `maxBytes`. */
  download(upload: Upload, maxBytes: number): Promise<Uint8Array | null>;
  /**
   * Looks up the first id, and as many of the others as one request allows. A post is null if `listPosts` would not
   * show it, as when it is deleted or private.
   */
  findPosts(ids: readonly number[]): Promise<Map<number, ListedPost | null>>;
  /** Puts a post on the moderators' list. */
  flagPost?(postId: number, reason: string): Promise<void>;
  /** Rejects when the key is not the bot's. Only a forum that treats a wrong key as a guest needs this. */
  verify?(): Promise<void>;
}

/** A forum as its client opens it. Only `doctor --write` removes a post. */
export type ForumClient = Forum & { removePost(postId: number): Promise<void>; close(): Promise<void> };

/** A `ping` is the admin's test, which is sent even while the webhook is switched off. */
export type Webhook =
  { state: "unsigned" | "unreadable" | "ignored"; ping?: true } | { state: "notice"; notice: Notice };

export type WebhookReader = {
  path: string;
  /** For error messages: the forum's software, and the setting that holds the secret. */
  forumName: string;
  secretSetting: string;
  read(headers: IncomingHttpHeaders, body: Buffer): Webhook;
};

/** The address may include a subfolder. */
export type Account = { url: string; apiKey: string; username: string };

export type Connection = {
  budget: Budget;
  /** For a whole request, body included. */
  timeoutMs: number;
  /** The status is null when no response came. */
  onRequest: (method: string, status: number | null) => void;
};

/** The allowance of forum requests that all processes share. */
export interface Budget {
  /** Resolves when one request may be sent. */
  take(): Promise<void>;
  pause(ms: number): Promise<void>;
}
