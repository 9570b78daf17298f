import { createHash } from "node:crypto";
import type { Redis } from "ioredis";
import type { z } from "zod";

export type Script = (keys: string[], ...args: (string | number | Buffer)[]) => Promise<unknown>;

/** Every script sees `now`: Redis's clock, the only one that all machines share. */
const CLOCK = `local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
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
