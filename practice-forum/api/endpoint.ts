import type { FastifyRequest } from "fastify";
import { ZodError } from "zod";
import type { Viewer } from "../core/permissions.ts";
import { getUser, type Site } from "../core/site.ts";
import type { ApiRequest } from "../faults.ts";
import type { Scope } from "../settings.ts";
import { type Answer, badKey, forbidden, invalidParameters } from "./answers.ts";

export interface Endpoint {
  action: ApiRequest["action"];
  /** Null where no granular scope reaches, so that any key is refused. */
  scope: Scope | null;
  answer(request: FastifyRequest, viewer: Viewer): Answer;
}

/** Runs an endpoint as the key's account, or as an anonymous visitor when no key was sent. */
export function callEndpoint(site: Site, endpoint: Endpoint, request: FastifyRequest): Answer {
  const { "api-key": key, "api-username": username = site.botUsername } = request.headers;
  if (key === undefined) return answerAs(null, endpoint, request);
  if (key !== site.settings.apiKey || String(username).toLowerCase() !== site.botUsername.toLowerCase()) return badKey;
  if (endpoint.scope === null || !site.settings.scopes.includes(endpoint.scope)) return forbidden;

  const answer = answerAs(getUser(site, site.botUsername), endpoint, request);
  return { ...answer, headers: { ...answer.headers, "x-discourse-username": site.botUsername } };
}

function answerAs(viewer: Viewer, endpoint: Endpoint, request: FastifyRequest): Answer {
  try {
    return endpoint.answer(request, viewer);
  } catch (error) {
    if (!(error instanceof ZodError)) throw error;
    return invalidParameters(error.issues.map((issue) => issue.path.join(".") || "body").join(", "));
  }
}
