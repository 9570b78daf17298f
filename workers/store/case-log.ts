import type { Redis } from "ioredis";
import { z } from "zod";
import {
  type CaseLog,
  type CaseRecord,
  caseRecordSchema,
  type EntryCounts,
  type LoggedCase,
} from "../../bot/store/index.ts";
import { createOutcomes } from "./outcomes.ts";
import { defineScript } from "./script.ts";

const MOST_CASES = 1000;
/** Kept apart, or a busy forum's chatter would push out the cases that got an answer. */
const MOST_SILENT_CASES = 250;
const GIVEN = ["posted", "edited", "dry-run"];

/**
 * KEYS: the topic's record, the list for the case, the other list, the counts.
 * ARGV: the case's name in a list, the list's length, its id, the cause given or '', then the causes called wrong.
 * The record notes what has been counted, so that a job which runs again counts nothing twice.
 */
const LOG = `
redis.call('ZREM', KEYS[3], ARGV[1])
redis.call('ZADD', KEYS[2], now, ARGV[1])
redis.call('ZREMRANGEBYRANK', KEYS[2], 0, -1 - ARGV[2])
if redis.call('EXISTS', KEYS[1]) == 0 then return end
local function note(kind, cause) return 'counted:' .. ARGV[3] .. ':' .. kind .. ':' .. cause end
local function count(kind, cause)
  if redis.call('HSETNX', KEYS[1], note(kind, cause), 1) == 1 then redis.call('HINCRBY', KEYS[4], kind .. ':' .. cause, 1) end
end
if ARGV[4] ~= '' then count('given', ARGV[4]) end
for at = 5, #ARGV do
  if redis.call('HEXISTS', KEYS[1], note('given', ARGV[at])) == 1 then count('wrong', ARGV[at]) end
end
`;

const nameSchema = z.tuple([z.coerce.number(), z.coerce.number()]);

export type RedisCaseLog = CaseLog & {
  /** Call it after the cases have been written to their topic's record. */
  logCases(topicId: number, cases: readonly CaseRecord[]): Promise<void>;
};

/** The lists hold only names; each case stays in its topic's record. The keys' names carry the format version. */
export function createCaseLog(redis: Redis, prefix: string, topicKey: (topicId: number) => string): RedisCaseLog {
  const log = defineScript(redis, LOG);
  const { logOutcome, countOutcomes } = createOutcomes(redis, prefix);
  const key = (name: string): string => `${prefix}:${name}:v1`;
  const [answeredKey, silentKey, countsKey] = [key("cases"), key("silent-cases"), key("entry-counts")];

  async function readCase(name: string): Promise<LoggedCase[]> {
    const [topicId, id] = nameSchema.parse(name.split(":"));
    const [stored, dismissed = null] = await redis.hmget(topicKey(topicId), `case:${id}`, `dismissed:${id}`);
    return stored ? [{ ...caseRecordSchema.parse(JSON.parse(stored)), topicId, dismissed }] : [];
  }

  return {
    async logCases(topicId, cases) {
      for (const record of cases) {
        const { case: id, verdict, state, review, delivery, findings, feedback } = record;
        const isSilent = verdict === "unrelated" && state === "none" && !review && feedback.length === 0;
        const lists = isSilent ? [silentKey, answeredKey] : [answeredKey, silentKey];
        const given = verdict === "diagnosed" && GIVEN.includes(delivery) ? findings[0]?.id : undefined;
        const wrong = new Set(feedback.flatMap((one) => one.findings));
        const length = isSilent ? MOST_SILENT_CASES : MOST_CASES;
        await log([topicKey(topicId), ...lists, countsKey], `${topicId}:${id}`, length, id, given ?? "", ...wrong);
        await logOutcome(topicId, record);
      }
    },

    countOutcomes,

    async dismiss(topicId, id, stamp) {
      // A record that has expired must not come back without its expiry.
      if (await redis.hexists(topicKey(topicId), `case:${id}`))
        await redis.hset(topicKey(topicId), `dismissed:${id}`, stamp);
    },

    async listCases() {
      const names = await Promise.all([answeredKey, silentKey].map((list) => redis.zrevrange(list, 0, -1)));
      const cases = await Promise.all(names.flat().map(readCase));
      return cases.flat().sort((a, b) => b.at - a.at);
    },

    async countByEntry() {
      const counts = new Map<string, EntryCounts>();
      for (const [field, times] of Object.entries(await redis.hgetall(countsKey))) {
        const [kind = "", id = ""] = field.split(":");
        counts.set(id, { given: 0, wrong: 0, ...counts.get(id), [kind]: Number(times) });
      }
      return counts;
    },
  };
}
