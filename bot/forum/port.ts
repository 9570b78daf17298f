/** A text file that a post attaches from the forum's own storage. */
export type Upload = {
  name: string;
  /** Names the file's content, and occurs in the text of the post that links it. */
  ref: string;
};

/** Times are milliseconds since the epoch, here and in every record. */
export type Post = {
  id: number;
  /** The place in its topic, from 1. Numbers have gaps. */
  number: number;
  author: string;
  staff: boolean;
  /** An "action" is a line that the forum adds, such as "closed this topic". */
  kind: "regular" | "whisper" | "action";
  /** The Markdown, without the marker. */
  text: string;
  /** Anyone can copy a marker, so it means something only in the bot's own posts. */
  marker: string | null;
  /** The post exactly as stored. An edit goes through only while this still holds. */
  source: string;
  uploads: Upload[];
  replyTo: number | null;
  createdAt: number;
  updatedAt: number;
  hidden: boolean;
  /** Most deleted posts are simply missing from their thread. */
  deleted: boolean;
};

export type Thread = {
  id: number;
  title: string;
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

/** Word that something happened in a topic. It may be stale, so it only decides whether to look. */
export type Notice = {
  change: "created" | "edited" | "removed";
  topicId: number;
  title: string;
  categoryId: number | null;
  private: boolean;
  /** Of the post, or else of the topic. */
  createdAt: number;
  /** Null when the notice does not carry the post's text. */
  post: Pick<Post, "author" | "kind" | "text" | "uploads"> | null;
};

export type ListedPost = Notice & { id: number };

/** The marker is an opaque string of URL-safe characters, which the forum stores out of sight. */
export type Content = { text: string; marker: string };

export type NewPost = Content & { topicId: number; replyTo: number; whisper: boolean };

export type Created = { state: "posted"; postId: number } | { state: "held" };

/** Every method rejects with a `ForumError` when the forum does not do what was asked. */
export interface Forum {
  /** Null when the topic is deleted, or out of the bot's sight. */
  readThread(topicId: number): Promise<Thread | null>;
  /** A page of the newest public posts, newest first; `next` is the `before` of the page after it. */
  listPosts(before: number | null): Promise<{ posts: ListedPost[]; next: number | null }>;
  /** `beforeSend` runs after any wait for the budget. If it rejects, nothing is sent. */
  createPost(post: NewPost, beforeSend: () => Promise<void>): Promise<Created>;
  editPost(post: Pick<Post, "id" | "source">, content: Content): Promise<void>;
  /** Null when the file is longer than `maxBytes`. */
  download(upload: Upload, maxBytes: number): Promise<Uint8Array | null>;
}

/** The allowance of forum requests that all processes share. */
export interface Budget {
  /** Resolves when one request may be sent. */
  take(): Promise<void>;
  pause(ms: number): Promise<void>;
}
