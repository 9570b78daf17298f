import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import { z } from "zod";
import type { Plan } from "../../bot/converse/index.ts";
import { ForumError } from "../../bot/forum/index.ts";
import { describeError } from "../../bot/monitor/index.ts";
import {
  type BatchResult,
  type CaseOutcome,
  type CaseRecord,
  isAbandoned,
  type Reanalyzer,
} from "../../bot/store/index.ts";
import { retryForum } from "../retry.ts";
import { REANALYSIS_TTL_MS } from "../store/record-scripts.ts";
import { parseStored } from "../store/script.ts";
import type { RedisStore } from "../store/store.ts";
import type { Timing } from "../timing.ts";
import { type PlanDependencies, planTopic } from "./plan-topic.ts";
import type { RedisTopicQueue } from "./queue.ts";
import { TOPIC_GONE } from "./topic-job.ts";

type Dependencies = PlanDependencies & {
  redis: Redis;
  prefix: string;
  queue: RedisTopicQueue;
  timing: Timing;
  stopping: AbortSignal;
};

const topicSchema = z.object({ topicId: z.number(), title: z.string(), before: z.array(z.string()) });
const resultSchema = topicSchema.extend({
  status: z.enum(["changed", "unchanged", "failed"]),
  detail: z.string(),
  after: z.array(z.string()),
  replies: z.array(z.string()),
});
const batchSchema = z.object({
  cause: z.string().nullable(),
  preview: z.boolean(),
  /** `reanalysis` is the id under which the topic's job reports. A preview has no jobs. */
  topics: z.array(topicSchema.extend({ reanalysis: z.string().nullable() })),
});

type Topic = z.infer<typeof topicSchema>;

/** If a preview makes no progress for this long, the process that ran it has ended. */
const MAX_PREVIEW_SILENCE_MS = 15 * 60_000;

/**
 * A batch is stored as a hash, with its list of topics and a result for each.
 * A real run queues a job for each topic. A preview is worked out in this process.
 */
export function createReanalyzer(dependencies: Dependencies): Reanalyzer {
  const { redis, prefix, store, queue, log, stopping } = dependencies;
  const keyOf = (id: string): string => `${prefix}:batch:${id}`;

  async function save(id: string, field: string | number, value: object): Promise<void> {
    await redis.hset(keyOf(id), field, JSON.stringify(value), "at", Date.now());
    await redis.pexpire(keyOf(id), REANALYSIS_TTL_MS);
  }

  async function request({ topicId }: Topic): Promise<string> {
    const id = await store.requestReanalysis(topicId);
    await queue.addLast(topicId);
    return id;
  }

  async function previewAll(id: string, topics: Topic[]): Promise<void> {
    for (const topic of topics) {
      const result = stopping.aborted
        ? toFailure(topic, "The preview was stopped.")
        : await previewResult(topic, dependencies);
      await save(id, topic.topicId, result);
    }
  }

  async function collect(id: string, topic: Topic, reanalysis: string): Promise<BatchResult | null> {
    const outcome = await store.readReanalysis(reanalysis);
    if (!outcome) return null;
    if (outcome.status !== "done") return toFailure(topic, outcome.detail);
    const after = listCauses((await store.load(topic.topicId)).cases);
    const wrote = outcome.writes.some(({ delivery }) => delivery !== "none");
    const result = toResult(topic, { detail: outcome.detail, after, replies: [] }, wrote);
    await save(id, topic.topicId, result);
    return result;
  }

  return {
    async start({ cause }, { preview }) {
      const id = randomUUID();
      const topics = [];
      for (const topic of await selectTopics(cause, store)) {
        topics.push({ ...topic, reanalysis: preview ? null : await request(topic) });
      }
      await save(id, "batch", { cause, preview, topics });
      if (preview)
        previewAll(id, topics).catch((error) => log.warn({ reason: describeError(error) }, "A preview broke off"));
      return id;
    },

    async read(id) {
      const fields = await redis.hgetall(keyOf(id));
      const batch = parseStored(batchSchema, fields.batch ?? null);
      if (!batch) return null;
      const isLost = Date.now() - Number(fields.at) > MAX_PREVIEW_SILENCE_MS;
      const results = await Promise.all(
        batch.topics.map(({ reanalysis, ...topic }) => {
          const saved = parseStored(resultSchema, fields[topic.topicId] ?? null);
          if (saved) return saved;
          if (reanalysis) return collect(id, topic, reanalysis);
          return isLost ? toFailure(topic, "The preview broke off.") : null;
        }),
      );
      const { cause, preview, topics } = batch;
      return { id, cause, preview, total: topics.length, results: results.filter((result) => result !== null) };
    },
  };
}

/** What a re-analysis would write. It plans in this process, because a job would also make the writes that are due. */
export async function previewTopic(topicId: number, dependencies: PlanDependencies): Promise<Plan> {
  const record = { ...(await dependencies.store.load(topicId)), reanalysis: "preview", approved: null };
  const thread = await dependencies.forum.readThread(topicId);
  if (!thread) throw new ForumError("refused", TOPIC_GONE);
  return planTopic(thread, record, dependencies, { retryDownloads: false });
}

async function previewResult(topic: Topic, dependencies: Dependencies): Promise<BatchResult> {
  const retries = { ...dependencies.timing, signal: dependencies.stopping };
  try {
    const { summary, cases, writes } = await retryForum(() => previewTopic(topic.topicId, dependencies), retries);
    const recorded = (await dependencies.store.load(topic.topicId)).cases;
    const unplanned = recorded.filter((supportCase) => !cases.some((planned) => planned.case === supportCase.case));
    const after = listCauses([...cases, ...unplanned]);
    return toResult(topic, { detail: summary, after, replies: writes.map(({ text }) => text) }, writes.length > 0);
  } catch (error) {
    return toFailure(topic, describeError(error));
  }
}

async function selectTopics(cause: string | null, store: RedisStore): Promise<Topic[]> {
  const topics: Topic[] = [];
  for await (const { topicId, cases } of store.listRecords()) {
    const open = cases.filter(isOpen).find(({ findings }) => cause === null || findings.some(({ id }) => id === cause));
    if (open) topics.push({ topicId, title: open.title, before: listCauses(cases) });
  }
  return topics.sort((a, b) => a.topicId - b.topicId);
}

/** Not solved, handed over or abandoned. A case that the bot was unsure of counts, since new knowledge may settle it. */
function isOpen(supportCase: CaseRecord): boolean {
  return (
    (supportCase.state === "waiting" || supportCase.state === "diagnosed" || supportCase.attention !== null) &&
    !isAbandoned(supportCase, Date.now())
  );
}

function listCauses(cases: readonly CaseOutcome[]): string[] {
  const diagnosed = cases.filter(({ verdict }) => verdict === "diagnosed");
  return [...new Set(diagnosed.flatMap(({ findings }) => findings[0]?.id ?? []))].sort();
}

function toResult(
  topic: Topic,
  found: Pick<BatchResult, "detail" | "after" | "replies">,
  hasWrites: boolean,
): BatchResult {
  const { topicId, title, before } = topic;
  const isChanged = hasWrites || String(before) !== String(found.after);
  return { topicId, title, before, ...found, status: isChanged ? "changed" : "unchanged" };
}

function toFailure({ topicId, title, before }: Topic, detail: string): BatchResult {
  return { topicId, title, before, after: before, status: "failed", detail, replies: [] };
}
