import { z } from "zod";
import { ForumError } from "../errors.ts";
import { type Api, describeResponse, type HttpResponse, parseJson, readWaitMs, toStatusError } from "../http.ts";

const SITE_LIMIT_CODE = /^(admin_api_key|ip|id)_/;

const errorSchema = z.object({
  errors: z.array(z.string()).catch([]),
  error_type: z.string().optional(),
  extras: z.object({ wait_seconds: z.number().optional() }).optional().catch(undefined),
});

/** Without a username, a key that was made for one user acts as that user. */
export function describeApi(url: string, apiKey: string, username: string | null): Api {
  // Headers are sent as Latin-1, and Discourse reads a Unicode name from its UTF-8 bytes.
  const name = username !== null && { "api-username": Buffer.from(username).toString("latin1") };
  return { name: "Discourse", url, credentials: { "api-key": apiKey, ...name }, toError };
}

/** Looks only at the status and the error codes, because Discourse translates its messages. */
export function toError(call: string, response: HttpResponse): ForumError {
  const { status, headers } = response;
  const error = errorSchema.safeParse(parseJson(response)).data;
  const message = describeResponse(call, status, error?.errors.join(" "));
  if (status === 429) {
    // A limit on the account applies only to writes, comes as JSON, and has none of the site's codes.
    const code = String(headers["discourse-rate-limit-error-code"]);
    const kind = !error || call.startsWith("GET") || SITE_LIMIT_CODE.test(code) ? "site-limit" : "account-limit";
    const waitMs = readWaitMs(response, (error?.extras?.wait_seconds ?? 60) * 1000);
    return new ForumError(kind, message, { status, waitMs });
  }
  // A proxy may answer 404 while the forum restarts, which must not be taken for a deleted topic.
  const isProxys404 = status === 404 && !error && call.endsWith(".json");
  if (isProxys404 || error?.error_type === "read_only") return new ForumError("unavailable", message, { status });
  return toStatusError(message, status);
}

/** Tells Discourse's own 403 from a proxy's or a firewall's. */
export function isRefusal(response: HttpResponse): boolean {
  return response.status === 403 && errorSchema.safeParse(parseJson(response)).data?.error_type !== undefined;
}
