import { type Plan, readMarker } from "../../bot/converse/index.ts";
import type { Thread } from "../../bot/forum/index.ts";
import type { Knowledge } from "../../bot/knowledge/index.ts";
import type { Metrics } from "../../bot/monitor/index.ts";
import { safeText } from "../../bot/reply/index.ts";
import type { CaseRecord, Delivery, Outcome, TopicRecord } from "../../bot/store/index.ts";
import type { Timing } from "../timing.ts";
import { JobError, pickSoonest, toJobError } from "./job-error.ts";
import { type PlanDependencies, planTopic } from "./plan-topic.ts";
import { selectPostsToWatch } from "./recheck.ts";
import { applyWrites, type WriteResult } from "./write.ts";

export type JobDependencies = PlanDependencies & { metrics: Metrics; timing: Timing };

/** How far a run got. */
type Run = { thread: Thread | null; plan: Plan | null; results: WriteResult[]; jobError: JobError | null };

export const TOPIC_GONE = "The topic is deleted, or the bot may not see it.";

/** After this many failed tries, an attachment that will not load stops holding up the reply. */
const MAX_DOWNLOAD_TRIES = 3;

const LOG_LEVELS = { wait: "info", retry: "warn", fail: "error" } as const;

/** Brings one topic up to date. Returns null when there is nothing left to do. */
export async function runTopicJob(
  topicId: number,
  tries: { failed: number; last: boolean },
  dependencies: JobDependencies,
): Promise<JobError | null> {
  const { forum, store, log } = dependencies;
  const record = await store.load(topicId);
  const run = await readPlanAndWrite(record, { retryDownloads: tries.failed < MAX_DOWNLOAD_TRIES }, dependencies);
  run.jobError &&= toFinalError(run.jobError, tries.last, dependencies.getKnowledge());

  const outcome = describeOutcome(run);
  const cases = describeCases(run, record, dependencies);
  const hasEnded = outcome.status !== "waiting";
  const visible = run.thread?.posts.filter((post) => !post.hidden && !post.deleted);
  const dealtWith = hasEnded && visible ? visible.map(({ id }) => id) : null;
  updateMetrics(run, record, outcome, dependencies.metrics);
  if (forum.findPosts && run.thread) await store.watch(selectPostsToWatch(run.thread, [...record.cases, ...cases]));
  const reanalysis = hasEnded ? record.reanalysis : null;
  await store.report(topicId, { outcome, cases, dealtWith, reanalysis, approved: record.approved });

  const level = run.jobError ? LOG_LEVELS[run.jobError.next] : "info";
  const { status, detail, writes } = outcome;
  log[level]({ topicId, status, detail, writes, verdicts: cases.map(({ verdict }) => verdict) }, "Topic job ran");
  return run.jobError;
}

/** Gives up after the last try, and masks the message: it is logged and stored, and a refusal may quote the post. */
function toFinalError({ next, message, waitMs }: JobError, isLastTry: boolean, knowledge: Knowledge): JobError {
  const reason = safeText(message, knowledge);
  return isLastTry && next === "retry"
    ? new JobError("fail", `Gave up: ${reason}`)
    : new JobError(next, reason, waitMs);
}

async function readPlanAndWrite(
  record: TopicRecord,
  options: { retryDownloads: boolean },
  dependencies: JobDependencies,
): Promise<Run> {
  const run: Run = { thread: null, plan: null, results: [], jobError: null };
  try {
    run.thread = await dependencies.forum.readThread(record.topicId);
    if (!run.thread) return run;
    await recordOwnPosts(run.thread, record, dependencies);
    run.plan = await planTopic(run.thread, record, dependencies, options);
    run.results = await applyWrites(run.plan.writes, { ...dependencies, ...dependencies.settings, record });
    run.jobError = pickSoonest(run.results.flatMap(({ jobError }) => jobError ?? []));
  } catch (error) {
    run.jobError = toJobError(error);
  }
  return run;
}

/** Records the bot's posts that Redis does not know of, so that their later deletion can be noticed. */
async function recordOwnPosts(
  thread: Thread,
  record: TopicRecord,
  { store, settings }: JobDependencies,
): Promise<void> {
  for (const post of thread.posts) {
    const key = readMarker(post, settings)?.key;
    if (key === undefined || record.claims[key]?.state === "posted") continue;
    const claim = { state: "posted", postId: post.id } as const;
    await store.settle(thread.id, key, claim);
    record.claims[key] = claim;
  }
}

function describeOutcome({ plan, results, jobError }: Run): Outcome {
  const at = Date.now();
  const writes = results.map(({ write, delivery, postId }) => ({ case: write.marker.case, delivery, postId }));
  if (jobError)
    return { at, status: jobError.next === "fail" ? "failed" : "waiting", detail: jobError.message, writes };
  if (plan) return { at, status: "done", detail: plan.summary, writes };
  return { at, status: "gone", detail: TOPIC_GONE, writes };
}

function describeCases(run: Run, record: TopicRecord, { settings }: JobDependencies): CaseRecord[] {
  const { thread, plan, results } = run;
  if (!thread || !plan) return [];
  const answered = new Set(thread.posts.map((post) => readMarker(post, settings)?.case));

  function findDelivery(id: number): Delivery {
    const own = results.filter(({ write, delivery }) => write.marker.case === id && delivery !== "none");
    const fresh = own.find(({ jobError }) => jobError) ?? own[0];
    const earlier = record.cases.find((supportCase) => supportCase.case === id)?.delivery;
    if (fresh) return fresh.delivery;
    if (answered.has(id)) return earlier === "edited" ? "edited" : "posted";
    return earlier === "held" || earlier === "dry-run" ? earlier : "none";
  }

  const shared = { title: thread.title, mode: settings.mode, at: Date.now() };
  const planned = plan.cases.map((supportCase) => ({ ...supportCase, ...shared }));
  const plannedIds = new Set(planned.map(({ case: id }) => id));
  // A case that the plan leaves out may be recorded as waiting for a write that has since landed.
  const undelivered = record.cases.filter(({ delivery }) => ["waiting", "failed", "held"].includes(delivery));
  const cases = [...planned, ...undelivered.filter(({ case: id }) => !plannedIds.has(id))];
  return cases.map((supportCase) => ({ ...supportCase, delivery: findDelivery(supportCase.case) }));
}

function updateMetrics({ thread, plan, results }: Run, record: TopicRecord, outcome: Outcome, metrics: Metrics): void {
  metrics.jobs.inc({ status: outcome.status });
  for (const { case: id, evidence, verdict } of plan?.cases ?? []) {
    const isCounted = record.cases.some((recorded) => recorded.case === id && recorded.evidence === evidence);
    if (!isCounted) metrics.verdicts.inc({ verdict });
  }
  for (const { write, delivery } of results) {
    metrics.writes.inc({ delivery });
    if (write.action !== "create" || delivery !== "posted") continue;
    const asked = thread?.posts.find((post) => post.number === write.replyTo);
    if (asked) metrics.replySeconds.observe(Math.max(outcome.at - asked.updatedAt, 0) / 1000);
  }
}
