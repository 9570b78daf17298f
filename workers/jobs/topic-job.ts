import { type Plan, readMarker } from "../../bot/converse/index.ts";
import type { Thread } from "../../bot/forum/index.ts";
import type { Knowledge } from "../../bot/knowledge/index.ts";
import type { Metrics } from "../../bot/monitor/index.ts";
import { safeText } from "../../bot/reply/index.ts";
import type { CaseRecord, Delivery, Mismatch, Outcome, TopicRecord } from "../../bot/store/index.ts";
import type { Timing } from "../timing.ts";
import type { AskModel } from "./ask-model.ts";
import { describeCases, giveUp } from "./case-records.ts";
import { forgetTakenBack } from "./forget.ts";
import { JobError, pickSoonest, toJobError } from "./job-error.ts";
import { createTopicPlanner, planRun } from "./plan-run.ts";
import type { PlanDependencies } from "./plan-topic.ts";
import { applyWrites, type WriteResult } from "./write.ts";

export type JobDependencies = PlanDependencies & { metrics: Metrics; timing: Timing; askModel?: AskModel | null };

/** How far a run got. */
type Run = {
  thread: Thread | null;
  plan: Plan | null;
  mismatch?: Mismatch;
  results: WriteResult[];
  cases: CaseRecord[];
  jobError: JobError | null;
};

export const TOPIC_GONE = "The topic is deleted, or the bot may not see it.";

/** After this many failed tries, about a minute, an attachment that will not load stops holding up the reply. */
const MAX_DOWNLOAD_TRIES = 6;

const WHY_UNSENT: Partial<Record<Delivery, string>> = {
  "dry-run": "A write was recorded and not sent, since no moderator has approved it.",
  held: "The forum holds a reply for approval.",
};

const LOG_LEVELS = { wait: "info", retry: "warn", fail: "error" } as const;

/** Brings one topic up to date. Returns null when there is nothing left to do. */
export async function runTopicJob(
  topicId: number,
  tries: { failed: number; last: boolean },
  dependencies: JobDependencies,
): Promise<JobError | null> {
  const { store, log } = dependencies;
  const record = await store.load(topicId);
  const run = await readPlanAndWrite(record, { retryDownloads: tries.failed < MAX_DOWNLOAD_TRIES }, dependencies);
  run.jobError &&= toFinalError(run.jobError, tries.last, dependencies.getKnowledge());

  const outcome = describeOutcome(run);
  if (outcome.status === "failed") run.cases = giveUp(run.cases, record, outcome.detail);
  const cases = run.thread || outcome.status === "gone" ? await forgetTakenBack(run, record, dependencies) : run.cases;
  const hasEnded = outcome.status !== "waiting";
  const visible = run.thread?.posts.filter((post) => !post.hidden && !post.deleted);
  const dealtWith = hasEnded && visible ? visible.map(({ id }) => id) : null;
  updateMetrics(run, record, outcome, dependencies.metrics);
  const [request = null, ...later] = listRequests(record);
  await store.report(topicId, { outcome, cases, dealtWith, reanalysis: hasEnded ? request : null });

  const level = run.jobError ? LOG_LEVELS[run.jobError.next] : "info";
  const { status, detail, writes } = outcome;
  log[level]({ topicId, status, detail, writes, verdicts: cases.map(({ verdict }) => verdict) }, "Topic job ran");
  return hasEnded && later.length > 0 ? new JobError("wait", "Another request is pending") : run.jobError;
}

/** The ids of the pending requests, in the order in which runs take them up. */
function listRequests({ approvals = [], reanalysis }: TopicRecord): string[] {
  return [...approvals.map(({ id }) => id), ...(reanalysis ? [reanalysis] : [])];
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
  const run: Run = { thread: null, plan: null, results: [], cases: [], jobError: null };
  try {
    run.thread = await dependencies.forum.readThread(record.topicId);
    if (!run.thread) return run;
    await recordOwnPosts(run.thread, record, dependencies);
    const { thread } = run;
    const { settings, askModel } = dependencies;
    const mask = (text: string): string => safeText(text, dependencies.getKnowledge());
    const planner = createTopicPlanner(thread, record, dependencies, { ...options, askModel });
    const planned = await planRun(planner, record, settings.mode === "dry-run");
    run.plan = planned.plan;
    run.mismatch = planned.mismatch;
    run.results = await applyWrites(run.plan.writes, {
      ...dependencies,
      ...settings,
      record,
      thread,
      maySend: planned.maySend,
    });
    run.cases = await describeCases({ ...planned, thread, record, planner, settings, results: run.results, mask });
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

function describeOutcome({ plan, mismatch, results, jobError }: Run): Outcome {
  const writes = results.map(({ write, delivery, postId }) => {
    return { case: write.marker.case, delivery, postId, whisper: write.action === "create" && write.whisper };
  });
  const known = { at: Date.now(), writes, mismatch };
  if (jobError) return { ...known, status: jobError.next === "fail" ? "failed" : "waiting", detail: jobError.message };
  if (!plan) return { ...known, status: "gone", detail: TOPIC_GONE };
  // The summary speaks of every write as done.
  const [unsent] = writes.flatMap(({ delivery }) => WHY_UNSENT[delivery] ?? []);
  return { ...known, status: "done", detail: unsent ?? plan.summary };
}

function updateMetrics({ thread, plan, results }: Run, record: TopicRecord, outcome: Outcome, metrics: Metrics): void {
  metrics.jobs.inc({ status: outcome.status });
  for (const { case: id, evidence, verdict } of plan?.cases ?? []) {
    const isCounted = record.cases.some((recorded) => recorded.case === id && recorded.evidence === evidence);
    if (!isCounted) metrics.verdicts.inc({ verdict });
  }
  for (const { write, delivery } of results) {
    metrics.writes.inc({ delivery });
    // An answer of the backlog comes years after its post, which says nothing of the bot's speed.
    if (write.action !== "create" || delivery !== "posted" || record.approvals?.[0]?.source === "backlog") continue;
    const asked = thread?.posts.find((post) => post.number === write.replyTo);
    if (asked) metrics.replySeconds.observe(Math.max(outcome.at - asked.updatedAt, 0) / 1000);
  }
}
