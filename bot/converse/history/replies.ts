import { isByBot, type Post, type Scope } from "../../forum/index.ts";
import type { TopicRecord } from "../../store/index.ts";
import { formatKey, type Key, type Marker, parseKey, readMarker } from "./marker.ts";

/** A reply to a case: one that the bot has posted, or one that is planned. */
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
  /** The number of the post that it stands under. */
  replyTo: number;
};

/** A command that has run. */
export type ExecutedCommand = Extract<Key, { kind: "command" }> & { marker: Marker | null };

type BotPosts = { replies: Reply[]; commands: ExecutedCommand[] };

/** What the bot has done in a topic, from its posts, and from the claims of those that the thread lacks. */
export function readBotPosts(posts: Post[], { claims }: TopicRecord, scope: Scope, commandIds: Set<number>): BotPosts {
  const claimed = new Map(Object.entries(claims).map(([key, claim]) => ["postId" in claim && claim.postId, key]));
  const entries = new Map<string, Pick<Reply, "state" | "post" | "marker">>();
  for (const [key, { state }] of Object.entries(claims)) {
    if (state !== "pending") entries.set(key, { state: "gone", post: null, marker: null });
  }
  for (const post of posts) {
    if (!isByBot(post, scope) || post.kind === "action" || post.number === 1) continue;
    const marker = readMarker(post, scope);
    const key = marker?.key ?? claimed.get(post.id) ?? guessKey(post, posts, commandIds);
    const state = post.deleted || post.hidden ? "gone" : marker?.intact ? "own" : "edited";
    if (marker || !entries.get(key)?.post) entries.set(key, { state, post, marker });
  }

  const found: BotPosts = { replies: [], commands: [] };
  for (const [text, entry] of entries) {
    const key = parseKey(text);
    const { post, marker } = entry;
    if (key?.kind === "command") found.commands.push({ ...key, marker });
    else if (key) {
      const said = { text: post?.text ?? "", whisper: post?.kind === "whisper", unprompted: key.kind === "answer" };
      found.replies.push({
        ...entry,
        ...said,
        key: text,
        replyTo: post?.replyTo ?? 1,
        readTo: marker?.read?.to ?? key.post,
      });
    }
  }
  found.commands.sort((a, b) => a.post - b.post);
  found.replies.sort((a, b) => a.readTo - b.readTo || (a.post?.id ?? 0) - (b.post?.id ?? 0));
  return found;
}

/** With the marker removed and the claim lost, only the post's position shows what it answered. */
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
