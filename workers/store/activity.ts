import type { Redis } from "ioredis";
import { z } from "zod";
import { parseStored } from "./script.ts";

const sweepSchema = z.object({
  /** Every post up to this id has been passed to intake. */
  cursor: z.number(),
  at: z.number(),
  /** The address of the forum that all records belong to. Null until a sweep has noted it. */
  forum: z.string().nullable().default(null),
});

const webhookSchema = z.object({ at: z.number() });

type SweepState = z.infer<typeof sweepSchema>;

/** The latest sweep and the latest webhook, of any process. */
export type Activity = {
  /** Null until a sweep has run to its end. */
  readSweep(): Promise<SweepState | null>;
  saveSweep(state: SweepState): Promise<void>;
  /** Why the latest sweep broke off, or null if it ran to its end. */
  readSweepError(): Promise<string | null>;
  saveSweepError(reason: string): Promise<void>;
  /** When the last correctly signed webhook came. */
  readLastWebhook(): Promise<number | null>;
  /** Never waits and never fails, since a webhook's answer must not depend on it. */
  noteWebhook(): void;
};

export function createActivity(redis: Redis, prefix: string): Activity {
  const sweepKey = `${prefix}:last-sweep`;
  const errorKey = `${prefix}:sweep-error`;
  const webhookKey = `${prefix}:last-webhook`;
  return {
    readSweep: async () => parseStored(sweepSchema, await redis.get(sweepKey)),
    async saveSweep(state) {
      await Promise.all([redis.set(sweepKey, JSON.stringify(state)), redis.del(errorKey)]);
    },
    readSweepError: () => redis.get(errorKey),
    saveSweepError: async (reason) => void (await redis.set(errorKey, reason)),
    readLastWebhook: async () => parseStored(webhookSchema, await redis.get(webhookKey))?.at ?? null,
    noteWebhook: () => void redis.set(webhookKey, JSON.stringify({ at: Date.now() })).catch(() => {}),
  };
}
