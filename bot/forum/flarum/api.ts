import { z } from "zod";
import { ForumError } from "../errors.ts";
import { type Api, describeResponse, type HttpResponse, parseJson, readWaitMs, toStatusError } from "../http.ts";

/** Flarum allows one post in ten seconds, and does not say so in its response. */
const FLOOD_WAIT_MS = 10_000;

export const WRONG_KEY = "The forum does not accept FLARUM_API_KEY: it is wrong, revoked, or tied to no account";

const errorSchema = z.object({ errors: z.array(z.object({ code: z.string(), detail: z.string().nullish() })) });

export function describeApi(url: string, apiKey: string): Api {
  return { name: "Flarum", url, credentials: { authorization: `Token ${apiKey}` }, toError };
}

function toError(call: string, response: HttpResponse): ForumError {
  const { status } = response;
  const [error] = errorSchema.safeParse(parseJson(response)).data?.errors ?? [];
  // A request with a wrong key is a guest's, and a guest must send a CSRF token.
  const reason = error?.code === "csrf_token_mismatch" ? WRONG_KEY : (error?.detail ?? error?.code);
  const message = describeResponse(call, status, reason);
  if (status !== 429) return toStatusError(message, status);
  // Flarum limits only posting. Any other limit is a proxy's.
  return error && call.startsWith("POST")
    ? new ForumError("account-limit", message, { status, waitMs: readWaitMs(response, FLOOD_WAIT_MS) })
    : new ForumError("site-limit", message, { status, waitMs: readWaitMs(response) });
}
