import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import type { Redis } from "ioredis";
import type { FileContent } from "../../bot/files/index.ts";
import type { Post } from "../../bot/forum/index.ts";
import { defineScript } from "./script.ts";

/** `version` counts the edits that the topic's posts have had. */
export type CachedPosts = { version: number; posts: Post[] };

/** What an upload held, shortened to `maxLength`. */
export type CachedFile = { content: FileContent; maxLength: number };

/** Copies that save forum requests. Losing one costs only those requests. */
export type Cache = {
  loadPosts(topicId: number): Promise<CachedPosts>;
  /** Does nothing if the posts were forgotten after `version` was loaded, since these may predate the edit. */
  savePosts(topicId: number, cached: CachedPosts): Promise<void>;
  forgetPosts(topicId: number): Promise<void>;
  loadFile(ref: string): Promise<CachedFile | null>;
  saveFile(ref: string, file: CachedFile): Promise<void>;
};

const TTL_SECONDS = 14 * 24 * 3600;

/** KEYS: the cached posts. ARGV: their version, the posts. */
const SAVE_POSTS = `
if (redis.call('HGET', KEYS[1], 'version') or '0') ~= ARGV[1] then return end
redis.call('HSET', KEYS[1], 'posts', ARGV[2])
redis.call('EXPIRE', KEYS[1], ${TTL_SECONDS})
`;

const FORGET_POSTS = `
redis.call('HINCRBY', KEYS[1], 'version', 1)
redis.call('HDEL', KEYS[1], 'posts')
redis.call('EXPIRE', KEYS[1], ${TTL_SECONDS})
`;

/** The values are our own types, unchecked: when one changes its shape, change the `v1` in its key. */
export function createCache(redis: Redis, prefix: string): Cache {
  const savePosts = defineScript(redis, SAVE_POSTS);
  const forgetPosts = defineScript(redis, FORGET_POSTS);
  const postsKey = (topicId: number): string => `${prefix}:posts:v1:${topicId}`;
  const fileKey = (ref: string): string => `${prefix}:file:v1:${createHash("sha256").update(ref).digest("base64url")}`;

  return {
    async loadFile(ref) {
      const packed = await redis.getexBuffer(fileKey(ref), "EX", TTL_SECONDS);
      return packed && unpack(packed);
    },
    saveFile: async (ref, file) => void (await redis.set(fileKey(ref), await pack(file), "EX", TTL_SECONDS)),

    async loadPosts(topicId) {
      const [version, posts] = await redis.hmgetBuffer(postsKey(topicId), "version", "posts");
      return { version: Number(version?.toString() ?? 0), posts: posts ? await unpack(posts) : [] };
    },
    savePosts: async (topicId, { version, posts }) =>
      void (await savePosts([postsKey(topicId)], version, await pack(posts))),
    forgetPosts: async (topicId) => void (await forgetPosts([postsKey(topicId)])),
  };
}

function pack(value: object): Promise<Buffer> {
  return promisify(gzip)(JSON.stringify(value));
}

async function unpack<T>(packed: Buffer): Promise<T> {
  return JSON.parse((await promisify(gunzip)(packed)).toString());
}
