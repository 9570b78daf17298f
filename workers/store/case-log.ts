// Cases live in their topics' records. The case log is an index of them, so that a page reads only what it shows:
// a sorted set of case names for each filter, and the outcome counts of each week.
//
// A case is indexed again whenever it changes. Time changes it too: it is abandoned, and later its record expires.
// So each case also has a time at which it is due to be indexed again, and every read first catches up with those.
import type { Redis } from "ioredis";
import pLimit from "p-limit";
import { z } from "zod";
import { QUIET_MS } from "../../bot/forum/index.ts";
import {
  CASE_RESULTS,
  type CaseFilter,
  type CaseLog,
  type CaseRecord,
  type CauseCounts,
  caseRecordSchema,
  findBacklogPlace,
  findPostTime,
  findReplyStatus,
  type LoggedCase,
  listCauses,
  listLabels,
  listNeeds,
  NEED_KINDS,
  type OldestNeed,
  type OutcomeCount,
  stampApproval,
} from "../../bot/store/index.ts";
import { listOutcomes, listRecentWeeks, OUTCOMES_TTL_MS } from "./outcomes.ts";
import { defineScript, parseStored } from "./script.ts";

const MAX_CONCURRENT_CASES = 100;
/** Jobs also catch up a little, so that the index stays bounded where nobody reads it. */
const MAX_DUE_PER_JOB = 10;

/**
 * Replaces a case's entry: the lists that it is in, and what it adds to the outcomes.
 * KEYS: the topic's record, the entries, the due times.
 * ARGV: the keys' prefix, the case's name and id, its stored value and dismissals as they were read, the new entry.
 * If the case has changed since it was read, nothing is done: whoever changed it will index it.
 */
const INDEX = `
local prefix, name, id = ARGV[1], ARGV[2], ARGV[3]
local stored = redis.call('HMGET', KEYS[1], 'case:' .. id, 'dismissed:' .. id)
if (stored[1] or '') ~= ARGV[4] or (stored[2] or '') ~= ARGV[5] then return end

local function addOutcomes(entry, sign)
  for _, added in ipairs(entry.outcomes) do
    local key = prefix .. ':outcomes:' .. added.week
    local week = cjson.decode(redis.call('GET', key) or '{}')
    local counts = week[added.cause] or {}
    local count = (counts[added.outcome] or 0) + sign * added.count
    counts[added.outcome] = count > 0 and count or nil
    week[added.cause] = counts
    redis.call('SET', key, cjson.encode(week), 'PX', ${OUTCOMES_TTL_MS})
  end
end

local old = redis.call('HGET', KEYS[2], name)
if old then
  old = cjson.decode(old)
  for list in pairs(old.lists) do redis.call('ZREM', prefix .. ':' .. list, name) end
  addOutcomes(old, -1)
end
if not stored[1] then
  redis.call('HDEL', KEYS[2], name)
  redis.call('ZREM', KEYS[3], name)
  return
end

local new = cjson.decode(ARGV[6])
for list, at in pairs(new.lists) do redis.call('ZADD', prefix .. ':' .. list, at, name) end
addOutcomes(new, 1)
redis.call('HSET', KEYS[2], name, ARGV[6])
redis.call('ZADD', KEYS[3], new.dueAt, name)
`;

/**
 * KEYS: the topic's record, the counts. ARGV: the case's id, the cause given or '', then the causes marked wrong.
 * The record notes what has been counted, so that a job which runs again counts nothing twice.
 */
const COUNT_CAUSES = `
if redis.call('EXISTS', KEYS[1]) == 0 then return end
local function note(kind, cause) return 'counted:' .. ARGV[1] .. ':' .. kind .. ':' .. cause end
local function count(kind, cause)
  if redis.call('HSETNX', KEYS[1], note(kind, cause), 1) == 1 then redis.call('HINCRBY', KEYS[2], kind .. ':' .. cause, 1) end
end
if ARGV[2] ~= '' then count('given', ARGV[2]) end
for at = 3, #ARGV do
  if redis.call('HEXISTS', KEYS[1], note('given', ARGV[at])) == 1 then count('wrong', ARGV[at]) end
end
`;

