import { expect, it, onTestFinished, vi } from "vitest";
import { startPracticeForum } from "../../practice-forum/index.ts";
import { answer, question, startForum } from "./harness.ts";

async function startFailing(disruption) {
  const started = await startForum();
  started.forum.openTopic(question);
  started.forum.disrupt.request = () => disruption;
  return started;
}

const limited = expect.objectContaining({
  error_type: "rate_limit",
  extras: { wait_seconds: 7, time_left: "7 seconds" },
});

it.each([
  ["admin-rate-limit", 429, limited, "7", "admin_api_key_rate_limit"],
  ["ip-rate-limit", 429, expect.stringMatching(/^Slow down, too many requests/), "7", "ip_10_secs_limit"],
  ["nginx-rate-limit", 429, expect.stringMatching(/^<html>/), null, null],
  ["account-rate-limit", 429, limited, "7", null],
  ["bad-gateway", 502, expect.stringMatching(/^<html>/), null, null],
  ["read-only", 503, expect.objectContaining({ error_type: "read_only" }), null, null],
])("acts out %s and stores nothing", async (failure, ...expected) => {
  const { forum, create } = await startFailing({ failure, waitSeconds: 7 });
  const { status, body, headers } = await create();
  expect([status, body, headers.get("retry-after"), headers.get("discourse-rate-limit-error-code")]).toEqual(expected);
  expect(forum.posts()).toHaveLength(1);
});

it("still reads in read-only mode", async () => {
  const { get } = await startFailing({ failure: "read-only" });
  expect((await get("/t/1.json")).status).toBe(200);
});

it("stores a post and then drops the connection", async () => {
  const { forum, create } = await startFailing({ failure: "store-then-drop" });
  await expect(create()).rejects.toThrow("fetch failed");
  expect(forum.posts({ author: "podmedic" })).toHaveLength(1);
  expect(forum.requests()).toMatchObject([{ action: "create-post", status: null }]);
});

it("answers 504 and stores the post later", async () => {
  const { forum, create } = await startFailing({ failure: "timeout-then-store", storeAfterMs: 1000 });
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  expect((await create()).status).toBe(504);
  expect(forum.posts()).toHaveLength(1);
  vi.advanceTimersByTime(1000);
  expect(forum.posts({ author: "podmedic" })).toMatchObject([{ raw: answer }]);
});

it("lets a quick request overtake a slow one", async () => {
  const { forum, create } = await startFailing(undefined);
  forum.disrupt.request = ({ body }) => (body.raw === answer ? { latencyMs: 3_600_000 } : undefined);
  // The slow one ends when the forum closes.
  create().catch(() => {});
  await expect.poll(() => forum.requestCount()).toBe(1);
  expect((await create({ raw: `${answer} Quickly.` })).body.id).toBe(2);
});

it("holds a request while the hook is at work", async () => {
  const { forum, create } = await startFailing(undefined);
  forum.disrupt.request = async () => {
    await forum.waitForPost({ topicId: 1 });
    forum.reply(1, { raw: "Here is the log." });
  };
  expect((await create()).body.post_number).toBe(3);
});

it("counts every request but keeps only the newest thousand", async () => {
  const { forum, get, create } = await startFailing(undefined);
  await create();
  for (let count = 0; count < 1000; count += 1) await get("/t/9.json");
  expect([forum.requestCount(), forum.requestCount("create-post")]).toEqual([1001, 1]);
  expect(forum.requests().map((request) => request.path)).toEqual(Array(1000).fill("/t/9.json"));
  forum.resetRequests();
  expect([forum.requestCount(), forum.requests()]).toEqual([0, []]);
});

it("gives up waiting for a post at the time-out, or when it closes", async () => {
  const { forum } = await startForum();
  await expect(forum.waitForPost({ author: "podmedic" }, 1)).rejects.toThrow("within 1 ms");
  const waiting = expect(forum.waitForPost({})).rejects.toThrow("closed");
  await forum.close();
  await waiting;
});

it("fails to start on a port that is taken", async () => {
  const { forum } = await startForum();
  await expect(startPracticeForum({ port: Number(new URL(forum.url).port) })).rejects.toThrow("EADDRINUSE");
});
