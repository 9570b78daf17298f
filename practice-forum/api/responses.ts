export interface ApiResponse {
  status: number;
  body: unknown;
  headers?: Record<string, string>;
}

const FORBIDDEN = "You are not permitted to view the requested resource.";

export const forbidden = failure(403, "invalid_access", FORBIDDEN);
export const badKey = failure(403, "invalid_access", `${FORBIDDEN} The API username or key is invalid.`);
export const notLoggedIn = failure(403, "not_logged_in", "You need to be logged in to do that.");
export const notFound = failure(404, "not_found", "The requested URL or resource could not be found.");
export const readOnly = failure(503, "read_only", "The site is in read only mode. Interactions are disabled.");

export function ok(body: unknown): ApiResponse {
  return { status: 200, body };
}

export function redirect(location: string): ApiResponse {
  return { status: 302, body: "", headers: { location } };
}

export function invalidParameters(detail: string): ApiResponse {
  return failure(400, "invalid_parameters", `You supplied invalid parameters to the request: ${detail}`);
}

/** The error page of the nginx in front of Discourse, which is HTML even if JSON was asked for. */
export function proxyError(status: number, reason: string): ApiResponse {
  const body = `<html><body><h1>${status} ${reason}</h1><hr>nginx</body></html>`;
  return { status, body, headers: { "content-type": "text/html" } };
}

export function rateLimited(seconds: number, code?: string): ApiResponse {
  return {
    status: 429,
    body: {
      errors: [`You’ve performed this action too many times. Please wait ${seconds} seconds before trying again.`],
      error_type: "rate_limit",
      extras: { wait_seconds: seconds, time_left: `${seconds} seconds` },
    },
    headers: { "retry-after": String(seconds), ...(code && { "discourse-rate-limit-error-code": code }) },
  };
}

export function ipRateLimited(seconds: number): ApiResponse {
  return {
    ...rateLimited(seconds, "ip_10_secs_limit"),
    body: `Slow down, too many requests from this IP address.\nPlease retry again in ${seconds} seconds.\n`,
  };
}

function failure(status: number, type: string, message: string): ApiResponse {
  return { status, body: { errors: [message], error_type: type } };
}