/** KEYS: the counts. ARGV: fields, and the least that each must be. */
const RAISE_COUNTS = `
for at = 1, #ARGV, 2 do
  if tonumber(ARGV[at + 1]) > tonumber(redis.call('HGET', KEYS[1], ARGV[at]) or 0) then
    redis.call('HSET', KEYS[1], ARGV[at], ARGV[at + 1])
  end
end
`;

/** KEYS: the topic's record. ARGV: the case's id, the stamp. A case's dismissed stamps are kept one to a line. */
const DISMISS = `
-- Writing to an expired record would create one that never expires.
if redis.call('HEXISTS', KEYS[1], 'case:' .. ARGV[1]) == 0 then return end
local field = 'dismissed:' .. ARGV[1]
redis.call('HSET', KEYS[1], field, (redis.call('HGET', KEYS[1], field) or '') .. '\\n' .. ARGV[2])
`;

/** A case's name in the index is "topic id:case id". */
const nameSchema = z.tuple([z.coerce.number(), z.coerce.number()]);
/** By cause, then by outcome. A week is one JSON value, which is far quicker to read than a hash of its counts. */
const weekSchema = z.record(
  z.string(),
  z.object(Object.fromEntries(CASE_RESULTS.map((outcome) => [outcome, z.number().optional()]))),
);

export type RedisCaseLog = CaseLog & {
  causeCountsKey: string;
  migrate(): Promise<void>;
  /** Makes each count at least this high. */
  raiseCounts(counts: Record<string, CauseCounts>): Promise<void>;
  /** Call it after the cases have been written to their topic's record. */
  logCases(topicId: number, cases: readonly CaseRecord[]): Promise<void>;
  /** The backlog's cases that were approved first, each with the very text that was approved. */
  listApproved(limit: number): Promise<LoggedCase[]>;
};

