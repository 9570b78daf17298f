import { ForumError } from "./errors.ts";
import type { Api, HttpResponse } from "./http.ts";

/** Why a forum's API was not reached. */
export type Unreached =
  | { state: "no-answer" | "busy"; reason: string }
  | { state: "moved"; location: string }
  | { state: "other-site"; status: number };

export function explainUnexpected(api: Api, path: string, response: HttpResponse): Unreached {
  const { status, headers } = response;
  if (status === 429 || status >= 500) return { state: "busy", reason: api.toError(`GET /${path}`, response).message };
  if (!headers.location) return { state: "other-site", status };
  const { location } = headers;
  return { state: "moved", location: location.endsWith(`/${path}`) ? location.slice(0, -path.length - 1) : location };
}

export function explainNoAnswer(error: unknown): Unreached {
  if (error instanceof ForumError) return { state: "no-answer", reason: error.message };
  throw error;
}

/** For a side question, whose failure says nothing about the address or the key. */
export function unknownOnForumError(error: unknown): null {
  if (error instanceof ForumError) return null;
  throw error;
}
