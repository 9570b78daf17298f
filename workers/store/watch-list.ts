import type { Redis } from "ioredis";
import { z } from "zod";

const watchedSchema = z.object({
  id: z.number(),
  /** The post as it was last seen. Null for an id that the forum's list skipped, which may await approval. */
  seen: z.object({ topicId: z.number(), updatedAt: z.number() }).nullable(),
  checkedAt: z.number(),
  until: z.number(),
});

export type WatchedPost = z.infer<typeof watchedSchema>;

/** The posts that the sweep asks for by id, on a forum that sends no webhooks. */
export type WatchList = {
  watch(posts: WatchedPost[]): Promise<void>;
  unwatch(ids: number[]): Promise<void>;
  listWatched(): Promise<WatchedPost[]>;
};

export function createWatchList(redis: Redis, prefix: string): WatchList {
  const key = `${prefix}:watched:v1`;
  return {
    async watch(posts) {
      if (posts.length > 0) await redis.hset(key, new Map(posts.map((post) => [post.id, JSON.stringify(post)])));
    },
    async unwatch(ids) {
      if (ids.length > 0) await redis.hdel(key, ...ids.map(String));
    },
    listWatched: async () => (await redis.hvals(key)).map((stored) => watchedSchema.parse(JSON.parse(stored))),
  };
}
