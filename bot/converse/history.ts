import { isByBot, type Post, type Scope } from "../forum/index.ts";
import type { TopicRecord } from "../store/index.ts";
import { formatKey, type Key, parseKey } from "./keys.ts";
import { type Marker, readMarker } from "./marker.ts";

/** Something that the bot has said to a case, or says in the plan being made. */
export type Reply = {
  key: string;
  /** The id of the last post that it read. */
  readTo: number;
  unprompted: boolean;
  /** "own": the bot may edit it. "edited": by a moderator. "gone": deleted, or held for approval. */
  state: "own" | "edited" | "gone" | "planned";
  whisper: boolean;
  post: Post | null;
  text: string;
  marker: Marker | null;
};

/** A command that has run. */
export type Order = Extract<Key, { kind: "command" }> & { marker: Marker | null };

export type History = { replies: Reply[]; orders: Order[] };

/** What the bot has done in a topic, from its posts, and from the claims of those that the thread lacks. */
export function readHistory(
  posts: readonly Post[],
  { claims }: TopicRecord,
  scope: Scope,
  givesCommand: (post: Post) => boolean,
): History {
  const claimed = new Map(Object.entries(claims).map(([key, claim]) => ["postId" in claim && claim.postId, key]));
  const entries = new Map<string, Pick<Reply, "state" | "post" | "marker">>();
  for (const [key, { state }] of Object.entries(claims)) {
    if (state !== "pending") entries.set(key, { state: "gone", post: null, marker: null });
  }
  for (const post of posts) {
    if (!isByBot(post, scope) || post.kind === "action" || post.number === 1) continue;
    const marker = readMarker(post, scope);
    const key = marker?.key ?? claimed.get(post.id) ?? guessKey(post, posts, givesCommand);
    const state = post.deleted || post.hidden ? "gone" : marker?.intact ? "own" : "edited";
    if (marker || !entries.get(key)?.post) entries.set(key, { state, post, marker });
  }

  const history: History = { replies: [], orders: [] };
  for (const [text, entry] of entries) {
    const key = parseKey(text);
    const { post, marker } = entry;
    if (key?.kind === "command") history.orders.push({ ...key, marker });
    else if (key) {
      const said = { text: post?.text ?? "", whisper: post?.kind === "whisper", unprompted: key.kind === "answer" };
      history.replies.push({ ...entry, ...said, key: text, readTo: marker?.read?.to ?? key.post });
    }
  }
  history.orders.sort((a, b) => a.post - b.post);
  history.replies.sort((a, b) => a.readTo - b.readTo || (a.post?.id ?? 0) - (b.post?.id ?? 0));
  return history;
}

/** A moderator has removed the marker and the claim is lost, so the post's place has to tell what it answered. */
function guessKey(own: Post, posts: readonly Post[], givesCommand: (post: Post) => boolean): string {
  const parent = posts.find(({ number }) => number === (own.replyTo ?? 1));
  if (parent && givesCommand(parent)) return formatKey({ kind: "command", post: parent.id, name: "any", case: null });
  const last = posts.findLast((post) => post.author === parent?.author && post.number < own.number);
  return formatKey({ kind: "answer", post: last?.id ?? 0 });
}

/** A reply that readers can still act on, or could until a later one took its place. */
export function isStanding({ marker, state }: Reply): boolean {
  return state !== "gone" && (marker === null || marker.kind === "answer" || marker.kind === "superseded");
}
