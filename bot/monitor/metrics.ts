import { basename } from "node:path";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Knowledge, Problem } from "../knowledge/index.ts";
import { isFatal } from "../knowledge/load/index.ts";
import type { OldestNeed, OutcomeCount } from "../store/index.ts";

/** What all processes share, read from the store at each scrape. */
export type SharedState = {
  jobs: Record<string, number>;
  lastSweepAt: number | null;
  outcomes: OutcomeCount[];
  oldestNeeds: OldestNeed[];
};

export type Metrics = {
  contentType: string;
  webhooks: Counter<"result">;
  jobs: Counter<"status">;
  verdicts: Counter<"verdict">;
  writes: Counter<"delivery">;
  modelCalls: Counter<"result">;
  modelTokens: Counter<"kind">;
  replySeconds: Histogram;
  countRequest(method: string, status: number | null): void;
  /** Each process reloads its knowledge by itself, so each reports its own. */
  render(knowledge: Knowledge, problems: Problem[]): Promise<string>;
};

export function createMetrics(readShared: () => Promise<SharedState>): Metrics {
  const registry = new Registry();
  const counter = (name: string, help: string, ...labelNames: string[]): Counter =>
    new Counter({ name: `podmedic_${name}`, help, labelNames, registers: [registry] });
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name: `podmedic_${name}`, help, labelNames, registers: [registry] });
  collectDefaultMetrics({ register: registry });

  const webhooks = counter("webhooks_total", "Webhooks received.", "result");
  // Prometheus sees no increase in a series' first value, so the alert would miss the first bad signature.
  webhooks.inc({ result: "unsigned" }, 0);
  const requests = counter("forum_requests_total", "Forum requests.", "method", "status");
  const limited = counter("forum_rate_limited_total", "Forum requests answered with 429.");
  const redisUp = gauge("redis_up", "1 if Redis answered this scrape.");
  const depth = gauge("queue_jobs", "Topic jobs in the queue.", "state");
  const sweepAge = gauge("sweep_age_seconds", "Time since a sweep last ran to its end.");
  const inboxWait = gauge("inbox_wait_seconds", "The age of the oldest row in each section of the Inbox.", "kind");
  const cases = gauge("cases", "Cases of the last twelve weeks, by how they ended.", "cause", "week", "outcome");
  const repliesToSolve = gauge("replies_to_solve", "Replies in the solved cases, added up.", "cause", "week");
  const revision = gauge("knowledge_info", "The knowledge that answers.", "revision");
  const refused = gauge("knowledge_refused", "1 while the knowledge on disk is broken, and an older one answers.");
  const problems = gauge("knowledge_problems", "Problems of the knowledge on disk.", "severity", "file");
  // Until the first sweep, its age counts from this process's start, so a sweep that never works also raises the alert.
  let lastSweepAt = Date.now();

  return {
    contentType: registry.contentType,
    webhooks,
    jobs: counter("jobs_total", "Runs of a topic job.", "status"),
    verdicts: counter("verdicts_total", "Verdicts on new evidence.", "verdict"),
    writes: counter("writes_total", "Planned creates and edits.", "delivery"),
    modelCalls: counter("model_calls_total", "Posts that were due to go to the language model.", "result"),
    modelTokens: counter("model_tokens_total", "Tokens, as the language model's server counts them.", "kind"),
    replySeconds: new Histogram({
      name: "podmedic_time_to_reply_seconds",
      help: "Time from a post to the bot's reply.",
      registers: [registry],
      buckets: [0.25, 0.5, 1, 2, 5, 15, 60, 120, 300, 900, 3600],
    }),

    countRequest(method, status) {
      requests.inc({ method, status: status ?? "none" });
      if (status === 429) limited.inc();
    },

    async render(knowledge, found) {
      const shared = await readShared().catch(() => null);
      redisUp.set(shared ? 1 : 0);
      for (const labelled of [depth, inboxWait, cases, repliesToSolve, revision, problems]) labelled.reset();
      for (const [state, count] of Object.entries(shared?.jobs ?? {})) depth.set({ state }, count);
      for (const { kind, at } of shared?.oldestNeeds ?? []) inboxWait.set({ kind }, (Date.now() - at) / 1000);
      for (const { cause, week, outcome, count } of shared?.outcomes ?? []) {
        if (outcome === "replies") repliesToSolve.set({ cause, week }, count);
        else cases.set({ cause, week, outcome }, count);
      }
      lastSweepAt = shared?.lastSweepAt ?? lastSweepAt;
      sweepAge.set((Date.now() - lastSweepAt) / 1000);
      revision.set({ revision: knowledge.revision }, 1);
      refused.set(Number(found.some(isFatal)));
      for (const { severity, file } of found) problems.inc({ severity, file: basename(file) });
      return registry.metrics();
    },
  };
}
