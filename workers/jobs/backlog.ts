// Reads the forum's history, and records an answer for each old topic that is still waiting for one. Nothing here
// writes to the forum or queues a job, and a topic is recorded as handled, so no later job answers it unasked.
import type { Redis } from "ioredis";
import { z } from "zod";
import { ForumError, type ListedPost, QUIET_MS, type Thread } from "../../bot/forum/index.ts";
import { isWorthReading } from "../../bot/intake/index.ts";
import { type CaseRecord, isFromBacklog, type LoggedCase, listNeeds, type TopicRecord } from "../../bot/store/index.ts";
import { parseStored } from "../store/script.ts";
import { forgetTakenBack } from "./forget.ts";
import { JobError } from "./job-error.ts";
import { createTopicPlanner } from "./plan-run.ts";
import type { PlanDependencies } from "./plan-topic.ts";
import { LOOK_BACK_MS } from "./sweep.ts";

type Dependencies = PlanDependencies & {
  redis: Redis;
  prefix: string;
  /** Repeats a read of the forum that met a temporary error. */
  retry<T>(read: () => Promise<T>): Promise<T>;
};

/** `since` is the time of the oldest topic to take. */
export type BacklogOptions = { since: number; dryRun: boolean };

/** `reached` is the time of the oldest post listed, and the counts include those of the run that this one resumes. */
export type BacklogEvent =
  | { type: "resumed" | "listed"; posts: number; found: number; reached: number }
  | { type: "found"; offer: LoggedCase }
  | { type: "skipped"; topicId: number; reason: string };

/** One broken topic must not end the run. So many mean that the forum or the key is at fault. */
const MAX_FAILURES_IN_A_ROW = 5;

const placeSchema = z.object({
  startedAt: z.number(),
  page: z.number().nullable(),
  posts: z.number(),
  found: z.number(),
  reached: z.number(),
  /** Topics with a later post that is worth reading, until the list comes to their first. */
  promising: z.array(z.number()),
});

/** Goes through the posts from the newest to the oldest, and holds one page at a time. */
export async function* readBacklog(options: BacklogOptions, dependencies: Dependencies): AsyncGenerator<BacklogEvent> {
  const { redis, prefix, forum, store, settings, getKnowledge, retry } = dependencies;
  const { since, dryRun } = options;
  const key = `${prefix}:backlog:${since}`;
  const saved = dryRun ? null : parseStored(placeSchema, await redis.get(key));
  const now = Date.now();
  const place = saved ?? { startedAt: now, page: null, posts: 0, found: 0, reached: now, promising: [] };
  let failuresInARow = 0;
  const promising = new Set(place.promising);
  // Left to the bot's first sweep, this would take the new records for an earlier release's, and read each topic again.
  if (!dryRun) await store.upgrade();
  if (saved) yield { type: "resumed", ...place };

  /** Each topic is taken at its first post, so that nothing need remember the topics that are done. */
  function opensPromisingTopic(listed: ListedPost): boolean {
    if (!listed.post || listed.solved || listed.createdAt < since) return false;
    if (!promising.has(listed.topicId) && isWorthReading(listed, getKnowledge(), settings))
      promising.add(listed.topicId);
    return listed.post.number === 1 && promising.delete(listed.topicId);
  }

  do {
    const { posts, next } = await retry(() => forum.listPosts(place.page));
    for (const { topicId } of posts.filter(opensPromisingTopic)) {
      try {
        const offer = await lookAtTopic(topicId, { dryRun, startedAt: place.startedAt }, dependencies);
        failuresInARow = 0;
        if (!offer) continue;
        place.found++;
        yield { type: "found", offer: { ...offer, topicId } };
      } catch (error) {
        const mayBeTheTopics = error instanceof JobError || error instanceof ForumError;
        if (!mayBeTheTopics || ++failuresInARow >= MAX_FAILURES_IN_A_ROW) throw error;
        yield { type: "skipped", topicId, reason: error.message };
      }
    }
    const isPastSince = posts.length > 0 && posts.every(({ createdAt }) => createdAt < since);
    place.page = isPastSince ? null : next;
    place.posts += posts.length;
    place.reached = Math.min(place.reached, ...posts.map(({ createdAt }) => createdAt));
    place.promising = [...promising];
    if (!dryRun) await (place.page === null ? redis.del(key) : redis.set(key, JSON.stringify(place), "PX", QUIET_MS));
    yield { type: "listed", ...place };
  } while (place.page !== null);
}

