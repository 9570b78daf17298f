import { describe, expect, it } from "vitest";
import { createLastWebhook, createStore, DEFAULT_TIMING } from "../../workers/index.ts";
import { makeCase, reportCases } from "../support/cases.ts";
import { useRedis } from "../support/redis.ts";

const server = useRedis();

async function open() {
  const { redis, prefix } = await server.connect();
  return { redis, prefix, store: createStore(redis, { prefix, repliesPerHour: 60, timing: DEFAULT_TIMING }) };
}
const wrong = (...findings) => ({ by: "moderator", note: "", findings, at: 1 });

describe("the case log", () => {
  it("lists each case once, as it is now, newest first", async () => {
    const { store } = await open();
    await reportCases(store, 1, makeCase({ verdict: "unrelated", at: 1 }));
    await reportCases(store, 2, makeCase({ at: 2 }));
    await reportCases(store, 1, makeCase({ at: 3 }));
    expect(await store.listCases()).toMatchObject([
      { ...makeCase({ at: 3 }), topicId: 1 },
      { ...makeCase({ at: 2 }), topicId: 2 },
    ]);
  });

  it("counts a diagnosis and its feedback once, however often the job runs", async () => {
    const { store } = await open();
    const called = makeCase({ feedback: [wrong("disk-full"), wrong("disk-full", "never-given")] });
    for (const one of [makeCase(), makeCase(), called, called]) await reportCases(store, 1, one);
    await reportCases(store, 2, makeCase({ delivery: "dry-run" }));
    await reportCases(store, 3, makeCase({ delivery: "failed" }));
    await reportCases(store, 4, makeCase({ verdict: "needs-evidence" }));
    expect(await store.countByEntry()).toEqual(new Map([["disk-full", { given: 2, wrong: 1 }]]));
  });

  it("is bounded, and silent cases push out no answered one", async () => {
    const { store } = await open();
    const many = (count, from, fields) =>
      Array.from({ length: count }, (_, at) => reportCases(store, from + at, makeCase(fields)));
    await Promise.all(many(1010, 1, {}));
    await Promise.all(many(260, 2000, { verdict: "unrelated", state: "none" }));
    const cases = await store.listCases();
    expect([cases.length, cases.filter(({ verdict }) => verdict === "diagnosed").length]).toEqual([1250, 1000]);
  });

  it("leaves out a case whose record has expired", async () => {
    const { store, redis, prefix } = await open();
    await reportCases(store, 1, makeCase());
    await redis.del(`${prefix}:topic:1`);
    expect(await store.listCases()).toEqual([]);
  });

  it("opens what the first format stored", async () => {
    const { store, redis, prefix } = await open();
    await redis.zadd(`${prefix}:cases:v1`, 1, "7:101");
    await redis.hset(`${prefix}:topic:7`, "case:101", JSON.stringify(makeCase()));
    await redis.hset(`${prefix}:entry-counts:v1`, "given:disk-full", 3);
    await redis.set(`${prefix}:last-webhook`, '{"v":1,"at":5}');
    expect(await store.listCases()).toMatchObject([{ topicId: 7, case: 101 }]);
    expect((await store.countByEntry()).get("disk-full")).toEqual({ given: 3, wrong: 0 });
    expect(await createLastWebhook(redis, prefix).read()).toBe(5);
  });
});

describe("outcomes", () => {
  const DAY = 86_400_000;
  const answered = (fields) =>
    makeCase({
      cause: "disk-full",
      state: "diagnosed",
      replies: 1,
      openedAt: Date.now(),
      activeAt: Date.now(),
      ...fields,
    });
  const list = async (store) =>
    (await store.countOutcomes()).map(({ cause, outcome, count }) => `${cause} ${outcome} ${count}`).sort();

  it("counts each case once, as it now stands", async () => {
    const { store } = await open();
    for (const state of ["diagnosed", "solved", "solved"]) await reportCases(store, 1, answered({ state, replies: 2 }));
    expect(await list(store)).toEqual(["disk-full answered 1", "disk-full replies 2", "disk-full solved 1"]);
    await reportCases(
      store,
      1,
      answered({ cause: "oom-killed", state: "handed-over", feedback: [wrong("disk-full")] }),
    );
    expect(await list(store)).toEqual(["disk-full wrong 1", "oom-killed answered 1", "oom-killed handed-over 1"]);
  });

  it("counts a quiet case as abandoned, in the week in which it was opened", async () => {
    const { store } = await open();
    const openedAt = Date.now() - 14 * DAY;
    await reportCases(store, 1, answered({ openedAt, activeAt: openedAt }));
    const { week } = (await store.countOutcomes()).find(({ outcome }) => outcome === "abandoned");
    expect([new Date(week).getUTCDay(), Math.floor((openedAt - Date.parse(week)) / (7 * DAY))]).toEqual([1, 0]);
  });

  it("leaves out silence, old weeks, and a dry-run answer until it is posted", async () => {
    const { store } = await open();
    await reportCases(store, 1, answered({ replies: 0, state: "none" }));
    await reportCases(store, 2, answered({ openedAt: Date.now() - 90 * DAY }));
    await reportCases(store, 3, answered({ mode: "dry-run", delivery: "dry-run" }));
    expect(await list(store)).toEqual([]);
    await reportCases(store, 3, answered({ mode: "dry-run", delivery: "posted" }));
    await reportCases(store, 3, answered({ mode: "dry-run", delivery: "none", state: "solved" }));
    expect(await list(store)).toContain("disk-full solved 1");
  });
});
