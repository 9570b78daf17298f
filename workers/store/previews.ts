import type { Redis } from "ioredis";
import { type Unsent, unsentSchema } from "../../bot/store/index.ts";
import { REANALYSIS_TTL_MS } from "./record-scripts.ts";
import { parseStored } from "./script.ts";

/** The texts that bulk previews found. They quote posts, so they are kept by topic, where its job can forget them. */
export type Previews = {
  savePreview(topicId: number, batchId: string, unsent: Unsent): Promise<void>;
  readPreview(topicId: number, batchId: string): Promise<Unsent | null>;
  /** Drops the texts that were not planned from these posts, which are given as a hash. */
  forgetPreviews(topicId: number, posts: string | null): Promise<void>;
};

export function createPreviews(redis: Redis, prefix: string): Previews {
  const keyOf = (topicId: number): string => `${prefix}:previews:${topicId}`;

  async function savePreview(topicId: number, batchId: string, unsent: Unsent): Promise<void> {
    const key = keyOf(topicId);
    await redis.multi().hset(key, batchId, JSON.stringify(unsent)).pexpire(key, REANALYSIS_TTL_MS).exec();
  }

  return {
    savePreview,
    readPreview: async (topicId, batchId) => parseStored(unsentSchema, await redis.hget(keyOf(topicId), batchId)),

    async forgetPreviews(topicId, posts) {
      for (const [batchId, stored] of Object.entries(await redis.hgetall(keyOf(topicId)))) {
        const unsent = unsentSchema.parse(JSON.parse(stored));
        if (unsent.posts !== posts && unsent.writes.length > 0)
          await savePreview(topicId, batchId, { ...unsent, writes: [] });
      }
    },
  };
}