export function createCaseLog(redis: Redis, prefix: string, topicKey: (topicId: number) => string): RedisCaseLog {
  const replaceEntry = defineScript(redis, INDEX);
  const countCauses = defineScript(redis, COUNT_CAUSES);
  const raiseCounts = defineScript(redis, RAISE_COUNTS);
  const dismiss = defineScript(redis, DISMISS);
  const indexPrefix = `${prefix}:case-log:v2`;
  const entriesKey = `${indexPrefix}:entries`;
  const dueKey = `${indexPrefix}:due`;
  const causeCountsKey = `${prefix}:entry-counts:v1`;
  const limitConcurrency = pLimit(MAX_CONCURRENT_CASES);

  async function indexCase(name: string): Promise<void> {
    const [topicId, id] = nameSchema.parse(name.split(":"));
    const [[stored = null, dismissed = null], ttl] = await Promise.all([
      redis.hmget(topicKey(topicId), `case:${id}`, `dismissed:${id}`),
      redis.pttl(topicKey(topicId)),
    ]);
    const supportCase = parseStored(caseRecordSchema, stored);
    const now = Date.now();
    const entry = supportCase && {
      lists: findLists(supportCase, dismissed?.split("\n") ?? [], now),
      outcomes: listOutcomes(supportCase, now),
      dueAt: findDueTime(supportCase, now + ttl, now),
    };
    const keys = [topicKey(topicId), entriesKey, dueKey];
    await replaceEntry(keys, indexPrefix, name, id, stored ?? "", dismissed ?? "", JSON.stringify(entry));
  }

  /** A case that fails stays due, so the pages still open while Redis takes no writes. */
  async function indexDueCases(limit = -1): Promise<void> {
    const names = await redis.zrangebyscore(dueKey, "-inf", Date.now(), "LIMIT", 0, limit);
    await Promise.allSettled(names.map((name) => limitConcurrency(indexCase, name)));
  }

  /**
   * Format 1 listed only the latest cases. Every recorded case is made due, which also brings back those that had
   * dropped off its lists.
   */
  async function migrate(): Promise<void> {
    const oldLists = [`${prefix}:cases:v1`, `${prefix}:silent-cases:v1`];
    if ((await redis.exists(oldLists)) === 0) return;

    async function migrateTopic(key: string): Promise<void> {
      const fields = await redis.hgetall(key);
      for (const [field, stored] of Object.entries(fields)) {
        if (!field.startsWith("case:")) continue;
        const supportCase = caseRecordSchema.parse(JSON.parse(stored));
        const stamp = migrateStamp(supportCase, fields[`dismissed:${supportCase.case}`]);
        if (stamp) await dismiss([key], supportCase.case, stamp);
        await redis.zadd(dueKey, 0, `${key.split(":").at(-1)}:${supportCase.case}`);
      }
    }
    for await (const keys of redis.scanStream({ match: `${prefix}:topic:*`, count: MAX_CONCURRENT_CASES })) {
      await Promise.all(keys.map(migrateTopic));
    }
    await redis.del(oldLists);
  }

  async function catchUp(): Promise<void> {
    await migrate();
    await indexDueCases();
  }

  async function readCase(name: string): Promise<LoggedCase | null> {
    const [topicId, id] = nameSchema.parse(name.split(":"));
    const supportCase = parseStored(caseRecordSchema, await redis.hget(topicKey(topicId), `case:${id}`));
    return supportCase && { ...supportCase, topicId };
  }

  async function readOldestNeed(kind: OldestNeed["kind"]): Promise<OldestNeed[]> {
    const [, at] = await redis.zrange(`${indexPrefix}:${toListName({ need: kind })}`, 0, "0", "WITHSCORES");
    return at === undefined ? [] : [{ kind, at: Number(at) }];
  }

  /** It goes by the record, because the index may be a moment behind a change of the text. */
  async function readIfApproved(name: string): Promise<LoggedCase | null> {
    const [topicId, id] = nameSchema.parse(name.split(":"));
    const [stored = null, stamps] = await redis.hmget(topicKey(topicId), `case:${id}`, `dismissed:${id}`);
    const supportCase = parseStored(caseRecordSchema, stored);
    const place = supportCase && findBacklogPlace(supportCase, stamps?.split("\n") ?? []);
    return supportCase && place?.list === "approved" ? { ...supportCase, topicId } : null;
  }

  async function addStamp(topicId: number, id: number, stamp: string): Promise<void> {
    await dismiss([topicKey(topicId)], id, stamp);
    await indexCase(`${topicId}:${id}`);
  }

  async function readWeek(week: string): Promise<OutcomeCount[]> {
    const byCause = parseStored(weekSchema, await redis.get(`${indexPrefix}:outcomes:${week}`)) ?? {};
    const outcomes: OutcomeCount[] = [];
    for (const [cause, counts] of Object.entries(byCause)) {
      for (const outcome of CASE_RESULTS) {
        const count = counts[outcome];
        if (count) outcomes.push({ cause, week, outcome, count });
      }
    }
    return outcomes;
  }

  return {
    causeCountsKey,
    migrate,

    async raiseCounts(counts) {
      for (const [cause, { given, wrong }] of Object.entries(counts)) {
        await raiseCounts([causeCountsKey], `given:${cause}`, given, `wrong:${cause}`, wrong);
      }
    },

    async logCases(topicId, cases) {
      for (const { case: id, verdict, delivery, findings, feedback } of cases) {
        const isGiven = verdict === "diagnosed" && ["posted", "edited", "dry-run"].includes(delivery);
        const given = (isGiven && findings[0]?.id) || "";
        const wrong = new Set(feedback.flatMap((mark) => mark.findings));
        await countCauses([topicKey(topicId), causeCountsKey], id, given, ...wrong);
        await indexCase(`${topicId}:${id}`);
      }
      await indexDueCases(MAX_DUE_PER_JOB);
    },

    dismiss: addStamp,

    async approveOffer(topicId, id, hashes) {
      await addStamp(topicId, id, stampApproval(hashes, Date.now()));
      return (await readIfApproved(`${topicId}:${id}`)) !== null;
    },

    async listApproved(limit) {
      const names = await redis.zrevrange(`${indexPrefix}:${toListName({ backlog: "approved" })}`, 0, limit - 1);
      return (await Promise.all(names.map(readIfApproved))).filter((supportCase) => supportCase !== null);
    },

    async listCases(filter, { offset, limit }) {
      await catchUp();
      const key = `${indexPrefix}:${toListName(filter)}`;
      const [names, total] = await Promise.all([redis.zrevrange(key, offset, offset + limit - 1), redis.zcard(key)]);
      const cases = (await Promise.all(names.map(readCase))).filter((supportCase) => supportCase !== null);
      return { cases, total: total - (names.length - cases.length) };
    },

    async listOldestNeeds() {
      await catchUp();
      return (await Promise.all(NEED_KINDS.map(readOldestNeed))).flat();
    },

    async countOutcomes() {
      await catchUp();
      return (await Promise.all(listRecentWeeks(Date.now()).map(readWeek))).flat();
    },

    async countByCause() {
      const counts = new Map<string, CauseCounts>();
      for (const [field, count] of Object.entries(await redis.hgetall(causeCountsKey))) {
        const [kind = "", cause = ""] = field.split(":");
        counts.set(cause, { given: 0, wrong: 0, ...counts.get(cause), [kind]: Number(count) });
      }
      return counts;
    },
  };
}

