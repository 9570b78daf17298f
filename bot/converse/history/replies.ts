import { isByBot, type Post } from "../../forum/index.ts";
import type { TopicInput } from "../types.ts";
import { shortHash } from "./hash.ts";
import { formatKey, type Key, originalKey, parseKey, REPLACEMENT } from "./keys.ts";
import { type FoundMarker, isAside, type Marker } from "./marker.ts";

/** A reply to a case: one that the bot has posted, or one that is planned. */
export type Reply = {
  key: string;
  /** The id of the last post that it read. */
  readTo: number;
  /** "own": as the bot wrote it. "edited": by a moderator. "gone": deleted, or held for approval. */
  state: "own" | "edited" | "gone" | "planned";
  whisper: boolean;
  post: Post | null;
  text: string;
  /** A hash of the text that the bot sent. Not every forum gives that text back unchanged. */
  hash: string;
  marker: Marker | null;
  /** The number of the post that it stands under. */
  replyTo: number;
};

/** A command that has run. */
export type ExecutedCommand = Extract<Key, { kind: "command" }> & {
  marker: Marker | null;
  /** A command for a whole topic that was moved to another covers only these authors. */
  only?: ReadonlySet<string> | null;
};

type Entry = { state: Reply["state"]; post: Post | null; marker: FoundMarker | null };
type BotPosts = { replies: Reply[]; commands: (ExecutedCommand & { answer: Post | null })[] };

/** What the bot has done in a topic. A post that the thread no longer shows is known from its claim. */
export function readBotPosts(
  { thread, record, settings }: TopicInput,
  markers: ReadonlyMap<number, FoundMarker>,
  commandIds: Set<number>,
): BotPosts {
  const claims = Object.entries(record.claims);
  const claimed = new Map(claims.map(([key, claim]) => ["postId" in claim && claim.postId, key]));
  const entries = new Map<string, Entry>();
  for (const [key, { state }] of claims) {
    if (state !== "pending") entries.set(key, { state: "gone", post: null, marker: null });
  }
  for (const post of thread.posts) {
    if (!isByBot(post, settings) || post.kind === "action" || post.number === 1) continue;
    const marker = markers.get(post.number) ?? null;
    const key = marker?.key ?? claimed.get(post.id) ?? guessKey(post, thread.posts, commandIds);
    const state = post.deleted || post.hidden ? "gone" : marker?.intact ? "own" : "edited";
    if (marker || !entries.get(key)?.post) entries.set(key, { state, post, marker });
  }

  const found: BotPosts = { replies: [], commands: [] };
  for (const [text, entry] of entries) {
    const key = parseKey(text);
    if (key?.kind === "command") found.commands.push({ ...key, marker: entry.marker, answer: entry.post });
    else if (key && !entries.has(REPLACEMENT + text)) found.replies.push(toReply(text, key, entry));
  }
  found.replies.sort((a, b) => a.readTo - b.readTo || (a.post?.id ?? 0) - (b.post?.id ?? 0));
  return found;
}

function toReply(key: string, { post: readTo }: Key, { state, post, marker }: Entry): Reply {
  const text = post?.text ?? "";
  return {
    key,
    state,
    post,
    marker,
    text,
    hash: marker?.intact ? marker.text : shortHash(text),
    readTo: marker?.read?.to ?? readTo,
    whisper: post?.kind === "whisper",
    replyTo: post?.replyTo ?? 1,
  };
}

/**
 * If a moderator has removed the marker and Redis has lost the claim, the key is guessed from what the post replies to.
 */
function guessKey(own: Post, posts: readonly Post[], commandIds: Set<number>): string {
  const parent = posts.find(({ number }) => number === (own.replyTo ?? 1));
  if (parent && commandIds.has(parent.id))
    return formatKey({ kind: "command", post: parent.id, name: "any", case: null });
  const last = posts.findLast((post) => post.author === parent?.author && post.number < own.number);
  return formatKey({ kind: "answer", post: last?.id ?? 0 });
}

/** Whether a reply still shows its advice: it is not deleted, withdrawn or retracted. */
export function isStanding({ marker, state }: Reply): boolean {
  return state !== "gone" && (marker === null || marker.kind === "answer" || marker.kind === "superseded");
}

export function isReplacement({ key }: Reply): boolean {
  return originalKey(key) !== key;
}

export function isAdvice({ marker }: Reply): boolean {
  return marker === null || !isAside(marker.move);
}
