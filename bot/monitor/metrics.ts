import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

/** What all processes share, read from the store at each scrape. */
export type SharedState = { jobs: Record<string, number>; lastSweepAt: number | null };

export type Metrics = {
  registry: Registry;
  webhooks: Counter<"result">;
  jobs: Counter<"status">;
  verdicts: Counter<"verdict">;
  writes: Counter<"delivery">;
  replySeconds: Histogram;
  countRequest(method: string, status: number | null): void;
  render(): Promise<string>;
};

export function createMetrics(readShared: () => Promise<SharedState>): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `podmedic_${name}`, help, registers: [registry] });
  collectDefaultMetrics({ register: registry });

  const requests = new Counter({
    ...named("forum_requests_total", "Forum requests."),
    labelNames: ["method", "status"],
  });
  const limited = new Counter(named("forum_rate_limited_total", "Forum requests answered with 429."));
  const redisUp = new Gauge(named("redis_up", "1 if Redis answered this scrape."));
  const depth = new Gauge({ ...named("queue_jobs", "Topic jobs in the queue."), labelNames: ["state"] });
  const sweepAge = new Gauge(named("sweep_age_seconds", "Time since a sweep last ran to its end."));
  // Counted from the start until there has been a sweep, so that one which never works raises the alert too.
  let lastSweepAt = Date.now();

  return {
    registry,
    webhooks: new Counter({ ...named("webhooks_total", "Webhooks received."), labelNames: ["result"] }),
    jobs: new Counter({ ...named("jobs_total", "Runs of a topic job."), labelNames: ["status"] }),
    verdicts: new Counter({ ...named("verdicts_total", "Verdicts on new evidence."), labelNames: ["verdict"] }),
    writes: new Counter({ ...named("writes_total", "Planned creates and edits."), labelNames: ["delivery"] }),
    replySeconds: new Histogram({
      ...named("time_to_reply_seconds", "Time from a post to the bot's reply."),
      buckets: [0.25, 0.5, 1, 2, 5, 15, 60, 120, 300, 900, 3600],
    }),

    countRequest(method, status) {
      requests.inc({ method, status: status ?? "none" });
      if (status === 429) limited.inc();
    },

    async render() {
      const shared = await readShared().catch(() => null);
      redisUp.set(shared ? 1 : 0);
      depth.reset();
      for (const [state, count] of Object.entries(shared?.jobs ?? {})) depth.set({ state }, count);
      lastSweepAt = shared?.lastSweepAt ?? lastSweepAt;
      sweepAge.set((Date.now() - lastSweepAt) / 1000);
      return registry.metrics();
    },
  };
}
