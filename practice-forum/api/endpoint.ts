import type { FastifyRequest } from "fastify";
import { ZodError } from "zod";
import type { Viewer } from "../core/permissions.ts";
import { getUser, type Site } from "../core/site.ts";
import type { ApiRequest } from "../faults.ts";
import type { Scope } from "../settings.ts";
import { type ApiResponse, badKey, forbidden, invalidParameters } from "./responses.ts";

export interface Endpoint {
  action: ApiRequest["action"];
  /** Null when no granular scope covers it: any key is then refused. */
  scope: Scope | null;
  handle(request: FastifyRequest, viewer: Viewer): ApiResponse;
}

/** Runs an endpoint as the key's account, or as an anonymous visitor when no key was sent. */
export function callEndpoint(site: Site, endpoint: Endpoint, request: FastifyRequest): ApiResponse {
  const { "api-key": key, "api-username": username = site.botUsername } = request.headers;
  if (key === undefined) return handleAs(null, endpoint, request);
  if (key !== site.settings.apiKey || String(username).toLowerCase() !== site.botUsername.toLowerCase()) return badKey;
  if (endpoint.scope === null || !site.settings.scopes.includes(endpoint.scope)) return forbidden;

  const response = handleAs(getUser(site, site.botUsername), endpoint, request);
  return { ...response, headers: { ...response.headers, "x-discourse-username": site.botUsername } };
}

function handleAs(viewer: Viewer, endpoint: Endpoint, request: FastifyRequest): ApiResponse {
  try {
    return endpoint.handle(request, viewer);
  } catch (error) {
    if (!(error instanceof ZodError)) throw error;
    return invalidParameters(error.issues.map((issue) => issue.path.join(".") || "body").join(", "));
  }
}
