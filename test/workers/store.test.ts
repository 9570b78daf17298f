import { describe, expect, test } from "vitest";
import { createStore, DEFAULT_TIMING } from "../../workers/index.ts";
import { useRedis } from "../support/redis.ts";

const server = useRedis();
const HOUR = 3_600_000;
const outcome = { at: 1, status: "done", detail: "Done.", writes: [] };

async function open({ repliesPerHour = 100, lateWriteMs = 30_000 } = {}) {
  const { redis, prefix } = await server.connect();
  const store = createStore(redis, { prefix, repliesPerHour, timing: { ...DEFAULT_TIMING, lateWriteMs } });
  await store.allowPosts();
  return { redis, prefix, store, claim: async (key = "a", topicId = 7) => store.claim(await store.load(topicId), key) };
}

describe("claims", () => {
  test("grants one of many at once, and each key on its own", async () => {
    const { claim } = await open();
    const results = await Promise.all(Array.from({ length: 20 }, () => claim()));
    expect(results.filter(({ state }) => state === "granted")).toHaveLength(1);
    expect([(await claim("b")).state, (await claim("a", 8)).state]).toEqual(["granted", "granted"]);
  });

  test.each([{ state: "posted", postId: 12 }, { state: "held" }])("is used up for good once %j", async (settlement) => {
    const { store, claim } = await open();
    const { token } = await claim();
    await store.settle(7, "a", settlement, token);
    await store.settle(7, "a", { state: "refused" }, token);
    await store.settle(7, "a", { state: "unknown" }, token);
    expect(await claim()).toEqual({ state: "used" });
    expect((await store.load(7)).claims).toEqual({ a: settlement });
  });

  test("is released by its holder's refusal, and by no one else's", async () => {
    const { store, claim } = await open();
    const { token } = await claim();
    await store.settle(7, "a", { state: "refused" }, "another");
    expect((await claim()).state).toBe("blocked");
    await store.settle(7, "a", { state: "refused" }, token);
    expect((await claim()).state).toBe("granted");
  });

  test("after an unknown outcome, goes only to a job that read the thread once the block had ended", async () => {
    const { store, claim } = await open({ lateWriteMs: 500 });
    const { token } = await claim();
    const early = await store.load(7);
    await store.settle(7, "a", { state: "unknown" }, token);
    const { until } = (await store.load(7)).claims.a;
    await expect.poll(async () => (await store.load(7)).loadedAt).toBeGreaterThan(until);
    expect(await store.claim(early, "a")).toEqual({ state: "blocked", waitMs: 0 });
    expect((await claim()).state).toBe("granted");
  });

  test("is held back after a reconnect, even when another worker starts", async () => {
    const { store, claim } = await open();
    await store.blockPosts();
    await store.allowPosts();
    expect((await claim()).state).toBe("blocked");
  });

  test("is held back when Redis was emptied under a live connection", async () => {
    const { redis, claim } = await open();
    await redis.flushall();
    expect(await claim()).toMatchObject({ state: "blocked", waitMs: 30_000 });
  });
});

describe("replies an hour", () => {
  test("sends each waiting reply to its own free slot", async () => {
    const { redis, prefix, claim } = await open({ repliesPerHour: 2 });
    await redis.zadd(`${prefix}:replies`, Date.now() - 2 * HOUR, "expired", Date.now() - HOUR / 2, "earlier");
    expect((await claim("a")).state).toBe("granted");
    const waits = [await claim("b"), await claim("c"), await claim("b")];
    expect(waits.map(({ state, waitMs }) => [state, Math.round((waitMs / HOUR) * 2) / 2])).toEqual([
      ["hourly-limit", 0.5],
      ["hourly-limit", 1],
      ["hourly-limit", 0.5],
    ]);
  });

  test("does not count a refused reply", async () => {
    const { store, claim } = await open({ repliesPerHour: 1 });
    await store.settle(7, "a", { state: "refused" }, (await claim("a")).token);
    expect((await claim("b")).state).toBe("granted");
  });
});

describe("records", () => {
  test("carry a version, and expire after months", async () => {
    const { redis, prefix, store } = await open();
    await store.follow(7);
    expect([await store.isFollowed(7), await store.isFollowed(8)]).toEqual([true, false]);
    expect(await redis.hget(`${prefix}:topic:7`, "v")).toBe("1");
    expect(Math.round((await redis.ttl(`${prefix}:topic:7`)) / 86_400)).toBe(180);
  });

  test("of format 1 open", async () => {
    const { redis, prefix, store } = await open();
    await redis.hset(`${prefix}:topic:7`, {
      v: "1",
      "dealt-with": "[101]",
      "claim:answer-101": '{"state":"posted","postId":102}',
      outcome: '{"at":5,"status":"done","detail":"","writes":[{"case":101,"delivery":"posted","postId":102}]}',
      "case:101":
        '{"case":101,"postNumber":1,"author":"asker","evidence":"e","revision":"r","verdict":"diagnosed","findings":[{"id":"a","confidence":"likely"}],"requests":["pods"],"reply":"Text","feedback":[],"title":"Help","mode":"reply","delivery":"posted","at":5}',
    });
    expect(await store.load(7)).toMatchObject({
      claims: { "answer-101": { postId: 102 } },
      cases: [{ case: 101, reply: "Text" }],
      outcome: { status: "done" },
    });
    expect([await store.isDealtWith(7, 101), await store.isDealtWith(7, 10)]).toEqual([true, false]);
  });

  test("of a later format are refused, not misread", async () => {
    const { redis, prefix, store } = await open();
    await redis.hset(`${prefix}:topic:7`, "v", "99");
    await expect(store.load(7)).rejects.toThrow("needs a later podmedic");
  });

  test("keep a re-analysis until a job that saw it has ended", async () => {
    const { store } = await open();
    const id = await store.requestReanalysis(7);
    expect(await store.requestReanalysis(7)).toBe(id);
    await store.report(7, { outcome, cases: [], dealtWith: [], reanalysis: null });
    expect([(await store.load(7)).reanalysis, await store.readReanalysis(id)]).toEqual([id, null]);
    await store.report(7, { outcome, cases: [], dealtWith: [], reanalysis: id });
    expect([(await store.load(7)).reanalysis, await store.readReanalysis(id)]).toEqual([null, outcome]);
  });
});

test("one member's commands get a small share of the hour, across topics", async () => {
  const { store } = await open({ repliesPerHour: 10 });
  const claim = async (topicId, askedBy) => (await store.claim(await store.load(topicId), "a", askedBy)).state;
  const states = [];
  for (const topicId of [1, 2, 3, 4]) states.push(await claim(topicId, "chatty"));
  expect(states).toEqual(["granted", "granted", "granted", "hourly-limit"]);
  expect([await claim(5, "another"), await claim(6)]).toEqual(["granted", "granted"]);
});

test("an approval that comes while a job runs is left for the next run", async () => {
  const { store } = await open();
  const reanalysis = await store.requestReanalysis(7);
  const approval = { source: "posts", posts: "p", revision: "r", case: 101, hashes: ["h"] };
  const id = await store.requestApproved(7, approval);
  await store.report(7, { outcome, cases: [], dealtWith: [], reanalysis });
  expect(await store.load(7)).toMatchObject({ reanalysis: null, approvals: [{ ...approval, id }] });
  expect(await store.readReanalysis(id)).toBeNull();
  await store.report(7, { outcome, cases: [], dealtWith: [], reanalysis: id });
  expect((await store.load(7)).approvals).toEqual([]);
});
