import { setMaxListeners } from "node:events";
import formbody from "@fastify/formbody";
import Fastify from "fastify";
import { downloadFromStorage } from "./api/downloads.ts";
import { createGateway, type RequestLog } from "./api/gateway.ts";
import { addApiRoutes } from "./api/routes.ts";
import { type Control, createControl } from "./control.ts";
import { createSite } from "./core/site.ts";
import type { DisruptionHooks } from "./disruptions.ts";
import { addPageRoutes } from "./page/routes.ts";
import { defaultSettings, type Settings } from "./settings.ts";
import { startWebhooks, type WebhookControl } from "./webhooks.ts";

export type { Post } from "./core/model.ts";
export type {
  ApiRequest,
  Delivery,
  DisruptionHooks,
  Failure,
  RequestDisruption,
  WebhookDisruption,
} from "./disruptions.ts";
export { type Sample, samples } from "./samples/index.ts";

export interface PracticeForumOptions extends Partial<Settings> {
  /** A free one by default. */
  port?: number;
  /** A subfolder to install into, such as `/forum`. */
  basePath?: string;
  botUsername?: string;
}

export interface PracticeForum extends Control, WebhookControl, RequestLog {
  /** With the subfolder, without a trailing slash. */
  url: string;
  botUsername: string;
  /** The current settings, with the API key and the webhook secret. Change them with `configure`. */
  settings: Readonly<Settings>;
  /** Set or delete a hook at any time. */
  disrupt: DisruptionHooks;
  close(): Promise<void>;
}

// The page has no log-in, so the forum is never offered beyond this machine.
const host = "127.0.0.1";

export async function startPracticeForum(options: PracticeForumOptions = {}): Promise<PracticeForum> {
  const { port = 0, basePath = "", botUsername = "podmedic", ...settings } = options;
  const site = createSite({ ...defaultSettings, ...settings }, botUsername, basePath.replace(/\/$/, ""));
  const disrupt: DisruptionHooks = {};
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const { serve, log } = createGateway(site, disrupt, closing.signal);
  const webhooks = startWebhooks(site, disrupt, closing.signal);

  const storage = Fastify({ forceCloseConnections: true });
  const app = Fastify({ forceCloseConnections: true });
  async function close(): Promise<void> {
    closing.abort();
    await Promise.all([app.close(), storage.close()]);
  }

  try {
    storage.get("/original/:key", serve(downloadFromStorage(site)));
    const storageUrl = await storage.listen({ host, port: 0 });
    app.register(formbody);
    app.register(async (scope) => addApiRoutes(scope, site, serve, storageUrl), { prefix: site.basePath });
    app.register(async (scope) => addPageRoutes(scope, site), { prefix: site.basePath });
    site.url = (await app.listen({ host, port })) + site.basePath;
  } catch (error) {
    await close();
    throw error;
  }

  const control = createControl(site, closing.signal);
  return { ...control, ...webhooks, ...log, url: site.url, botUsername, settings: site.settings, disrupt, close };
}
