import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import { z } from "zod";
import {
  approvalSchema,
  approve,
  BACKLOG_DISMISSAL,
  type CaseLog,
  type CaseRecord,
  caseRecordSchema,
  claimSchema,
  type KeptReading,
  keptReadingSchema,
  type LoggedCase,
  nothingShown,
  outcomeSchema,
  RECORD_VERSION,
  type Restriction,
  restrictionSchema,
  type Store,
  type TopicRecord,
} from "../../bot/store/index.ts";
import type { Timing } from "../timing.ts";
import { type Activity, createActivity } from "./activity.ts";
import { createCaseLog, type RedisCaseLog } from "./case-log.ts";
import { createEntries, type Entries } from "./entries.ts";
import { createFileCache, type FileCache } from "./file-cache.ts";
import { createPreviews, type Previews } from "./previews.ts";
import {
  ALLOW,
  BLOCK,
  CLAIM,
  COUNT_CALL,
  COUNT_REPLIES,
  FOLLOW,
  KEEP_READING,
  LOAD,
  RECORD_TTL_MS,
  REPORT,
  REQUEST_APPROVED,
  REQUEST_REANALYSIS,
  SETTLE,
} from "./record-scripts.ts";
import { defineScript, parseStored } from "./script.ts";
import { upgrade } from "./upgrade.ts";
import { createWatchList, type WatchList } from "./watch-list.ts";

const MIN_MEMBER_SHARE = 3;
const MAX_APPROVED_AT_ONCE = 100;

const loadedSchema = z.tuple([z.number(), z.array(z.string())]);
const claimedSchema = z.tuple([z.enum(["granted", "used", "blocked", "hourly-limit"]), z.number()]);
const postIdsSchema = z.array(z.number());

export type RedisStore = Store &
  CaseLog &
  Pick<RedisCaseLog, "raiseCounts"> &
  Entries &
  Activity &
  WatchList &
  Previews &
  FileCache & {
    /** Lets a new Redis grant claims. It does not end a block. */
    allowPosts(): Promise<void>;
    /** Grants no claim for a while: Redis may have lost the claims of posts that the forum has yet to store. */
    blockPosts(): Promise<void>;
    /** False while Redis is away, full or read-only. */
    takesWrites(): Promise<boolean>;
    /** Removes cases from a topic's record and the case log. The claims stay, so no reply is made twice. */
    forgetCases(topicId: number, cases: readonly CaseRecord[]): Promise<void>;
    /** The backlog's approved answers that may go out now. They leave half of the hour's replies to new askers. */
    listNextApproved(): Promise<LoggedCase[]>;
    /** Keeps what the language model made of the post with this number. */
    keepReading(topicId: number, number: number, kept: KeptReading): Promise<void>;
    forgetReadings(topicId: number, numbers: readonly number[]): Promise<void>;
    /** Counts one more call to the language model, and returns how many this hour has had. */
    countModelCall(): Promise<number>;
    /** Does, once, what the data of an earlier release needs. */
    upgrade(): Promise<void>;
    /** Every topic's record, in no order. */
    listRecords(): AsyncGenerator<TopicRecord>;
  };

type Options = { prefix: string; repliesPerHour: number; timing: Timing };

