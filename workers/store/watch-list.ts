import type { Redis } from "ioredis";
import { z } from "zod";
import { defineScript } from "./script.ts";

export const watchedSchema = z.object({
  id: z.number(),
  /** Null for an id that the forum's list skipped, which may await approval. */
  topicId: z.number().nullable(),
  /** A hash of the post as it was last seen, or null if the forum did not show it. */
  digest: z.string().nullable(),
  solved: z.boolean(),
  /** When its topic last changed. */
  activeAt: z.number(),
  /** When the backlog stored words of this post, whose topic may have been quiet for years. */
  keptAt: z.number().optional(),
});

export type WatchedPost = z.infer<typeof watchedSchema>;

/** The posts that the sweep checks for changes, each at its own time. */
export type WatchList = {
  /** Stores the posts as they now are, and sets their next check. */
  watch(posts: readonly WatchedPost[]): Promise<void>;
  /** Makes a restored post due at once. Returns false, and changes nothing, if it is watched already. */
  watchIfNew(post: WatchedPost): Promise<boolean>;
  /** Sets only their next check, so it cannot undo what a job has stored meanwhile. */
  postpone(posts: readonly WatchedPost[]): Promise<void>;
  unwatch(posts: readonly WatchedPost[]): Promise<void>;
  /** Those that have been due longest come first. */
  listDueForCheck(): Promise<WatchedPost[]>;
  listWatched(): AsyncGenerator<WatchedPost>;
};

const MAX_PAUSE_MS = 24 * 3_600_000;

/** KEYS: the posts, their times. ARGV: for each post its name, its pause, and its value or ''. */
const WATCH = `
for at = 1, #ARGV, 3 do
  if ARGV[at + 2] ~= '' then redis.call('HSET', KEYS[1], ARGV[at], ARGV[at + 2]) end
  redis.call('ZADD', KEYS[2], now + ARGV[at + 1], ARGV[at])
end
`;

const LIST_DUE = `
local posts = {}
for _, name in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', now)) do
  posts[#posts + 1] = redis.call('HGET', KEYS[1], name) or nil
end
return posts
`;

export function createWatchList(redis: Redis, prefix: string): WatchList {
  const watch = defineScript(redis, WATCH);
  const listDue = defineScript(redis, LIST_DUE);
  const postsKey = `${prefix}:watched:v2`;
  const timesKey = `${postsKey}:due`;

  async function schedule(posts: readonly WatchedPost[], toValue: (post: WatchedPost) => string): Promise<void> {
    const entries = posts.flatMap((post) => [toName(post), findPause(post), toValue(post)]);
    if (posts.length > 0) await watch([postsKey, timesKey], entries);
  }

  return {
    watch: (posts) => schedule(posts, JSON.stringify),
    async watchIfNew(post) {
      const isNew = (await redis.hexists(postsKey, toName(post))) === 0;
      // Its author may have taken it back since the export. The posts of the liveliest topics are checked first.
      if (isNew) await watch([postsKey, timesKey], toName(post), findPause(post) - MAX_PAUSE_MS, JSON.stringify(post));
      return isNew;
    },
    postpone: (posts) => schedule(posts, () => ""),
    async unwatch(posts) {
      const names = posts.map(toName);
      if (names.length > 0) await Promise.all([redis.call("HDEL", [postsKey, ...names]), redis.zrem(timesKey, names)]);
    },
    async listDueForCheck() {
      const stored = z.array(z.string()).parse(await listDue([postsKey, timesKey]));
      return stored.map(parsePost);
    },
    async *listWatched() {
      for await (const namesAndPosts of redis.hscanStream(postsKey, { count: 1000 })) {
        yield* (namesAndPosts as string[]).filter((_, at) => at % 2 === 1).map(parsePost);
      }
    },
  };
}

function parsePost(stored: string): WatchedPost {
  return watchedSchema.parse(JSON.parse(stored));
}

/** A post that is moved is watched for both of its topics. */
function toName({ id, topicId }: WatchedPost): string {
  return `${topicId}:${id}`;
}

/** People mostly take things back soon, so a post is checked after a tenth of the time that its topic has been quiet. */
function findPause({ activeAt }: WatchedPost): number {
  return Math.round(Math.min(Math.max(Date.now() - activeAt, 0) / 10, MAX_PAUSE_MS));
}
