// What only Redis holds, as the entries of an export. The case log's index is left out, since it is derived from the
// records. So are caches, rate limits, and requests that are under way: an old approval must not be sent after a restore.
import type { Redis } from "ioredis";
import { z } from "zod";
import {
  type CaseRecord,
  caseRecordSchema,
  claimSchema,
  keptReadingSchema,
  outcomeSchema,
  RECORD_VERSION,
  restrictionSchema,
  type TopicRecord,
  withoutApprovals,
} from "../../bot/store/index.ts";
import { RECORD_TTL_MS } from "./record-scripts.ts";
import { defineScript, parseStored } from "./script.ts";
import { type WatchList, watchedSchema } from "./watch-list.ts";

/** The fields of a record that `TopicRecord` does not hold. */
const NOTE = /^(?:followed|dealt-with|dismissed:\d+|counted:\d+:(?:given|wrong):.+)$/;
const KEYS_PER_SCAN = 200;
const NO_EXPIRY = -1;

const topicSchema = z.object({
  kind: z.literal("topic"),
  topicId: z.int().positive(),
  expiresAt: z.int(),
  outcome: outcomeSchema.nullable(),
  cases: z.array(caseRecordSchema),
  claims: z.record(z.string(), claimSchema),
  readings: z.record(z.string().regex(/^\d+$/), keptReadingSchema).optional(),
  notes: z.record(z.string().regex(NOTE), z.string()),
});

export const entrySchema = z.discriminatedUnion("kind", [
  topicSchema,
  z.object({ kind: z.literal("restriction"), expiresAt: z.int(), restriction: restrictionSchema }),
  z.object({ kind: z.literal("watched"), post: watchedSchema }),
]);

export type Entry = z.infer<typeof entrySchema>;
type TopicEntry = z.infer<typeof topicSchema>;

export type Entries = {
  /** In no order, and an entry may come twice. */
  listEntries(): AsyncGenerator<Entry>;
  /** Keeps whatever Redis has that is newer. Returns whether it changed anything. */
  mergeEntry(entry: Entry): Promise<boolean>;
};

/**
 * KEYS: the record, the counts of causes. ARGV: how long the entry has to live, when its last job ran, then fields and
 * values. Claims, dismissals and counts are added together. For the rest, the side with the later job wins.
 */
const MERGE_TOPIC = `
local outcome = cjson.decode(redis.call('HGET', KEYS[1], 'outcome') or '{"at":0}')
local isNewer = tonumber(ARGV[2]) > outcome.at
-- If a later job has read the thread and kept no such case or reading, its author has taken the post back.
local hasReadSince = not isNewer and (outcome.status == 'done' or outcome.status == 'gone')

local function merge(kind, stored, given)
  if not stored then return not (hasReadSince and (kind == 'case' or kind == 'reading')) and given end
  if kind == 'claim' then return cjson.decode(stored).state == 'posted' and stored or given end
  if kind ~= 'dismissed' then return isNewer and given or stored end
  for stamp in string.gmatch(given, '\\n[^\\n]*') do
    if not string.find(stored .. '\\n', stamp .. '\\n', 1, true) then stored = stored .. stamp end
  end
  return stored
end

local changed = 0
for at = 3, #ARGV, 2 do
  local field = ARGV[at]
  local stored = redis.call('HGET', KEYS[1], field)
  local merged = merge(string.match(field, '^[^:]*'), stored, ARGV[at + 1])
  if merged ~= stored then
    changed = 1
    redis.call('HSET', KEYS[1], field, merged)
    local count = string.match(field, '^counted:%d+:(.*)')
    if count then redis.call('HINCRBY', KEYS[2], count, 1) end
  end
end
if changed == 1 and redis.call('PTTL', KEYS[1]) < tonumber(ARGV[1]) then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
return changed
`;

/** ARGV: how long the entry has to live, the restriction. All live equally long, so the newer one expires later. */
const MERGE_RESTRICTION = `
if redis.call('GET', KEYS[1]) == ARGV[2] or redis.call('PTTL', KEYS[1]) >= tonumber(ARGV[1]) then return 0 end
redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[1])
return 1
`;

