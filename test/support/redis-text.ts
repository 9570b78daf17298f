import { gunzipSync } from "node:zlib";
import type { Redis } from "ioredis";

const READS: Record<string, string[]> = {
  string: ["GET"],
  hash: ["HGETALL"],
  list: ["LRANGE", "0", "-1"],
  set: ["SMEMBERS"],
  zset: ["ZRANGE", "0", "-1"],
  stream: ["XRANGE", "-", "+"],
};

/** Everything that Redis holds under the prefix, as text by key. Packed values are unpacked. */
export async function readAllText(redis: Redis, prefix: string): Promise<Map<string, string>> {
  async function read(key: string): Promise<[string, string]> {
    const [command = "GET", ...args] = READS[await redis.type(key)] ?? [];
    return [key, toText(await redis.callBuffer(command, key, ...args))];
  }
  const texts: [string, string][] = [];
  for await (const keys of redis.scanStream({ match: `${prefix}:*`, count: 1000 })) {
    texts.push(...(await Promise.all((keys as string[]).map(read))));
  }
  return new Map(texts);
}

function toText(value: unknown): string {
  if (Buffer.isBuffer(value)) return String(value[0] === 0x1f && value[1] === 0x8b ? gunzipSync(value) : value);
  return typeof value === "object" && value !== null ? Object.values(value).map(toText).join("\n") : String(value);
}
