import type { FastifyInstance } from "fastify";
import { createIntake } from "../bot/intake/index.ts";
import { describeError } from "../bot/monitor/index.ts";
import { createServer } from "../bot/web/index.ts";
import { createLastWebhook, startWorkers } from "../workers/index.ts";
import { UserError } from "./errors.ts";
import type { WatchedKnowledge } from "./knowledge/open.ts";
import { openRuntime, type Runtime, type RuntimeOptions } from "./runtime.ts";
import type { Settings } from "./settings/index.ts";

export type Role = "all" | "web" | "worker";

export type BotOptions = Omit<RuntimeOptions, "waitForRedis"> & WatchedKnowledge & { role: Role };

/** `url` is null for a worker that has no port. */
export type Bot = Runtime & { url: string | null };

const DEFAULT_PORT = 8787;

/** Starts one process's share of the bot. Running `options.cleanup` stops it. */
export async function startBot(settings: Settings, options: BotOptions): Promise<Bot> {
  const { role, getKnowledge, getKnowledgeProblems, cleanup, log } = options;
  const runtime = await openRuntime(settings, { ...options, waitForRedis: true });
  const { redis, stop, metrics } = runtime;
  const intake = createIntake({ ...runtime, getKnowledge, scope: runtime.settings });

  const secret = role === "worker" ? undefined : settings.DISCOURSE_WEBHOOK_SECRET;
  const token = role === "worker" ? undefined : settings.PODMEDIC_CONSOLE_TOKEN;
  const lastWebhook = createLastWebhook(redis, runtime.prefix);
  const site = {
    forumUrl: runtime.settings.profile.url,
    takesWebhooks: secret !== undefined,
    readLastWebhook: lastWebhook.read,
  };
  const server = createServer({
    webhook: secret
      ? { secret, intake, isConnected: () => redis.status === "ready", onSigned: lastWebhook.note }
      : null,
    console: token ? { ...runtime, ...site, token, getKnowledge, getKnowledgeProblems } : undefined,
    isReady: async () => !stop.signal.aborted && (await redis.ping().catch(() => null)) !== null,
    metrics,
    renderMetrics: () => metrics.render(getKnowledge(), getKnowledgeProblems()),
    log,
  });
  cleanup.add(() => server.close());
  const url = await listen(server, settings, options);

  if (role !== "web") {
    const sweepMs = settings.PODMEDIC_SWEEP_SECONDS * 1000;
    const graceMs = settings.DISCOURSE_WEBHOOK_SECRET ? runtime.timing.webhookMs : 0;
    const workers = await startWorkers({ ...runtime, getKnowledge, intake, sweepMs, graceMs, stopping: stop.signal });
    cleanup.add(() => workers.close());
  }
  cleanup.add(() => stop.abort());
  return { ...runtime, url };
}

/** A worker needs its port only for health and metrics, so several can share a machine and its settings. */
async function listen(server: FastifyInstance, { HOST, PORT }: Settings, options: BotOptions): Promise<string | null> {
  const { role, log } = options;
  if (role === "worker" && PORT === undefined) return null;
  try {
    return await server.listen({ host: HOST, port: PORT ?? DEFAULT_PORT });
  } catch (error) {
    if (role !== "worker") throw new UserError(`Cannot listen where HOST and PORT say: ${describeError(error)}`);
    log.warn({ reason: describeError(error) }, "This worker runs without health and metrics routes");
    return null;
  }
}