type Dependencies = Pick<WatchList, "listWatched" | "watchIfNew"> & {
  topicKey(topicId: number | "*"): string;
  restrictionKey(fingerprint: string): string;
  causeCountsKey: string;
  loadRecord(topicId: number): Promise<TopicRecord>;
  logCases(topicId: number, cases: readonly CaseRecord[]): Promise<void>;
  forgetCases(topicId: number, cases: readonly CaseRecord[]): Promise<void>;
};

export function createEntries(redis: Redis, dependencies: Dependencies): Entries {
  const { topicKey, restrictionKey, causeCountsKey, loadRecord, logCases, forgetCases } = dependencies;
  const mergeTopic = defineScript(redis, MERGE_TOPIC);
  const mergeRestriction = defineScript(redis, MERGE_RESTRICTION);

  async function readExpiry(key: string): Promise<number> {
    const lifeMs = await redis.pttl(key);
    return Date.now() + (lifeMs === NO_EXPIRY ? RECORD_TTL_MS : lifeMs);
  }

  async function readTopic(key: string): Promise<Entry> {
    const [record, fields, expiresAt] = await Promise.all([
      loadRecord(Number(key.split(":").at(-1))),
      redis.hgetall(key),
      readExpiry(key),
    ]);
    const { topicId, outcome, cases, readings } = record;
    // A pending claim ends within a minute, by the clock of this Redis alone.
    const claims = Object.fromEntries(Object.entries(record.claims).filter(([, { state }]) => state !== "pending"));
    const noted = Object.entries(fields).filter(([name]) => NOTE.test(name));
    const notes = Object.fromEntries(noted.map(([name, value]) => [name, withoutApprovals(value)]));
    return { kind: "topic", topicId, expiresAt, outcome, cases, claims, readings, notes };
  }

  async function readRestriction(key: string): Promise<Entry | null> {
    const [stored, expiresAt] = await Promise.all([redis.get(key), readExpiry(key)]);
    const restriction = parseStored(restrictionSchema, stored);
    return restriction && { kind: "restriction", expiresAt, restriction };
  }

  async function* scan(match: string, read: (key: string) => Promise<Entry | null>): AsyncGenerator<Entry> {
    for await (const keys of redis.scanStream({ match, count: KEYS_PER_SCAN })) {
      yield* (await Promise.all((keys as string[]).map(read))).filter((entry) => entry !== null);
    }
  }

  return {
    async *listEntries() {
      yield* scan(topicKey("*"), readTopic);
      yield* scan(restrictionKey("*"), readRestriction);
      for await (const post of dependencies.listWatched()) yield { kind: "watched", post };
    },

    async mergeEntry(entry) {
      if (entry.kind === "watched") return dependencies.watchIfNew(entry.post);
      const lifeMs = entry.expiresAt - Date.now();
      if (lifeMs <= 0) return false;
      if (entry.kind === "restriction") {
        const key = restrictionKey(entry.restriction.fingerprint);
        return (await mergeRestriction([key], lifeMs, JSON.stringify(entry.restriction))) === 1;
      }
      await forgetCases(entry.topicId, listTakenBack(await loadRecord(entry.topicId), entry));
      const keys = [topicKey(entry.topicId), causeCountsKey];
      const changed = await mergeTopic(keys, lifeMs, entry.outcome?.at ?? 0, toFields(entry));
      // Also when nothing changed, since an earlier import may have broken off just here.
      await logCases(entry.topicId, entry.cases);
      return changed === 1;
    },
  };
}

/** The stored cases that the entry's later job, having read the thread, no longer kept. */
function listTakenBack(stored: TopicRecord, { outcome, cases }: TopicEntry): CaseRecord[] {
  const hasRead = outcome?.status === "done" || outcome?.status === "gone";
  if (!hasRead || outcome.at <= (stored.outcome?.at ?? Infinity)) return [];
  return stored.cases.filter((supportCase) => !cases.some((kept) => kept.case === supportCase.case));
}

function toFields({ outcome, cases, claims, readings = {}, notes }: TopicEntry): string[] {
  return [
    ["v", String(RECORD_VERSION)],
    outcome ? ["outcome", JSON.stringify(outcome)] : [],
    ...cases.map((supportCase) => [`case:${supportCase.case}`, JSON.stringify(supportCase)]),
    ...Object.entries(claims).map(([key, claim]) => [`claim:${key}`, JSON.stringify(claim)]),
    ...Object.entries(readings).map(([number, kept]) => [`reading:${number}`, JSON.stringify(kept)]),
    ...Object.entries(notes),
  ].flat();
}