/** A record is a hash with a field for each fact, so that two processes never overwrite each other's changes. */
export function createStore(redis: Redis, { prefix, repliesPerHour, timing }: Options): RedisStore {
  const load = defineScript(redis, LOAD);
  const follow = defineScript(redis, FOLLOW);
  const allow = defineScript(redis, ALLOW);
  const block = defineScript(redis, BLOCK);
  const claim = defineScript(redis, CLAIM);
  const countReplies = defineScript(redis, COUNT_REPLIES);
  const settle = defineScript(redis, SETTLE);
  const report = defineScript(redis, REPORT);
  const requestReanalysis = defineScript(redis, REQUEST_REANALYSIS);
  const requestApproved = defineScript(redis, REQUEST_APPROVED);
  const keepReading = defineScript(redis, KEEP_READING);
  const countCall = defineScript(redis, COUNT_CALL);
  const topicKey = (topicId: number | "*"): string => `${prefix}:topic:${topicId}`;
  const resultKey = (id: string): string => `${prefix}:reanalysis:${id}`;
  const restrictionKey = (fingerprint: string): string => `${prefix}:carried:v1:${fingerprint}`;
  // One member's commands get a tenth of the hour's replies, so that they cannot crowd out the answers to others.
  const limits = [repliesPerHour, Math.max(Math.floor(repliesPerHour / 10), MIN_MEMBER_SHARE)];
  const blockKey = `${prefix}:hold`;
  const startBlockKey = `${blockKey}:start`;
  const repliesKey = `${prefix}:replies`;
  const { logCases, listApproved, causeCountsKey, migrate, ...caseLog } = createCaseLog(redis, prefix, topicKey);
  const watchList = createWatchList(redis, prefix);

  async function loadRecord(topicId: number): Promise<TopicRecord> {
    const [loadedAt, fields] = loadedSchema.parse(await load([topicKey(topicId)]));
    return parseRecord(topicId, loadedAt, fields);
  }

  async function saveRestriction(restriction: Restriction): Promise<void> {
    await redis.set(restrictionKey(restriction.fingerprint), JSON.stringify(restriction), "PX", RECORD_TTL_MS);
  }

  async function forgetCases(topicId: number, cases: readonly CaseRecord[]): Promise<void> {
    if (cases.length === 0) return;
    await redis.hdel(topicKey(topicId), ...cases.map((supportCase) => `case:${supportCase.case}`));
    await logCases(topicId, cases);
  }

  const store: RedisStore = {
    ...caseLog,
    ...createActivity(redis, prefix),
    ...watchList,
    ...createEntries(redis, {
      ...watchList,
      topicKey,
      restrictionKey,
      causeCountsKey,
      loadRecord,
      logCases,
      forgetCases,
    }),
    ...createPreviews(redis, prefix),
    ...createFileCache(redis, prefix),
    load: loadRecord,

    async *listRecords() {
      // A scan may give a key twice.
      const seen = new Set<string>();
      for await (const keys of redis.scanStream({ match: topicKey("*"), count: 1000 })) {
        const fresh = (keys as string[]).filter((key) => !seen.has(key) && seen.add(key));
        yield* await Promise.all(fresh.map((key) => loadRecord(Number(key.split(":").at(-1)))));
      }
    },

    async loadRestrictions(fingerprints) {
      const stored = fingerprints.length > 0 ? await redis.mget(fingerprints.map(restrictionKey)) : [];
      return stored.flatMap((value) => parseStored(restrictionSchema, value) ?? []);
    },

    follow: async (topicId) => void (await follow([topicKey(topicId)])),
    isFollowed: async (topicId) => (await redis.hexists(topicKey(topicId), "followed")) === 1,
    isKnown: async (topicId) => (await redis.exists(topicKey(topicId))) === 1,

    async isDealtWith(topicId, postId) {
      return parseStored(postIdsSchema, await redis.hget(topicKey(topicId), "dealt-with"))?.includes(postId) ?? false;
    },

    async claim({ topicId, loadedAt }, key, askedBy) {
      const token = randomUUID();
      const keys = [topicKey(topicId), blockKey, repliesKey, `${repliesKey}:waiting`];
      if (askedBy !== undefined) keys.push(`${repliesKey}:to:${askedBy.toLowerCase()}`);
      // This worker may die while it sends, so the claim must last until the forum can no longer store the post.
      const claimLifeMs = timing.claimMs + timing.requestMs + timing.lateWriteMs;
      const result = await claim(keys, `claim:${key}`, token, loadedAt, claimLifeMs, timing.lateWriteMs, ...limits);
      const [state, waitMs] = claimedSchema.parse(result);
      if (state === "granted") return { state, token };
      return state === "used" ? { state } : { state, waitMs };
    },

    async settle(topicId, key, settlement, token = "") {
      const keys = [topicKey(topicId), repliesKey];
      await settle(keys, `claim:${key}`, token, settlement.state, JSON.stringify(settlement), timing.lateWriteMs);
    },

    async report(topicId, { outcome, cases, dealtWith, reanalysis }) {
      const fields = [
        ["outcome", JSON.stringify(outcome)],
        ...cases.map((supportCase) => [`case:${supportCase.case}`, JSON.stringify(supportCase)]),
        dealtWith ? ["dealt-with", JSON.stringify(dealtWith)] : [],
        cases.some(({ verdict }) => verdict !== "unrelated") ? ["followed", "1"] : [],
      ];
      const result = JSON.stringify(outcome);
      const keys = [topicKey(topicId), resultKey(reanalysis ?? "")];
      const restrictions = cases.flatMap(({ restriction }) => restriction ?? []);
      await Promise.all([
        ...restrictions.map(saveRestriction),
        report(keys, reanalysis ?? "", result, ...fields.flat()),
      ]);
      await logCases(topicId, cases);
    },

    requestReanalysis: async (topicId) => String(await requestReanalysis([topicKey(topicId)], randomUUID())),
    async requestApproved(topicId, approval) {
      const id = randomUUID();
      await requestApproved([topicKey(topicId)], id, JSON.stringify(approval));
      return id;
    },
    readReanalysis: async (id) => parseStored(outcomeSchema, await redis.get(resultKey(id))),

    forgetCases,

    async dismiss(topicId, caseId, stamp) {
      await caseLog.dismiss(topicId, caseId, stamp);
      if (stamp !== BACKLOG_DISMISSAL) return;
      // The answer may have had its turn already, and be waiting for the forum.
      for (const { id, source } of (await loadRecord(topicId)).approvals ?? [])
        if (source === "backlog") await redis.hdel(topicKey(topicId), `approval:${id}`);
    },

    async listNextApproved() {
      const share = Math.ceil(repliesPerHour / 2);
      // An answer stays at the head of the list until it is posted. Counting second, it is never missed by both.
      const approved = await listApproved(Math.min(share, MAX_APPROVED_AT_ONCE));
      return approved.slice(0, Math.max(share - Number(await countReplies([repliesKey])), 0));
    },
    async keepReading(topicId, number, kept) {
      await keepReading([topicKey(topicId)], `reading:${number}`, JSON.stringify(kept));
    },
    async forgetReadings(topicId, numbers) {
      if (numbers.length > 0) await redis.hdel(topicKey(topicId), ...numbers.map((number) => `reading:${number}`));
    },
    countModelCall: async () => Number(await countCall([`${prefix}:model-calls`])),

    async upgrade() {
      await migrate();
      await upgrade(redis, prefix, store);
    },

    endSession: async (id, ms) => void (await redis.set(`${prefix}:ended-session:${id}`, 1, "PX", ms)),
    isSessionEnded: async (id) => (await redis.exists(`${prefix}:ended-session:${id}`)) === 1,

    takesWrites: async () => (await redis.set(`${prefix}:ready`, 1, "PX", 1000).catch(() => null)) !== null,
    allowPosts: async () => void (await allow([blockKey, startBlockKey], timing.lateWriteMs)),
    readStartBlock: async () => Number(await redis.get(startBlockKey)),
    blockPosts: async () => void (await block([blockKey], timing.lateWriteMs)),
  };
  return store;
}

