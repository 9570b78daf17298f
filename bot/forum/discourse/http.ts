import { Agent, request } from "undici";
import type { z } from "zod";
import { ForumError } from "../errors.ts";
import type { Budget } from "../port.ts";
import { type Answer, explainAnswer, explainSilence, parseJson } from "./faults.ts";

export type DiscourseOptions = {
  /** May include a subfolder. */
  url: string;
  apiKey: string;
  username: string;
  budget: Budget;
  /** For a whole request, body included. */
  timeoutMs: number;
  /** The status is null when no answer came. */
  onRequest: (method: string, status: number | null) => void;
};

type Method = "GET" | "POST" | "PUT";
type CallOptions = { json?: object; beforeSend?: () => Promise<void> };

export type Http = {
  call<T>(method: Method, path: string, schema: z.ZodType<T>, options?: CallOptions): Promise<T>;
  /** The bare answer to a read, whatever its status. Unnamed, a key for one user answers as that user. */
  peek(path: string, options: { named: boolean }): Promise<Answer>;
  download(path: string, maxBytes: number): Promise<Buffer | null>;
  close(): Promise<void>;
};

const MAX_ANSWER_BYTES = 32 * 1024 * 1024;
const MAX_REDIRECTS = 3;
const USER_AGENT = "podmedic";

export function createHttp({ url, apiKey, username, budget, timeoutMs, onRequest }: DiscourseOptions): Http {
  const dispatcher = new Agent();
  const base = url.replace(/\/*$/, "/");
  const apiHeaders = {
    accept: "application/json",
    "api-key": apiKey,
    // Headers are sent as Latin-1, and Discourse reads a Unicode name from its UTF-8 bytes.
    "api-username": Buffer.from(username).toString("latin1"),
  };

  async function send(
    name: string,
    method: Method,
    target: URL,
    headers: object,
    body: string | null,
    maxBytes: number,
  ): Promise<Answer> {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(new DOMException("Timed out", "TimeoutError")), timeoutMs);
    try {
      const options = { method, body, dispatcher, signal: abort.signal };
      const response = await request(target, { ...options, headers: { "user-agent": USER_AGENT, ...headers } });
      const answer = {
        status: response.statusCode,
        headers: response.headers,
        body: await readUpTo(response.body, maxBytes),
      };
      onRequest(method, answer.status);
      return answer;
    } catch (error) {
      onRequest(method, null);
      throw explainSilence(name, error);
    } finally {
      clearTimeout(timer);
    }
  }

  async function fail(name: string, answer: Answer): Promise<never> {
    const error = explainAnswer(name, answer);
    if (error.fault === "site-limit") await budget.pause(error.waitMs);
    throw error;
  }

  return {
    async call(method, path, schema, { json, beforeSend } = {}) {
      const target = new URL(path, base);
      const name = `${method} ${target.pathname}`;
      const headers = json ? { ...apiHeaders, "content-type": "application/json" } : apiHeaders;
      await budget.take();
      await beforeSend?.();
      const answer = await send(name, method, target, headers, json ? JSON.stringify(json) : null, MAX_ANSWER_BYTES);
      if (answer.status >= 300) return fail(name, answer);
      const parsed = schema.safeParse(parseJson(answer.body));
      if (parsed.success) return parsed.data;
      const field = parsed.error.issues[0]?.path.join(".") || "the body";
      throw new ForumError("unknown", `${name} answered ${answer.status}, but ${field} is not as Discourse sends it`);
    },

    async peek(path, { named }) {
      const target = new URL(path, base);
      const { "api-username": _, ...unnamed } = apiHeaders;
      await budget.take();
      return send(`GET ${target.pathname}`, "GET", target, named ? apiHeaders : unnamed, null, MAX_ANSWER_BYTES);
    },

    // No granular scope covers uploads, so the key is never sent, and cannot reach the storage host.
    async download(path, maxBytes) {
      let target = new URL(path, base);
      const name = `GET ${target.pathname}`;
      await budget.take();
      for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
        const answer = await send(name, "GET", target, {}, null, maxBytes);
        if (answer.status < 300) return answer.body;
        // A limit at the storage host is no reason to pause the forum's requests.
        if (answer.status >= 400 && hop > 0) throw explainAnswer(name, answer);
        if (answer.status >= 400) return fail(name, answer);
        const next = URL.parse(answer.headers.location ?? "", target.href);
        if (!next || !/^https?:$/.test(next.protocol)) break;
        target = next;
      }
      throw new ForumError("refused", `${name} redirects to no file`);
    },

    close: () => dispatcher.destroy(),
  };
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
