import type { Knowledge } from "../knowledge/index.ts";
import type { ModelReading } from "../read/index.ts";
import { createAnswerSchema, readAnswer } from "./answer.ts";
import type { Client, Endpoint } from "./client.ts";
import { writePrompt } from "./prompt.ts";
import type { ModelRequest } from "./request.ts";

export type ModelSettings = Endpoint & { timeoutMs?: number };

export type Answer = { tokens?: { input: number; output: number } } & (
  | { result: "read"; reading: ModelReading }
  | { result: "voided" | "failed" | "skipped"; reading: null; problem: string; detail?: string }
);

/** Has a language model read one post. It never rejects. */
export type Model = (request: ModelRequest, knowledge: Knowledge) => Promise<Answer>;

const TIMEOUT_MS = 20_000;
/** After this many in a row the model is left alone for a while, so that not every post waits for it. */
const MAX_TIMEOUTS = 2;
const PAUSE_MS = 60_000;

export function createModel({ timeoutMs = TIMEOUT_MS, ...endpoint }: ModelSettings): Model {
  let client: Client | undefined;
  let timeouts = 0;
  let pausedUntil = 0;

  return async (request, knowledge) => {
    if (performance.now() < pausedUntil)
      return { result: "skipped", reading: null, problem: "The last calls took too long" };
    client ??= (await import("./client.ts")).createClient(endpoint);
    const prompt = writePrompt(request, knowledge);
    const schema = createAnswerSchema(prompt, knowledge);
    const deadline = AbortSignal.timeout(timeoutMs);
    const completion = await client(prompt, schema, deadline);

    timeouts = deadline.aborted ? timeouts + 1 : 0;
    if (timeouts >= MAX_TIMEOUTS) pausedUntil = performance.now() + PAUSE_MS;
    if (deadline.aborted) return { result: "failed", reading: null, problem: `No answer in ${timeoutMs / 1000} s` };
    if ("problem" in completion) return { result: "failed", reading: null, ...completion };

    const { content, tokens } = completion;
    const reading = readAnswer(content, schema, prompt, request);
    return typeof reading === "string"
      ? { result: "voided", reading: null, problem: reading, tokens }
      : { result: "read", reading, tokens };
  };
}
