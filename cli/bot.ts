import type { FastifyInstance } from "fastify";
import type { WantedExample } from "../bot/console/index.ts";
import { isForumError } from "../bot/forum/index.ts";
import { createIntake } from "../bot/intake/index.ts";
import { describeError } from "../bot/monitor/index.ts";
import { createServer } from "../bot/web/index.ts";
import { createAskModel, createReanalyzer, draftCaseExample, sendApproved, startWorkers } from "../workers/index.ts";
import type { Cleanup } from "./cleanup.ts";
import { UserError } from "./errors.ts";
import { openWebhook } from "./forum.ts";
import type { WatchedKnowledge } from "./knowledge/watch.ts";
import { openModel } from "./model.ts";
import { openRuntime, type Runtime, type RuntimeOptions, requireOwnRecords } from "./runtime.ts";
import type { Settings } from "./settings/index.ts";

export type Role = "all" | "web" | "worker";

export type BotOptions = Omit<RuntimeOptions, "waitForRedis"> & WatchedKnowledge & { role: Role };

export type Bot = Runtime & {
  /** Null for a worker that has no port. */
  url: string | null;
  /** Resolves if Redis turns out to hold another forum's records, after which the bot must stop. */
  conflict: Promise<UserError>;
};

const DEFAULT_PORT = 8787;

/** Starts the web server, the workers or both. Running `options.cleanup` stops it. */
export async function startBot(settings: Settings, options: BotOptions): Promise<Bot> {
  const { role, getKnowledge, getKnowledgeProblems, cleanup, log } = options;
  const runtime = await openRuntime(settings, { ...options, waitForRedis: true });
  if (role !== "web") await keepPlannerWarm(runtime, options);
  const { redis, store, stop, metrics } = runtime;
  await requireOwnRecords(runtime, settings);
  // A forum that cannot be reached now may be back soon, so only a refusal stops the start.
  await runtime.forum.verify?.().catch((error: unknown) => {
    if (isForumError(error, "refused")) throw new UserError(error.message);
  });
  const intake = createIntake({ ...runtime, getKnowledge, scope: runtime.settings });

  const reader = openWebhook(settings);
  const token = role === "worker" ? undefined : settings.PODMEDIC_CONSOLE_TOKEN;
  const isReady = async (): Promise<boolean> => !stop.signal.aborted && (await store.takesWrites());
  const status = {
    isReady,
    reanalyzer: createReanalyzer({ ...runtime, getKnowledge, stopping: stop.signal }),
    sendApproved: () => sendApproved(runtime),
    draftExample: (wanted: WantedExample) => draftCaseExample(wanted, { ...runtime, getKnowledge }),
    drawTryResult: runtime.planner.drawTryResult,
    takesWebhooks: reader !== null,
    readLastWebhook: store.readLastWebhook,
  };
  const server = createServer({
    webhook:
      reader && role !== "worker"
        ? { reader, intake, isConnected: () => redis.status === "ready", onSigned: store.noteWebhook }
        : null,
    console: token ? { ...runtime, ...status, token, getKnowledge, getKnowledgeProblems } : undefined,
    isReady,
    metrics,
    renderMetrics: () => metrics.render(getKnowledge(), getKnowledgeProblems()),
    log,
  });
  cleanup.add(() => server.close());
  const url = await listen(server, settings, options);

  if (role !== "web") {
    const sweepMs = settings.PODMEDIC_SWEEP_SECONDS * 1000;
    const graceMs = reader ? runtime.timing.webhookMs : 0;
    const model = openModel(settings);
    const workers = await startWorkers({
      ...runtime,
      askModel: model && createAskModel(model, { ...runtime, callsPerHour: settings.PODMEDIC_LLM_CALLS_PER_HOUR }),
      getKnowledge,
      intake,
      sweepMs,
      graceMs,
      stopping: stop.signal,
    });
    cleanup.add(() => workers.close());
  }
  cleanup.add(() => stop.abort());
  return { ...runtime, url, conflict: watchRecords(runtime, settings, cleanup) };
}

function keepPlannerWarm({ planner, log }: Runtime, { getKnowledge, onReload }: WatchedKnowledge): Promise<void> {
  const warmUp = (): Promise<void> =>
    planner.warmUp(getKnowledge()).catch((error) => log.warn({ err: error }, "The planner could not be warmed up"));
  onReload?.(warmUp);
  return warmUp();
}

/** One check at the start is not enough: Redis may be away then, or two forums' bots may start on an empty one. */
function watchRecords(runtime: Runtime, settings: Settings, cleanup: Cleanup): Promise<UserError> {
  return new Promise((resolve) => {
    const check = (): Promise<void> =>
      requireOwnRecords(runtime, settings).catch((error) => void (error instanceof UserError && resolve(error)));
    const timer = setInterval(check, runtime.timing.watchMs);
    runtime.redis.on("ready", check);
    cleanup.add(() => clearInterval(timer));
  });
}

/** A worker goes on without a port if its own is taken, so that several can run on one machine with the same settings. */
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
