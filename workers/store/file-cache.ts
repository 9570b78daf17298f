import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import type { Redis } from "ioredis";
import type { FileContent } from "../../bot/files/index.ts";

/** What an upload held, masked and shortened to `maxLength`. */
export type CachedFile = { content: FileContent; maxLength: number };

export type TopicFiles = {
  load(ref: string): Promise<CachedFile | null>;
  save(ref: string, file: CachedFile): Promise<void>;
  /** Forgets every other file of the topic. */
  keepOnly(refs: readonly string[]): Promise<void>;
};

/** Keeps the text of each topic's uploads, so that they are downloaded and read only once. */
export type FileCache = { filesOf(topicId: number): TopicFiles };

const TTL_SECONDS = 14 * 24 * 3600;

/** A cached file is never migrated. When `CachedFile` changes its shape, change the `v2` in the key. */
export function createFileCache(redis: Redis, prefix: string): FileCache {
  const toField = (ref: string): string => createHash("sha256").update(ref).digest("base64url");

  function filesOf(topicId: number): TopicFiles {
    const key = `${prefix}:files:v2:${topicId}`;
    return {
      async load(ref) {
        const packed = await redis.hgetBuffer(key, toField(ref));
        return packed && JSON.parse(String(await promisify(gunzip)(packed)));
      },
      async save(ref, file) {
        const packed = await promisify(gzip)(JSON.stringify(file));
        await redis.multi().hset(key, toField(ref), packed).expire(key, TTL_SECONDS).exec();
      },
      async keepOnly(refs) {
        const kept = new Set(refs.map(toField));
        const others = (await redis.hkeys(key)).filter((field) => !kept.has(field));
        if (others.length > 0) await redis.hdel(key, ...others);
      },
    };
  }
  return { filesOf };
}
