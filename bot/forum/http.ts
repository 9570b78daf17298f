import type { IncomingHttpHeaders } from "node:http";
import { EnvHttpProxyAgent, request } from "undici";
import type { z } from "zod";
import { ForumError } from "./errors.ts";
import type { Connection } from "./port.ts";

/** The body is null when it is over the size limit. */
export type HttpResponse = { status: number; headers: IncomingHttpHeaders; body: Buffer | null };

/** What differs between two forums' APIs. */
export type Api = {
  name: string;
  /** May include a subfolder. */
  url: string;
  /** The headers that carry the key. */
  credentials: Headers;
  toError(call: string, response: HttpResponse): ForumError;
};

type Headers = Record<string, string>;
type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
type CallOptions = { json?: object; beforeSend?: () => Promise<void> };
type Request = { method: Method; headers: Headers; body?: string | undefined; maxBytes?: number };

export type Http = {
  call<T>(method: Method, path: string, schema: z.ZodType<T>, options?: CallOptions): Promise<T>;
  /** The response to a GET, whatever its status. */
  get(path: string): Promise<HttpResponse>;
  /** Null when the file is over `maxBytes`. */
  download(path: string, maxBytes: number, options?: { withKey: boolean }): Promise<Buffer | null>;
  close(): Promise<void>;
};

const MAX_RESPONSE_BYTES = 32 * 1024 * 1024;
const MAX_REDIRECTS = 3;
const MAX_REASON_LENGTH = 300;
const NEVER_SENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$|CERT/;

export function createHttp(api: Api, { budget, timeoutMs, onRequest }: Connection): Http {
  // Only HTTPS goes through a proxy. Plain HTTP would show it the key, and leads to a forum on the same network.
  const dispatcher = new EnvHttpProxyAgent({ httpProxy: "" });
  const base = api.url.replace(/\/*$/, "/");
  const apiHeaders = { accept: "application/json", ...api.credentials };

  async function send(call: string, url: URL, { method, headers, body, maxBytes }: Request): Promise<HttpResponse> {
    try {
      const options = { method, body: body ?? null, dispatcher, signal: AbortSignal.timeout(timeoutMs) };
      const response = await request(url, { ...options, headers: { "user-agent": "podmedic", ...headers } });
      const bytes = await readUpTo(response.body, maxBytes ?? MAX_RESPONSE_BYTES);
      onRequest(method, response.statusCode);
      return { status: response.statusCode, headers: response.headers, body: bytes };
    } catch (error) {
      onRequest(method, null);
      throw toNetworkError(call, error);
    }
  }

  async function fail(call: string, response: HttpResponse): Promise<never> {
    const error = api.toError(call, response);
    if (error.kind === "site-limit") await budget.pause(error.waitMs);
    throw error;
  }

  return {
    async call(method, path, schema, { json, beforeSend } = {}) {
      const url = new URL(path, base);
      const call = `${method} ${url.pathname}`;
      const headers = json ? { ...apiHeaders, "content-type": "application/json" } : apiHeaders;
      await budget.take();
      await beforeSend?.();
      const response = await send(call, url, { method, headers, body: json && JSON.stringify(json) });
      if (response.status >= 300) return fail(call, response);
      const parsed = schema.safeParse(parseJson(response));
      if (parsed.success) return parsed.data;
      const field = parsed.error.issues[0]?.path.join(".") || "the body";
      const message = `${call} answered ${response.status}, but ${field} is not as ${api.name} sends it`;
      throw new ForumError("unknown", message);
    },

    async get(path) {
      const url = new URL(path, base);
      await budget.take();
      return send(`GET ${url.pathname}`, url, { method: "GET", headers: apiHeaders });
    },

    async download(path, maxBytes, options) {
      let url = new URL(path, base);
      const call = `GET ${url.pathname}`;
      await budget.take();
      for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
        // The key never follows a redirect, which may lead to a storage host.
        const headers = options?.withKey && hop === 0 ? api.credentials : {};
        const response = await send(call, url, { method: "GET", headers, maxBytes });
        if (response.status < 300 && isWebPage(response))
          throw new ForumError("refused", `${call} leads to a web page, such as a login, and not to the file`);
        if (response.status < 300) return response.body;
        // A rate limit at the storage host must not pause requests to the forum.
        if (response.status >= 400 && hop > 0) throw api.toError(call, response);
        if (response.status >= 400) return fail(call, response);
        const next = URL.parse(response.headers.location ?? "", url.href);
        if (!next || !/^https?:$/.test(next.protocol)) break;
        url = next;
      }
      throw new ForumError("refused", `${call} redirects to no file`);
    },

    close: () => dispatcher.destroy(),
  };
}

/** A forum serves an uploaded HTML file only as a download. */
function isWebPage({ headers }: HttpResponse): boolean {
  return (
    /^text\/html/i.test(headers["content-type"] ?? "") && !/^attachment/i.test(headers["content-disposition"] ?? "")
  );
}

/** Undefined when the body is not JSON, as a proxy's error page is not. */
export function parseJson({ body }: HttpResponse): unknown {
  try {
    return JSON.parse(String(body));
  } catch {
    return undefined;
  }
}

export function describeResponse(call: string, status: number, reason = ""): string {
  return `${call} answered ${status}${reason && `: ${reason.slice(0, MAX_REASON_LENGTH)}`}`;
}

/** What a status means on any forum. */
export function toStatusError(message: string, status: number): ForumError {
  if (status >= 500 || status === 408) return new ForumError("unknown", message, { status });
  if (status === 409) return new ForumError("conflict", message, { status });
  const hint = status < 400 ? ", a redirect: the forum's address has changed" : "";
  return new ForumError("refused", message + hint, { status });
}

/** How long a rate limit lasts: from `Retry-After`, or else `fallbackMs`. Between a second and a day. */
export function readWaitMs({ headers }: HttpResponse, fallbackMs = 60_000): number {
  const header = headers["retry-after"] ?? "";
  const forumTime = headers.date ? Date.parse(headers.date) : Date.now();
  const givenMs = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - forumTime;
  return Math.min(Math.max(Math.ceil(Number.isFinite(givenMs) ? givenMs : fallbackMs), 1000), 24 * 3_600_000);
}

function toNetworkError(call: string, error: unknown): ForumError {
  const { code, name } = error as NodeJS.ErrnoException;
  const cause = typeof code === "string" ? code : name;
  return new ForumError(NEVER_SENT.test(cause) ? "unavailable" : "unknown", `${call} got no answer: ${cause}`);
}

async function readUpTo(stream: AsyncIterable<Buffer>, maxBytes: number): Promise<Buffer | null> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > maxBytes) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
