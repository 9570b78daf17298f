import { type FastifyError, type FastifyInstance, fastify } from "fastify";
import { type ConsoleOptions, registerConsole } from "../console/index.ts";
import type { Logger, Metrics } from "../monitor/index.ts";
import { registerWebhook, type WebhookOptions } from "./webhook-route.ts";

type Dependencies = {
  /** Null turns the route off. */
  webhook: WebhookOptions | null;
  /** Without it the console is off. */
  console?: ConsoleOptions;
  isReady: () => Promise<boolean>;
  metrics: Metrics;
  renderMetrics: () => Promise<string>;
  log: Logger;
};

const REQUEST_TIMEOUT_MS = 20_000;

export function createServer(dependencies: Dependencies): FastifyInstance {
  const { webhook, console: pages, isReady, metrics, renderMetrics, log } = dependencies;
  const app = fastify({ requestTimeout: REQUEST_TIMEOUT_MS });

  app.setErrorHandler((error: FastifyError, _request, reply) => {
    const status = error.statusCode ?? 500;
    if (status >= 500) log.error({ err: error }, "A request failed");
    return reply.code(status).send({ error: status >= 500 ? "Internal error." : error.message });
  });

  app.get("/", (_request, reply) =>
    pages
      ? reply.redirect("console")
      : reply.send("podmedic is running. Set PODMEDIC_CONSOLE_TOKEN for its console.\n"),
  );
  app.get("/healthz", async () => ({ status: "ok" }));
  app.get("/readyz", async (_request, reply) =>
    (await isReady()) ? { status: "ready" } : reply.code(503).send({ error: "Redis is away, or takes no writes." }),
  );
  app.get("/metrics", async (_request, reply) => reply.type(metrics.contentType).send(await renderMetrics()));
  if (webhook) app.register(async (scope) => registerWebhook(scope, webhook, metrics, log));
  if (pages) app.register((scope) => registerConsole(scope, pages, log), { prefix: "/console" });
  return app;
}
