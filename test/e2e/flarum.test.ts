import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { createLogger } from "../../bot/monitor/index.ts";
import { startBot } from "../../cli/bot.ts";
import { createCleanup } from "../../cli/cleanup.ts";
import { parseSettings, settingsSchema } from "../../cli/settings/index.ts";
import { DEFAULT_TIMING } from "../../workers/index.ts";
import { readRecording } from "../bot/forum/flarum/read-recording.ts";
import { useRedis } from "../support/redis.ts";
import { runToEnd } from "../support/served.ts";
import { knowledge } from "../support/stage.ts";

const server = useRedis();

const flarumAt = (url) => ({
  FLARUM_URL: url,
  FLARUM_API_KEY: "key",
  FLARUM_API_USERNAME: "podmedic",
  REDIS_URL: server.url,
});

/** A real server, because nock would also take over the connections to Redis. */
async function serveRecording(name) {
  const { scene, exchanges } = readRecording(name);
  const sent = [];
  const forum = createServer(async (request, response) => {
    const { method, url: path } = request;
    sent.push({ method, path, body: await text(request) });
    const { status = 500, json } = exchanges.find((each) => each.method === method && each.path === path) ?? {};
    response.writeHead(status).end(JSON.stringify(json));
  }).listen(0, "127.0.0.1");
  await once(forum, "listening");
  onTestFinished(() => void forum.close());
  return { ...scene, url: `http://127.0.0.1:${forum.address().port}/forum`, sent };
}

test("a poll finds two topics: the failure costs a read and a write, and the unrelated one nothing", async () => {
  const { url, topicId, first, sent } = await serveRecording("new-topics");
  const settings = parseSettings(settingsSchema, {
    ...flarumAt(url),
    PODMEDIC_SWEEP_SECONDS: "3600",
    PORT: "0",
  });
  const cleanup = createCleanup();
  onTestFinished(() => cleanup.run());
  const { prefix } = await server.connect();
  const options = { getKnowledge: () => knowledge, getKnowledgeProblems: () => [], log: createLogger("silent") };
  // The recorded posts are older than the bot, so on a new Redis their replies would first sit out a block.
  const timing = { ...DEFAULT_TIMING, lateWriteMs: 0 };
  const bot = await startBot(settings, { ...options, role: "all", cleanup, prefix, timing });

  await expect.poll(async () => (await bot.store.load(topicId)).outcome).toBeTruthy();
  expect(sent.map(({ method, path }) => `${method} ${path.split("?")[0]}`)).toEqual([
    "GET /forum/api",
    "GET /forum/api/posts",
    `GET /forum/api/discussions/${topicId}`,
    "POST /forum/api/posts",
  ]);
  const { content } = JSON.parse(sent[3].body).data.attributes;
  expect(content).toMatch(
    new RegExp(`^@"alice"#p${first}\\n[\\s\\S]*Permission denied[\\s\\S]*\\[\\]\\(#podmedic-[\\w-]+\\)$`),
  );
  expect(content).not.toMatch(/<small>|<!--|\[details/);
});

test("backlog finds the failure with one read, and writes nothing", async () => {
  const { url, topicId, sent } = await serveRecording("new-topics");
  const { code, stdout } = await runToEnd(["backlog"], flarumAt(url));
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(new RegExp(`^${url}/d/${topicId}  \\S+ \\(confirmed\\) .*\n$`)),
  ]);
  expect(sent.map(({ method }) => method)).toEqual(["GET", "GET", "GET"]);
});
