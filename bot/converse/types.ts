import type { UnreadableReason } from "../files/index.ts";
import type { Post, Scope, Thread, Upload } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import type { CaseOutcome, Mode, TopicRecord } from "../store/index.ts";
import type { Marker } from "./history/marker.ts";

/** `cut`: only the head and the tail were kept, which the reply must say. */
export type Attachment = Upload & { fromImage?: boolean } & (
    | { state: "read"; text: string; cut: boolean }
    | { state: "unreadable"; reason: UnreadableReason }
  );

/**
 * A thread with the files of the posts that `selectPostsToOpen` chose. The worker keeps the files of one author
 * within 1 MB, and the planner holds the whole case to about that.
 */
export type OpenThread = Omit<Thread, "posts"> & { posts: OpenPost[] };
export type OpenPost = Post & { attachments: Attachment[] };

export type PlanSettings = Scope & {
  mode: Mode;
  now: number;
  /** The user or group to call when a case is handed over. */
  handoverTo?: string | null;
};

/** All that a plan is made from. */
export type TopicInput = { thread: Thread; record: TopicRecord; knowledge: Knowledge; settings: PlanSettings };

/** Gives the value that was made for the key before, or makes it. Its keys hold post ids, so it serves one thread. */
export type Memo = <Value>(key: string, make: () => Value) => Value;

type NewContent = {
  text: string;
  marker: Marker;
  /** Holds this write back until the one before it in the plan has gone through. */
  needsPrevious?: boolean;
};

/** The worker creates at most one post for each `marker.key`, ever. `replyTo` is a post's number. */
export type Create = NewContent & {
  action: "create";
  replyTo: number;
  whisper: boolean;
  /** A post to flag for the moderators, on a forum that has flags. */
  flag?: { postId: number; reason: string };
  /** The member whose command this answers. Never staff. */
  askedBy?: string;
};

/** The edit goes through only if the post is still as it was read. */
export type Edit = NewContent & {
  action: "edit";
  post: Post;
  /** It removes text that a poster has taken back, so it is sent in every mode, and waits for no other write. */
  takesBack?: boolean;
};

export type Write = Create | Edit;

export type Plan = {
  /** Tried in order; one that fails does not stop the others. */
  writes: Write[];
  /** Each replaces what the record holds for that case. */
  cases: CaseOutcome[];
  /** One line for the operator, with no text from the posts. */
  summary: string;
};
