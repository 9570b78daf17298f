import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { startPracticeForum } from "../../practice-forum/index.ts";

export const question = { title: "Redis will not start", raw: "The first server pod has been Pending for an hour." };
export const answer = "Please send the events of that pod.";

/** A forum that closes with the test, and a client that calls it with the bot's key. */
export async function startForum(options = {}) {
  const forum = await startPracticeForum(options);
  onTestFinished(() => forum.close());

  async function call(method, path, body?, headers = {}) {
    const response = await fetch(forum.url + path, {
      method,
      redirect: "manual",
      headers: {
        "Api-Key": forum.settings.apiKey,
        "Api-Username": forum.botUsername,
        ...(body && { "Content-Type": "application/json" }),
        ...headers,
      },
      body: body && JSON.stringify(body),
    });
    const content = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(content) : content };
  }

  return {
    forum,
    call,
    get: (path, headers = {}) => call("GET", path, undefined, headers),
    create: (fields = {}) => call("POST", "/posts.json", { topic_id: 1, raw: answer, ...fields }),
    edit: (id, post) => call("PUT", `/posts/${id}.json`, { post }),
  };
}

/** Points the forum's webhook at a local server, and gives the list of what that receives. */
export async function receiveWebhooks(forum, status = 200) {
  const received = [];
  const server = createServer(async (request, response) => {
    const raw = await text(request);
    received.push({
      event: request.headers["x-discourse-event"],
      headers: request.headers,
      raw,
      body: JSON.parse(raw),
    });
    response.writeHead(status).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  forum.configure({ webhookUrl: `http://127.0.0.1:${server.address().port}/hook` });
  return received;
}
