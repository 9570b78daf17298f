import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { z } from "zod";
import type { Plan, Write } from "../../bot/converse/index.ts";
import { describeError } from "../../bot/monitor/index.ts";
import {
  approve,
  type BatchResult,
  batchResultSchema,
  type CaseOutcome,
  type CaseRecord,
  isAbandoned,
  isFromBacklog,
  nothingShown,
  type Outcome,
  type Reanalyzer,
  type Unsent,
  wouldChange,
} from "../../bot/store/index.ts";
import { retryForum } from "../retry.ts";
import { REANALYSIS_TTL_MS } from "../store/record-scripts.ts";
import { parseStored } from "../store/script.ts";
import type { RedisStore } from "../store/store.ts";
import type { Timing } from "../timing.ts";
import { createTopicPlanner } from "./plan-run.ts";
import type { PlanDependencies } from "./plan-topic.ts";
import type { RedisTopicQueue } from "./queue.ts";
import { TOPIC_GONE } from "./topic-job.ts";

type Dependencies = PlanDependencies & {
  redis: Redis;
  prefix: string;
  queue: RedisTopicQueue;
  timing: Timing;
  stopping: AbortSignal;
};

/** `reanalysis` is the id under which the topic's job reports. A preview has no jobs. */
const topicSchema = z.object({ topicId: z.number(), before: z.array(z.string()), reanalysis: z.string().nullable() });
const batchSchema = z.object({ cause: z.string().nullable(), preview: z.boolean(), topics: z.array(topicSchema) });

type Topic = z.infer<typeof topicSchema>;

/** If a preview makes no progress for this long, the process that ran it has ended. */
const MAX_PREVIEW_SILENCE_MS = 15 * 60_000;
const POLL_MS = 200;
/** Topics end roughly in order, so it is enough to look at this many while any of them ends. */
const MAX_TOPICS_PER_LOOK = 100;

/**
 * A batch is stored as a hash, with its list of topics and a result for each.
 * A real run queues a job for each topic. A preview is worked out in this process.
 */
export function createReanalyzer(dependencies: Dependencies): Reanalyzer {
  const { redis, prefix, store, queue, log, stopping } = dependencies;
  const keyOf = (id: string): string => `${prefix}:batch:${id}`;
  const readBatch = async (id: string) => parseStored(batchSchema, await redis.hget(keyOf(id), "batch"));

  async function save(id: string, field: string | number, value: object): Promise<void> {
    await redis.hset(keyOf(id), field, JSON.stringify(value), "at", Date.now());
    await redis.pexpire(keyOf(id), REANALYSIS_TTL_MS);
  }

  async function queueAll(
    cause: string | null,
    selected: readonly Omit<Topic, "reanalysis">[],
    request: (topicId: number) => Promise<string>,
  ): Promise<string> {
    const id = randomUUID();
    const topics: Topic[] = [];
    for (const { topicId, before } of selected) {
      topics.push({ topicId, before, reanalysis: await request(topicId) });
      await queue.addLast(topicId);
    }
    await save(id, "batch", { cause, preview: false, topics });
    return id;
  }

  async function previewAll(id: string, topics: Topic[]): Promise<void> {
    for (const topic of topics) {
      const result = stopping.aborted
        ? toResult(topic, "failed", "The preview was stopped.")
        : await previewResult(id, topic, dependencies);
      await save(id, topic.topicId, result);
    }
  }

  async function collect(id: string, topic: Topic, reanalysis: string): Promise<BatchResult | null> {
    const outcome = await store.readReanalysis(reanalysis);
    if (!outcome) return null;
    const after = outcome.status === "done" ? listCauses((await store.load(topic.topicId)).cases) : topic.before;
    const status = findStatus(outcome, String(topic.before) !== String(after));
    const result = { ...toResult(topic, status, outcome.detail), after, mismatch: outcome.mismatch };
    await save(id, topic.topicId, result);
    return result;
  }

  /** The results of those topics that have ended. */
  async function findResults(id: string, topics: readonly Topic[]): Promise<BatchResult[]> {
    const [savedAt, ...saved] = await redis.hmget(keyOf(id), "at", ...topics.map(({ topicId }) => String(topicId)));
    const isLost = Date.now() - Number(savedAt) > MAX_PREVIEW_SILENCE_MS;
    const results = await Promise.all(
      topics.map((topic, at) => {
        const result = parseStored(batchResultSchema, saved[at] ?? null);
        if (result) return result;
        if (topic.reanalysis) return collect(id, topic, topic.reanalysis);
        return isLost ? toResult(topic, "failed", "The preview broke off.") : null;
      }),
    );
    return results.filter((result) => result !== null);
  }

  return {
    async start({ cause }, { preview }) {
      const topics = await selectTopics(cause, store);
      if (!preview) return queueAll(cause, topics, store.requestReanalysis);
      const id = randomUUID();
      await save(id, "batch", { cause, preview, topics });
      previewAll(id, topics).catch((error) => log.warn({ reason: describeError(error) }, "A preview broke off"));
      return id;
    },

    run: ({ id, cause, results }) =>
      queueAll(cause, results.filter(wouldChange), async (topicId) =>
        store.requestApproved(
          topicId,
          approve((await store.readPreview(topicId, id)) ?? nothingShown("reanalysis"), null),
        ),
      ),

    async read(id) {
      const batch = await readBatch(id);
      if (!batch) return null;
      const { cause, preview, topics } = batch;
      return { id, cause, preview, total: topics.length, results: await findResults(id, topics) };
    },

    async *follow(id) {
      let pending = (await readBatch(id))?.topics ?? [];
      let isStalled = false;
      while (pending.length > 0) {
        const results = await findResults(id, isStalled ? pending : pending.slice(0, MAX_TOPICS_PER_LOOK));
        const ended = new Set(results.map(({ topicId }) => topicId));
        pending = pending.filter(({ topicId }) => !ended.has(topicId));
        isStalled = results.length === 0;
        yield results;
        if (pending.length > 0 && results.length < MAX_TOPICS_PER_LOOK)
          await sleep(POLL_MS, undefined, { signal: stopping });
      }
    },

    async readTexts({ id, preview }, topicId) {
      const { cases } = await store.load(topicId);
      const unsent = preview ? [await store.readPreview(topicId, id)] : cases.map(({ unsent }) => unsent);
      return { title: cases[0]?.title ?? "", writes: unsent.flatMap((found) => found?.writes ?? []) };
    },
  };
}

