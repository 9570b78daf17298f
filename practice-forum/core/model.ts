export interface User {
  id: number;
  username: string;
  staff: boolean;
  deleted?: boolean;
}

export interface Category {
  id: number;
  slug: string;
  staffOnly: boolean;
}

export interface Topic {
  id: number;
  title: string;
  author: string;
  /** A private message has none. */
  categoryId: number | null;
  /** Who may read a private message; null for a public topic. */
  participants: string[] | null;
  closed: boolean;
  slowModeSeconds: number;
  solutionPostId: number | null;
  /** Moved posts leave gaps in the numbers. */
  highestNumber: number;
  posts: [Post, ...Post[]];
}

/** Times are milliseconds since the epoch. */
export interface Post {
  id: number;
  topicId: number;
  number: number;
  type: "regular" | "staff-color" | "small-action" | "whisper";
  author: string;
  raw: string;
  replyTo: number | null;
  /** What a small action records. */
  actionCode: "closed.enabled" | "closed.disabled" | null;
  createdAt: number;
  updatedAt: number;
  deletedAt: number | null;
  hidden: boolean;
  /** The text that its author withdrew, kept so that the post can be recovered. */
  withdrawnRaw: string | null;
  version: number;
}

export interface ReplyDraft {
  raw: string;
  author: string;
  /** A post's number in the topic, not its id. */
  replyTo?: number | undefined;
  whisper?: boolean | undefined;
  staffColor?: boolean;
  smallAction?: boolean;
  createdAt?: number;
}

export interface TopicDraft {
  title: string;
  raw: string;
  author: string;
  categoryId?: number | undefined;
  /** Makes it a private message to these users. */
  recipients?: string[];
  createdAt?: number;
}

export interface HeldPost {
  id: number;
  draft: ReplyDraft & { topicId: number };
}

export interface Upload {
  filename: string;
  content: Buffer;
}

export type PostEventName =
  `post_${"created" | "edited" | "destroyed" | "recovered"}` | `${"accepted" | "unaccepted"}_solution`;

export type TopicEventName =
  `topic_${"created" | "edited" | "destroyed" | "recovered"}` | "topic_closed_status_updated";

export type ForumEvent = { name: PostEventName; post: Post } | { name: TopicEventName; topic: Topic };
