import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const complete = (content) => (response) =>
  response
    .writeHead(200, { "content-type": "application/json" })
    .end(JSON.stringify({ choices: [{ message: { content } }], usage: { prompt_tokens: 900, completion_tokens: 30 } }));

/**
 * An OpenAI-compatible API on loopback. Its `answer` is a function of the response, or the model's choices, where
 * each quote that is left out is the post's last line.
 */
export async function openModelServer(answer) {
  const http = createServer(async (request, response) => {
    const body = await json(request);
    const [system, user] = body.messages.map(({ content }) => content);
    server.requests.push({ url: request.url, headers: request.headers, body, system, user });
    if (typeof server.answer === "function") return server.answer(response);
    const quote = user.split("\n").findLast((line) => !line.startsWith("```"));
    const causes = (server.answer.causes ?? []).map((cause) => ({ quote, confidence: "likely", ...cause }));
    complete(JSON.stringify({ quote, question: "none", ...server.answer, causes }))(response);
  }).listen(0, "127.0.0.1");
  await once(http, "listening");
  onTestFinished(() => http.close().closeAllConnections());
  const url = `http://127.0.0.1:${http.address().port}/v1`;
  const server = { url, env: { PODMEDIC_LLM_URL: url, PODMEDIC_LLM_MODEL: "reader" }, answer, requests: [] };
  return server;
}

/** Words that the built-in reader cannot make out. */
export const VAGUE = "Our Redis has gone to meet its maker.";
export const VAGUE_FOLLOW_UP = "The kettle sings another tune today.";
