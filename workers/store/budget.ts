import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { z } from "zod";
import { type Budget, ForumError } from "../../bot/forum/index.ts";
import { defineScript } from "./script.ts";

/** A wait up to this long is sat out, even during a pause or a shutdown. A longer one may end the job instead. */
const MAX_SHORT_WAIT_MS = 3000;

/**
 * KEYS: the times of the latest requests, the end of the pause. ARGV: the limit for a minute, the limit for a second.
 * Books the earliest time that keeps to both limits, and is not before the last booking.
 */
const BOOK = `
local pause = (tonumber(redis.call('GET', KEYS[2])) or 0) - now
if pause > 0 then return { 'paused', pause } end
local function after(count, window)
  return (tonumber(redis.call('LINDEX', KEYS[1], count - 1)) or -window) + window
end
local slot = math.max(now, after(1, 0), after(ARGV[1], 60000), after(ARGV[2], 1000))
redis.call('LPUSH', KEYS[1], string.format('%d', slot))
redis.call('LTRIM', KEYS[1], 0, ARGV[1] - 1)
redis.call('PEXPIRE', KEYS[1], slot - now + 60000)
return { 'booked', slot - now }
`;

/** Makes the pause last at least ARGV[1], and returns how long it has left. */
const PAUSE = `
local ms = tonumber(ARGV[1])
local left = math.max((tonumber(redis.call('GET', KEYS[1])) or 0) - now, 0)
if ms > left then redis.call('SET', KEYS[1], string.format('%d', now + ms), 'PX', ms) end
return math.max(ms, left)
`;

const bookingSchema = z.tuple([z.enum(["paused", "booked"]), z.number()]);

type Options = { prefix: string; requestsPerMinute: number; stopping: AbortSignal };

export function createBudget(redis: Redis, { prefix, requestsPerMinute, stopping }: Options): Budget {
  const book = defineScript(redis, BOOK);
  const pause = defineScript(redis, PAUSE);
  const pauseKey = `${prefix}:pause`;
  // A forum's proxy may refuse more than about 12 requests a second, so a burst is spread over four seconds.
  const perSecond = Math.ceil(requestsPerMinute / 4);

  return {
    async take() {
      for (;;) {
        const booking = await book([`${prefix}:requests`, pauseKey], requestsPerMinute, perSecond);
        const [state, waitMs] = bookingSchema.parse(booking);
        if (state === "booked" && waitMs === 0) return;
        // The job goes back to the queue, and reads the thread again after the pause.
        if (state === "paused" && waitMs > MAX_SHORT_WAIT_MS) {
          throw new ForumError("site-limit", "The forum has asked for a pause", { waitMs });
        }
        await sleep(waitMs, undefined, { signal: waitMs > MAX_SHORT_WAIT_MS ? stopping : undefined });
        if (state === "booked" && (await pause([pauseKey], 0)) === 0) return;
      }
    },
    pause: async (ms) => void (await pause([pauseKey], ms)),
  };
}
