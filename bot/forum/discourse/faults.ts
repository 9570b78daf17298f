import type { IncomingHttpHeaders } from "node:http";
import { z } from "zod";
import { ForumError } from "../errors.ts";

export type Answer = { status: number; headers: IncomingHttpHeaders; body: Buffer | null };

const DEFAULT_WAIT_MS = 60_000;
const MIN_WAIT_MS = 1000;
const MAX_WAIT_MS = 24 * 3_600_000;
const MAX_REASON_LENGTH = 300;
const SITE_LIMIT_CODE = /^(admin_api_key|ip|id)_/;
const NEVER_SENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$|CERT/;

const errorSchema = z.object({
  errors: z.array(z.string()).catch([]),
  error_type: z.string().optional(),
  extras: z.object({ wait_seconds: z.number().optional() }).optional().catch(undefined),
});

type ErrorBody = z.infer<typeof errorSchema>;

export function parseJson(body: Buffer | null): unknown {
  try {
    return JSON.parse(String(body));
  } catch {
    return undefined;
  }
}

/** Decides by status and codes alone, since Discourse translates its messages. */
export function explainAnswer(call: string, { status, headers, body }: Answer): ForumError {
  const error = errorSchema.safeParse(parseJson(body)).data;
  const reason = error?.errors.join(" ").slice(0, MAX_REASON_LENGTH);
  const message = `${call} answered ${status}${reason ? `: ${reason}` : ""}`;
  if (status === 429) {
    const fault = isSiteLimit(call, headers, error) ? "site-limit" : "account-limit";
    return new ForumError(fault, message, { status, waitMs: readWait(headers, error) });
  }
  if (error?.error_type === "read_only") return new ForumError("unavailable", message, { status });
  if (status >= 500 || status === 408) return new ForumError("unknown", message, { status });
  if (status === 409) return new ForumError("conflict", message, { status });
  const hint = status < 400 ? ", a redirect: the forum's address has changed" : "";
  return new ForumError("refused", message + hint, { status });
}

export function explainSilence(call: string, error: unknown): ForumError {
  const { code, name } = error as NodeJS.ErrnoException;
  const cause = typeof code === "string" ? code : name;
  return new ForumError(NEVER_SENT.test(cause) ? "unavailable" : "unknown", `${call} got no answer: ${cause}`);
}

/** The limits on an account are JSON with no code of the site's, and apply only to writes. */
function isSiteLimit(call: string, headers: IncomingHttpHeaders, error: ErrorBody | undefined): boolean {
  return !error || call.startsWith("GET") || SITE_LIMIT_CODE.test(String(headers["discourse-rate-limit-error-code"]));
}

function readWait(headers: IncomingHttpHeaders, error: ErrorBody | undefined): number {
  const header = headers["retry-after"] ?? "";
  const given = [
    /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now(),
    (error?.extras?.wait_seconds ?? Number.NaN) * 1000,
  ].find(Number.isFinite);
  return Math.min(Math.max(Math.ceil(given ?? DEFAULT_WAIT_MS), MIN_WAIT_MS), MAX_WAIT_MS);
}
