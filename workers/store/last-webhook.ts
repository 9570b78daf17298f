import type { Redis } from "ioredis";
import { z } from "zod";
import { RECORD_VERSION } from "../../bot/store/index.ts";

export type LastWebhook = {
  /** Never waits and never fails, since a webhook's answer must not depend on it. */
  note(): void;
  read(): Promise<number | null>;
};

const PRECISION_MS = 1000;
const storedSchema = z.object({ at: z.number() });

/** When any process last got a rightly signed webhook. */
export function createLastWebhook(redis: Redis, prefix: string): LastWebhook {
  const key = `${prefix}:last-webhook`;
  let noted = 0;
  return {
    note() {
      const at = Date.now();
      if (at - noted < PRECISION_MS) return;
      noted = at;
      redis.set(key, JSON.stringify({ v: RECORD_VERSION, at })).catch(() => {});
    },
    async read() {
      const stored = await redis.get(key);
      return stored === null ? null : storedSchema.parse(JSON.parse(stored)).at;
    },
  };
}
