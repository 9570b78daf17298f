import { createHmac } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { createWebhookReader } from "../../../bot/forum/discourse/index.ts";
import { createMetrics } from "../../../bot/monitor/index.ts";
import { createServer } from "../../../bot/web/index.ts";
import { silentLog } from "../../support/redis.ts";

const SECRET = "a-webhook-secret";
const post = {
  id: 9,
  topic_id: 7,
  post_number: 1,
  updated_at: "2026-03-01T12:00:00Z",
  post_type: 1,
  username: "asker",
  raw: "中文",
  created_at: "2026-03-01T12:00:00Z",
};
// The spacing would not survive being parsed and written again.
const BODY = JSON.stringify({ post }, null, 3);
const sign = (body, secret = SECRET) => `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;

function open({ connected = true, webhook = {} } = {}) {
  const queued = [];
  const intake = async (notice) => queued.push(notice.topicId) > 0;
  const metrics = createMetrics(() => Promise.reject(new Error("away")));
  const app = createServer({
    webhook: webhook && { reader: createWebhookReader(SECRET), intake, isConnected: () => connected, ...webhook },
    isReady: async () => connected,
    metrics,
    renderMetrics: () => metrics.render({ revision: "r" }, []),
    log: silentLog,
  });
  onTestFinished(() => app.close());

  async function deliver(body = BODY, extra = {}) {
    const all = {
      "content-type": "application/json",
      "x-discourse-event": "post_created",
      "x-discourse-event-signature": sign(body),
      ...extra,
    };
    const headers = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== null));
    return (await app.inject({ method: "POST", url: "/webhooks/discourse", headers, body })).statusCode;
  }
  return { app, queued, deliver };
}

test.each(["application/json", "application/x-www-form-urlencoded", null])("queues a post sent as %s", async (type) => {
  const { deliver, queued } = open();
  expect(await deliver(BODY, { "content-type": type })).toBe(202);
  expect(queued).toEqual([7]);
});

test.each([
  ["no signature", 401, BODY, { "x-discourse-event-signature": null }],
  ["another secret's signature", 401, BODY, { "x-discourse-event-signature": sign(BODY, "another") }],
  ["a signature cut short", 401, BODY, { "x-discourse-event-signature": "sha256=ab" }],
  ["a changed body", 401, `${BODY} `, { "x-discourse-event-signature": sign(BODY) }],
  ["no body", 400, "", {}],
  ["a body that is not JSON", 400, "{", {}],
  ["a post with no topic", 400, JSON.stringify({ post: { ...post, topic_id: "../7" } }), {}],
  ["a body over 2 MB", 413, BODY.padEnd(2 * 1024 * 1024 + 1), {}],
  ["a ping", 200, '{"ping":"OK"}', { "x-discourse-event": "ping" }],
  ["an event that it does not know", 200, "{}", { "x-discourse-event": "constructor" }],
])("answers %s with %i, queues nothing, and goes on working", async (_name, status, body, headers) => {
  const { deliver, queued } = open();
  expect(await deliver(body, headers)).toBe(status);
  expect(queued).toEqual([]);
  expect(await deliver()).toBe(202);
});

test("takes a body of just under 2 MB", async () => {
  expect(await open().deliver(BODY.padEnd(2 * 1024 * 1024 - 10))).toBe(202);
});

test("answers 503 when queuing fails", async () => {
  expect(await open({ webhook: { intake: () => Promise.reject(new Error("timed out")) } }).deliver()).toBe(503);
});

test("is alive but not ready while Redis is away", async () => {
  const { app, deliver } = open({ connected: false });
  expect(await deliver()).toBe(503);
  expect((await app.inject("/healthz")).statusCode).toBe(200);
  expect((await app.inject("/readyz")).statusCode).toBe(503);
  expect((await app.inject("/metrics")).body).toContain("podmedic_redis_up 0");
});

test("has no webhook route without a secret", async () => {
  expect(await open({ webhook: null }).deliver()).toBe(404);
});

test("says at its root that it runs, and how to get the console", async () => {
  expect(await open().app.inject("/")).toMatchObject({
    statusCode: 200,
    body: expect.stringContaining("CONSOLE_TOKEN"),
  });
});