async function lookAtTopic(
  topicId: number,
  { dryRun, startedAt }: { dryRun: boolean; startedAt: number },
  dependencies: Dependencies,
): Promise<CaseRecord | null> {
  const { forum, store, retry } = dependencies;
  const record = await store.load(topicId);
  const earlier = record.cases.find(isFromBacklog);
  // An interrupted run comes to the topics of its last page again.
  if (earlier && earlier.at > startedAt) return earlier;
  if (isInHand(record)) return null;
  const thread = await retry(() => forum.readThread(topicId));
  if (!thread || (await isLeftToSweep(thread, dependencies))) return null;
  const offer = await retry(() => planOffer(thread, record, dependencies));
  // A job that has run meanwhile knows better.
  if (dryRun || (await store.load(topicId)).outcome?.at !== record.outcome?.at) return offer;

  if (offer) {
    const look = { thread, plan: null, cases: [offer], results: [], jobError: null };
    const outcome = { at: Date.now(), status: "done" as const, detail: "An answer waits for approval.", writes: [] };
    const cases = await forgetTakenBack(look, record, dependencies);
    await store.report(topicId, { outcome, cases, dealtWith: null, reanalysis: null });
  } else if (earlier) await store.forgetCases(topicId, [earlier]);
  return offer;
}

/** The bot has answered the opener, is about to, or has put them before a moderator already. */
function isInHand({ cases, approvals = [], reanalysis, outcome }: TopicRecord): boolean {
  const opener = cases.find(({ postNumber }) => postNumber === 1);
  const isBusy = approvals.length > 0 || reanalysis !== null || outcome?.status === "waiting";
  return isBusy || (opener !== undefined && (opener.published > 0 || listNeeds(opener).length > 0));
}

/** A new asker must not wait for a moderator, so the posts that the bot's next sweep looks at are left to it. */
async function isLeftToSweep({ posts }: Thread, { store }: Dependencies): Promise<boolean> {
  const sweep = await store.readSweep();
  const from = sweep ? Math.max(sweep.at - LOOK_BACK_MS, Date.now() - QUIET_MS) : Infinity;
  return posts.some(({ createdAt }) => createdAt > from);
}

/** The opener's case with its answer, or null if the bot has no advice for it. */
async function planOffer(thread: Thread, record: TopicRecord, dependencies: Dependencies): Promise<CaseRecord | null> {
  const { store, settings } = dependencies;
  // Most of these topics get no record, so nothing would ever make Redis forget their files.
  const filesOf = (topicId: number) => ({ ...store.filesOf(topicId), save: async () => {} });
  const uncached = { ...dependencies, store: { ...store, filesOf } };
  const planner = createTopicPlanner(thread, record, uncached, { retryDownloads: false });
  const plan = await planner.planFrom("backlog", null);
  const opener = plan.cases.find(({ postNumber }) => postNumber === 1);
  const writes = plan.writes.filter(({ marker }) => marker.case === opener?.case);
  const isAdvice = writes.length > 0 && writes.every(({ marker }) => marker.kind === "answer" && !marker.handover);
  if (!opener || !isAdvice) return null;
  return {
    ...opener,
    title: thread.title,
    mode: settings.mode,
    at: Date.now(),
    delivery: "none",
    published: 0,
    whispered: false,
    unsent: planner.show("backlog", writes),
    failure: null,
    closed: false,
  };
}
