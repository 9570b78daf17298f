import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import type { Redis } from "ioredis";
import type { FileContent } from "../../bot/files/index.ts";

/** What an upload held, shortened to `maxLength`. */
type CachedFile = { content: FileContent; maxLength: number };

/** Keeps the text of uploads, so that each is downloaded and read only once. */
export type FileCache = {
  loadFile(ref: string): Promise<CachedFile | null>;
  saveFile(ref: string, file: CachedFile): Promise<void>;
};

const TTL_SECONDS = 14 * 24 * 3600;

/** A cached file is never migrated. When `CachedFile` changes its shape, change the `v1` in the key. */
export function createFileCache(redis: Redis, prefix: string): FileCache {
  const keyOf = (ref: string): string => `${prefix}:file:v1:${createHash("sha256").update(ref).digest("base64url")}`;

  return {
    async loadFile(ref) {
      const packed = await redis.getexBuffer(keyOf(ref), "EX", TTL_SECONDS);
      return packed && JSON.parse(String(await promisify(gunzip)(packed)));
    },
    async saveFile(ref, file) {
      await redis.set(keyOf(ref), await promisify(gzip)(JSON.stringify(file)), "EX", TTL_SECONDS);
    },
  };
}