/** The name of every list that the case is in, about a dozen, with the time by which it is sorted there. */
function findLists(supportCase: CaseRecord, dismissed: readonly string[], now: number): Record<string, number> {
  const lists: Record<string, number> = {};
  for (const label of ["", ...listLabels(supportCase, now)]) {
    for (const cause of ["", ...listCauses(supportCase)]) {
      for (const delivery of ["", findReplyStatus(supportCase)]) {
        lists[toListName({ label, cause, delivery })] = findPostTime(supportCase);
      }
    }
  }
  for (const { kind, at, stamp } of listNeeds(supportCase)) {
    if (!dismissed.includes(stamp)) lists[toListName({ need: kind })] = at;
  }
  const place = findBacklogPlace(supportCase, dismissed);
  if (place) lists[toListName({ backlog: place.list })] = place.score;
  return lists;
}

/** Today's stamp for the need that a stamp of format 1 dismissed, if the case still has that need. */
function migrateStamp(supportCase: CaseRecord, dismissed: string | undefined): string | undefined {
  const { evidence, feedback, handover } = supportCase;
  const kinds = {
    [`approval ${evidence}`]: "approval",
    [`unsure ${evidence}`]: "may-be-failing",
    [`wrong ${feedback.length}`]: "wrong",
    [`handover ${handover?.at}`]: "handover",
  };
  return listNeeds(supportCase).find(({ kind }) => kind === kinds[dismissed ?? ""])?.stamp;
}

function toListName(filter: CaseFilter): string {
  if ("need" in filter) return `inbox:${filter.need}`;
  if ("backlog" in filter) return `backlog:${filter.backlog}`;
  const { label = "", delivery = "", cause = "" } = filter;
  return `cases:${label}:${delivery}:${cause}`;
}

function findDueTime({ activeAt, at }: CaseRecord, expiresAt: number, now: number): number {
  const abandonedAt = (activeAt ?? at) + QUIET_MS + 1;
  return abandonedAt > now ? Math.min(abandonedAt, expiresAt) : expiresAt;
}
