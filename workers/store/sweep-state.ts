import type { Redis } from "ioredis";
import { z } from "zod";
import { RECORD_VERSION } from "../../bot/store/index.ts";
import { parseStored } from "./script.ts";

const stateSchema = z.object({
  /** Every post up to this id has been passed to intake. */
  cursor: z.number(),
  at: z.number(),
  /** The address of the forum that all records belong to. Null if they are older than this field. */
  forum: z.string().nullable().default(null),
});

export type SweepState = z.infer<typeof stateSchema>;

export type SweepStore = {
  /** Null until a sweep has run to its end. */
  readSweep(): Promise<SweepState | null>;
  saveSweep(state: z.input<typeof stateSchema>): Promise<void>;
  /** Why the latest sweep broke off, or null if it ran to its end. */
  readSweepError(): Promise<string | null>;
  saveSweepError(reason: string): Promise<void>;
};

export function createSweepStore(redis: Redis, prefix: string): SweepStore {
  const [stateKey, errorKey] = [`${prefix}:last-sweep`, `${prefix}:sweep-error`];
  return {
    readSweep: async () => parseStored(stateSchema, await redis.get(stateKey)),
    async saveSweep(state) {
      await Promise.all([redis.set(stateKey, JSON.stringify({ v: RECORD_VERSION, ...state })), redis.del(errorKey)]);
    },
    readSweepError: () => redis.get(errorKey),
    saveSweepError: async (reason) => void (await redis.set(errorKey, reason)),
  };
}
