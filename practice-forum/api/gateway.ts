import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyReply, FastifyRequest } from "fastify";
import { ZodError } from "zod";
import { appendBounded } from "../bounded-log.ts";
import type { Viewer } from "../core/permissions.ts";
import { getUser, type Site } from "../core/site.ts";
import type { ApiRequest, DisruptionHooks, RequestDisruption } from "../disruptions.ts";
import type { Scope } from "../settings.ts";
import {
  type ApiResponse,
  badKey,
  forbidden,
  invalidParameters,
  ipRateLimited,
  proxyError,
  rateLimited,
  readOnly,
} from "./responses.ts";

export interface Endpoint {
  action: ApiRequest["action"];
  /** Null when no granular scope covers it: any key is then refused. */
  scope: Scope | null;
  handle(request: FastifyRequest, viewer: Viewer): ApiResponse;
}

export interface RequestLog {
  /** The newest thousand requests, oldest first. The page's own are not among them. */
  requests(): ApiRequest[];
  /** Counts every request since the start or the last reset, or those of one kind. */
  requestCount(action?: ApiRequest["action"]): number;
  resetRequests(): void;
}

export type Serve = (endpoint: Endpoint) => (request: FastifyRequest, reply: FastifyReply) => Promise<unknown>;

/** Wraps every endpoint, to log its requests and disrupt them. */
export function createGateway(
  site: Site,
  disrupt: DisruptionHooks,
  closing: AbortSignal,
): { serve: Serve; log: RequestLog } {
  const entries: ApiRequest[] = [];
  const counts = new Map<ApiRequest["action"] | undefined, number>();

  const serve: Serve = (endpoint) => async (request, reply) => {
    const entry = describe(site, endpoint, request);
    appendBounded(entries, entry);
    for (const key of [undefined, entry.action]) counts.set(key, (counts.get(key) ?? 0) + 1);

    const disruption = (await disrupt.request?.(entry)) ?? {};
    if (disruption.latencyMs) await sleep(disruption.latencyMs, undefined, { signal: closing });
    const response = applyDisruption(disruption, entry, () => callEndpoint(site, endpoint, request));
    if (disruption.failure === "store-then-drop") return reply.hijack().raw.destroy();
    entry.status = response.status;
    reply.code(response.status).headers(response.headers ?? {});
    // JSON is sent as bytes: with a string body, Node would encode the Unicode name in a header a second time.
    const isJson = typeof response.body === "object" && !(response.body instanceof Uint8Array);
    if (!isJson) return reply.send(response.body);
    return reply.type("application/json; charset=utf-8").send(Buffer.from(JSON.stringify(response.body)));
  };

  const log: RequestLog = {
    requests: () => [...entries],
    requestCount: (action) => counts.get(action) ?? 0,
    resetRequests() {
      entries.length = 0;
      counts.clear();
    },
  };
  return { serve, log };
}

function describe(site: Site, { action }: Endpoint, { method, url, headers, body }: FastifyRequest): ApiRequest {
  const path = url.startsWith(`${site.basePath}/`) ? url.slice(site.basePath.length) : url;
  return { method, path, action, sentApiKey: "api-key" in headers, body, status: null };
}

function applyDisruption(disruption: RequestDisruption, request: ApiRequest, work: () => ApiResponse): ApiResponse {
  const { failure, waitSeconds = 1, storeAfterMs = 3000 } = disruption;
  switch (failure) {
    case "admin-rate-limit":
      return rateLimited(waitSeconds, "admin_api_key_rate_limit");
    case "ip-rate-limit":
      return ipRateLimited(waitSeconds);
    case "nginx-rate-limit":
      return proxyError(429, "Too Many Requests");
    case "account-rate-limit":
      return rateLimited(waitSeconds);
    case "bad-gateway":
      return proxyError(502, "Bad Gateway");
    case "read-only":
      return request.method === "GET" ? work() : readOnly;
    case "timeout-then-store":
      setTimeout(work, storeAfterMs).unref();
      return proxyError(504, "Gateway Time-out");
    default:
      return work();
  }
}

/** Runs an endpoint as the key's account, or as an anonymous visitor when no key was sent. */
function callEndpoint(site: Site, endpoint: Endpoint, request: FastifyRequest): ApiResponse {
  const { "api-key": key, "api-username": header } = request.headers;
  // Headers travel as Latin-1, and a Unicode name as its UTF-8 bytes.
  const username = header === undefined ? site.botUsername : Buffer.from(String(header), "latin1").toString();
  if (key === undefined) return handleAs(null, endpoint, request);
  if (key !== site.settings.apiKey || username.toLowerCase() !== site.botUsername.toLowerCase()) return badKey;
  if (endpoint.scope === null || !site.settings.scopes.includes(endpoint.scope)) return forbidden;

  const response = handleAs(getUser(site, site.botUsername), endpoint, request);
  return {
    ...response,
    headers: { ...response.headers, "x-discourse-username": Buffer.from(site.botUsername).toString("latin1") },
  };
}

function handleAs(viewer: Viewer, endpoint: Endpoint, request: FastifyRequest): ApiResponse {
  try {
    return endpoint.handle(request, viewer);
  } catch (error) {
    if (!(error instanceof ZodError)) throw error;
    return invalidParameters(error.issues.map((issue) => issue.path.join(".") || "body").join(", "));
  }
}
