/** The one call to an OpenAI-compatible API. This file is loaded only when a model is first asked. */
import OpenAI, { APIError, type ClientOptions } from "openai";
import { EnvHttpProxyAgent, fetch, type RequestInit } from "undici";
import { z } from "zod";
import type { Prompt } from "./prompt.ts";

export type Endpoint = { url: string; model: string; key?: string };

export type Completion =
  | { content: string; tokens: { input: number; output: number } }
  /** `problem` is safe to log. `detail` is the server's own message, which may quote the post. */
  | { problem: string; detail?: string };

export type Client = (prompt: Prompt, schema: z.ZodType, signal: AbortSignal) => Promise<Completion>;

/** An answer takes about 100. The rest is for a model that reasons first. */
const MAX_OUTPUT_TOKENS = 4000;
const MAX_RESPONSE_BYTES = 1024 * 1024;

const tokens = z.number().nonnegative().catch(0);
const completionSchema = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string().nullish() }) })).min(1),
  usage: z.object({ prompt_tokens: tokens, completion_tokens: tokens }).nullish(),
});

export function createClient({ url, model, key }: Endpoint): Client {
  // As with the forum, only HTTPS goes through a proxy.
  const dispatcher = new EnvHttpProxyAgent({ httpProxy: "", maxResponseSize: MAX_RESPONSE_BYTES });
  // These replace the library's headers, which it would take from OPENAI_API_KEY and other variables of its own.
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  const send = (address: string, init: RequestInit): unknown =>
    fetch(address, { ...init, headers, dispatcher, redirect: "error" });
  const api = new OpenAI({
    baseURL: url,
    apiKey: "unused",
    logLevel: "off",
    maxRetries: 0,
    fetch: send as ClientOptions["fetch"],
  });

  return async ({ system, user }, schema, signal) => {
    const { $schema, ...jsonSchema } = z.toJSONSchema(schema);
    // No temperature is set, since some hosted models refuse any but their own.
    const request: OpenAI.ChatCompletionCreateParamsNonStreaming = {
      model,
      messages: [
        { role: "system", content: system },
        { role: "user", content: user },
      ],
      response_format: { type: "json_schema", json_schema: { name: "reading", strict: true, schema: jsonSchema } },
      max_completion_tokens: MAX_OUTPUT_TOKENS,
    };
    try {
      const { choices, usage } = completionSchema.parse(await api.chat.completions.create(request, { signal }));
      const content = choices[0]?.message.content ?? "";
      return { content, tokens: { input: usage?.prompt_tokens ?? 0, output: usage?.completion_tokens ?? 0 } };
    } catch (error) {
      if (!(error instanceof APIError)) return { problem: "The server's response is not a chat completion" };
      if (!error.status) return { problem: "The server cannot be reached, or redirects" };
      const detail = key ? error.message.replaceAll(key, "******") : error.message;
      return { problem: `The server answered ${error.status}`, detail };
    }
  };
}