/**
 * What a re-analysis would write, or null if the topic is gone.
 * It plans in this process, because a job would also make the writes that are due.
 */
export async function previewTopic(
  topicId: number,
  dependencies: PlanDependencies,
): Promise<{ plan: Plan; unsent: Unsent } | null> {
  const record = await dependencies.store.load(topicId);
  const thread = await dependencies.forum.readThread(topicId);
  if (!thread) return null;
  const planner = createTopicPlanner(thread, record, dependencies, { retryDownloads: false });
  const plan = await planner.planFrom("reanalysis", null);
  return { plan, unsent: planner.show("reanalysis", plan.writes) };
}

export function describeWrite(write: Write): string {
  if (write.action === "edit") return `edit post ${write.post.number}`;
  return `${write.whisper ? "whisper" : "reply"} to post ${write.replyTo}`;
}

async function previewResult(id: string, topic: Topic, dependencies: Dependencies): Promise<BatchResult> {
  const { store, queue, timing, stopping } = dependencies;
  const { topicId, before } = topic;
  try {
    const found = await retryForum(() => previewTopic(topicId, dependencies), { ...timing, signal: stopping });
    if (!found) {
      // Its job forgets it.
      await queue.addLast(topicId);
      return toResult(topic, "gone", TOPIC_GONE);
    }
    const { cases, writes } = found.plan;
    await store.savePreview(topicId, id, found.unsent);
    const recorded = (await store.load(topicId)).cases;
    const unplanned = recorded.filter((supportCase) => !cases.some((planned) => planned.case === supportCase.case));
    const after = listCauses([...cases, ...unplanned]);
    if (writes.length > 0)
      return { ...toResult(topic, "changed", `It would ${writes.map(describeWrite).join(", and ")}.`), after };
    const status = String(before) === String(after) ? "unchanged" : "recorded";
    return { ...toResult(topic, status, "It would write nothing."), after };
  } catch (error) {
    return toResult(topic, "failed", describeError(error));
  }
}

async function selectTopics(cause: string | null, store: RedisStore): Promise<Topic[]> {
  const topics: Topic[] = [];
  for await (const { topicId, cases } of store.listRecords()) {
    const isChosen = cases.filter(isOpen).some(({ findings }) => !cause || findings.some(({ id }) => id === cause));
    if (isChosen) topics.push({ topicId, before: listCauses(cases), reanalysis: null });
  }
  return topics.sort((a, b) => a.topicId - b.topicId);
}

/** Not solved, handed over or abandoned. A case that the bot was unsure of counts, since new knowledge may settle it. */
function isOpen(supportCase: CaseRecord): boolean {
  const { state, attention, closed } = supportCase;
  const isUnsettled = state === "waiting" || state === "diagnosed" || attention?.why === "may-be-failing";
  return isUnsettled && !closed && !isFromBacklog(supportCase) && !isAbandoned(supportCase, Date.now());
}

function listCauses(cases: readonly CaseOutcome[]): string[] {
  const diagnosed = cases.filter(({ verdict }) => verdict === "diagnosed");
  return [...new Set(diagnosed.flatMap(({ findings }) => findings[0]?.id ?? []))].sort();
}

function findStatus({ status, mismatch, writes }: Outcome, hasNewCause: boolean): BatchResult["status"] {
  if (status !== "done") return status === "gone" ? "gone" : "failed";
  if (mismatch) return "outdated";
  const deliveries = new Set(writes.map(({ delivery }) => delivery));
  if (deliveries.has("posted") || deliveries.has("edited")) return "changed";
  if (deliveries.has("held")) return "held";
  return deliveries.has("dry-run") || hasNewCause ? "recorded" : "unchanged";
}

function toResult({ topicId, before }: Topic, status: BatchResult["status"], detail: string): BatchResult {
  return { topicId, status, detail, before, after: before };
}
