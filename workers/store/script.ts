import { createHash } from "node:crypto";
import type { Redis } from "ioredis";
import type { z } from "zod";

/** ioredis flattens an array among the arguments, so a long one need not be spread. */
export type Script = (keys: string[], ...args: (string | number | Buffer | (string | number)[])[]) => Promise<unknown>;

/**
 * Every script sees `now`: Redis's clock, the only one that all machines share, plus all that it has ever stepped back.
 * So `now` never goes back, and a stored time is reached when it should be. Its key shares the prefix of KEYS[1].
 */
const CLOCK = `local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
do
  local key = string.match(KEYS[1], '^{.-}') .. ':clock'
  local stored = redis.call('HMGET', key, 'last', 'ahead')
  local ahead = math.max(tonumber(stored[2]) or 0, (tonumber(stored[1]) or 0) - now)
  now = now + ahead
  -- A script that only reads must also work while Redis takes no writes.
  redis.pcall('HSET', key, 'last', string.format('%d', now), 'ahead', string.format('%d', ahead))
end
`;

export function defineScript(redis: Redis, lua: string): Script {
  const name = `podmedic${createHash("sha1").update(lua).digest("hex")}`;
  redis.defineCommand(name, { lua: CLOCK + lua });
  const command = Reflect.get(redis, name) as (...args: unknown[]) => Promise<unknown>;
  return (keys, ...args) => command.call(redis, keys.length, ...keys, ...args);
}

export function parseStored<T>(schema: z.ZodType<T>, stored: string | null): T | null {
  return stored === null ? null : schema.parse(JSON.parse(stored));
}