function parseRecord(topicId: number, loadedAt: number, flat: string[]): TopicRecord {
  const fields = new Map<string, string>();
  for (let index = 0; index < flat.length; index += 2) fields.set(flat[index] ?? "", flat[index + 1] ?? "");
  if (Number(fields.get("v")) > RECORD_VERSION) {
    throw new Error(`The record of topic ${topicId} has format ${fields.get("v")}, which needs a later podmedic.`);
  }

  const record: TopicRecord = {
    topicId,
    loadedAt,
    claims: {},
    cases: [],
    reanalysis: fields.get("reanalysis") ?? null,
    approvals: [],
    outcome: parseStored(outcomeSchema, fields.get("outcome") ?? null),
  };
  for (const [name, value] of fields) {
    if (name.startsWith("claim:")) record.claims[name.slice("claim:".length)] = claimSchema.parse(JSON.parse(value));
    if (name.startsWith("case:")) record.cases.push(caseRecordSchema.parse(JSON.parse(value)));
    if (name.startsWith("reading:"))
      record.readings = {
        ...record.readings,
        [name.slice("reading:".length)]: keptReadingSchema.parse(JSON.parse(value)),
      };
    if (name.startsWith("approval:"))
      record.approvals?.push({ ...approvalSchema.parse(JSON.parse(value)), id: name.slice("approval:".length) });
  }
  record.cases.sort((a, b) => a.case - b.case);
  return migrateApproval(record, Number(fields.get("approved")));
}

/** An earlier release stored an approval as a re-analysis, with the id of the case whose recorded answer was shown. */
function migrateApproval(record: TopicRecord, caseId: number): TopicRecord {
  if (!caseId || !record.reanalysis) return record;
  const unsent = record.cases.find((supportCase) => supportCase.case === caseId)?.unsent ?? nothingShown("answer");
  const approval = { ...approve(unsent, caseId), id: record.reanalysis };
  return { ...record, reanalysis: null, approvals: [approval, ...(record.approvals ?? [])] };
}
