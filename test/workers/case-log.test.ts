import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { listNeeds } from "../../bot/store/index.ts";
import { createStore, DEFAULT_TIMING } from "../../workers/index.ts";
import { makeCase, reportCases } from "../support/cases.ts";
import { useRedis } from "../support/redis.ts";

const server = useRedis();

async function open() {
  const { redis, prefix } = await server.connect();
  return { redis, prefix, store: createStore(redis, { prefix, repliesPerHour: 60, timing: DEFAULT_TIMING }) };
}
const wrong = (...findings) => ({ by: "moderator", note: "", findings, at: 1 });
const DAY = 86_400_000;
const FIRST_PAGE = { offset: 0, limit: 25 };
const HANDED_OVER = { state: "handed-over", handover: { at: 1, reason: "stuck" } };

const listTopics = async (store, filter) =>
  (await store.listCases(filter, FIRST_PAGE)).cases.map(({ topicId }) => topicId);
const listOutcomes = async (store) =>
  (await store.countOutcomes()).map(({ cause, outcome, count }) => `${cause} ${outcome} ${count}`).sort();

function skipDays(days) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + days * DAY });
  onTestFinished(() => vi.useRealTimers());
}

describe("the case log", () => {
  it("lists each case once, as it is now, newest first", async () => {
    const { store } = await open();
    await reportCases(store, 1, makeCase({ verdict: "unrelated", at: 1 }));
    await reportCases(store, 2, makeCase({ at: 2 }));
    await reportCases(store, 1, makeCase({ at: 3 }));
    expect((await store.listCases({}, FIRST_PAGE)).cases).toMatchObject([
      { ...makeCase({ at: 3 }), topicId: 1 },
      { ...makeCase({ at: 2 }), topicId: 2 },
    ]);
  });

  it("counts a diagnosis and its feedback once, however often the job runs", async () => {
    const { store } = await open();
    const called = makeCase({ feedback: [wrong("disk-full"), wrong("disk-full", "never-given")] });
    for (const supportCase of [makeCase(), makeCase(), called, called]) await reportCases(store, 1, supportCase);
    await reportCases(store, 2, makeCase({ delivery: "dry-run" }));
    await reportCases(store, 3, makeCase({ delivery: "failed" }));
    await reportCases(store, 4, makeCase({ verdict: "needs-evidence" }));
    expect(await store.countByCause()).toEqual(new Map([["disk-full", { given: 2, wrong: 1 }]]));
  });

  it("knows the oldest row of each section of the Inbox, until that is dismissed", async () => {
    const { store } = await open();
    const handedOver = (at) => makeCase({ ...HANDED_OVER, handover: { at, reason: "stuck" } });
    expect(await store.listOldestNeeds()).toEqual([]);
    await reportCases(store, 1, handedOver(20));
    await reportCases(store, 2, handedOver(10));
    await reportCases(store, 3, makeCase({ attention: { why: "question", postNumber: 3, at: 30 } }));
    const question = { kind: "question", at: 30 };
    expect(await store.listOldestNeeds()).toEqual([{ kind: "handover", at: 10 }, question]);
    await store.dismiss(2, 101, listNeeds(handedOver(10))[0].stamp);
    expect(await store.listOldestNeeds()).toEqual([{ kind: "handover", at: 20 }, question]);
  });

  it("keeps a handover in the Inbox behind any number of newer cases", async () => {
    const { store } = await open();
    await reportCases(store, 1, makeCase(HANDED_OVER));
    for (let first = 2; first < 1100; first += 100) {
      const topicIds = Array.from({ length: 100 }, (_, index) => first + index);
      await Promise.all(topicIds.map((topicId) => reportCases(store, topicId, makeCase({ at: topicId }))));
    }
    expect(await listTopics(store, { need: "handover" })).toEqual([1]);
    const oldest = await store.listCases({}, { offset: 1099, limit: 25 });
    expect(oldest).toMatchObject({ cases: [{ topicId: 2 }, { topicId: 1 }], total: 1101 });
  });

  it("lists a case for each of its needs, and a dismissal hides that need alone", async () => {
    const { store } = await open();
    const KINDS = ["handover", "question", "wrong"];
    async function listAfter(fields) {
      await reportCases(store, 1, makeCase(fields));
      const lists = await Promise.all(KINDS.map((need) => listTopics(store, { need })));
      return KINDS.filter((_, at) => lists[at].length > 0);
    }
    async function dismiss(kind) {
      const [supportCase] = (await store.load(1)).cases;
      await store.dismiss(1, 101, listNeeds(supportCase).find((need) => need.kind === kind).stamp);
    }
    const marked = { feedback: [wrong("disk-full")] };
    const question = (postNumber) => ({ attention: { why: "question", postNumber, at: postNumber } });
    expect(await listAfter(marked)).toEqual(["wrong"]);
    await dismiss("wrong");
    const all = { ...marked, ...HANDED_OVER, ...question(3) };
    expect(await listAfter(all)).toEqual(["handover", "question"]);
    await dismiss("handover");
    await dismiss("question");
    expect(await listAfter(all)).toEqual([]);
    expect(await listAfter({ ...all, ...question(4) })).toEqual(["question"]);
    expect(await listAfter({ ...all, handover: { at: 1, reason: "asked" } })).toEqual(["handover"]);
    const feedback = [wrong("disk-full"), { ...wrong("disk-full"), at: 9 }];
    expect(await listAfter({ ...all, feedback, handover: { at: 5, reason: "staff" } })).toEqual(["wrong"]);
  });

  it("finds a case by any mix of filters, and no longer by what it was", async () => {
    const { store } = await open();
    await reportCases(store, 1, makeCase({ at: 1, delivery: "failed" }));
    await reportCases(store, 1, makeCase({ at: 2, state: "solved" }));
    await reportCases(store, 2, makeCase({ at: 3, verdict: "needs-evidence", feedback: [wrong("oom-killed")] }));
    expect(await listTopics(store, { delivery: "failed" })).toEqual([]);
    expect(await listTopics(store, { delivery: "posted" })).toEqual([2, 1]);
    expect(await listTopics(store, { label: "solved", delivery: "posted", cause: "disk-full" })).toEqual([1]);
    expect(await listTopics(store, { label: "gap", cause: "oom-killed" })).toEqual([2]);
    expect(await listTopics(store, { label: "gap", cause: "disk-full" })).toEqual([]);
  });

  it("ends up as if only a case's last report had come, even when reports overlap", async () => {
    const { redis, prefix } = await open();
    const reports = fc.record({
      state: fc.constantFrom("waiting", "diagnosed", "solved", "handed-over"),
      cause: fc.constantFrom(null, "disk-full", "oom-killed"),
      replies: fc.integer({ min: 1, max: 3 }),
      feedback: fc.constantFrom([], [wrong("disk-full")]),
    });
    let stores = 0;
    async function play(history) {
      const store = createStore(redis, { prefix: `${prefix}-${stores++}`, repliesPerHour: 60, timing: DEFAULT_TIMING });
      await Promise.all(history.map((fields) => reportCases(store, 1, makeCase({ ...fields, at: Date.now() }))));
      const filters = [{ need: "handover" }, { need: "wrong" }, { label: "solved" }, { cause: "disk-full" }];
      return [await listOutcomes(store), await Promise.all(filters.map((filter) => listTopics(store, filter)))];
    }
    const property = fc.asyncProperty(fc.array(reports, { minLength: 2, maxLength: 5 }), async (history) => {
      expect(await play(history)).toEqual(await play(history.slice(-1)));
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it("lists and counts a case as abandoned once its asker has been quiet for a week", async () => {
    const { store } = await open();
    await reportCases(store, 1, makeCase({ at: Date.now() }));
    expect(await listTopics(store, { label: "abandoned" })).toEqual([]);
    skipDays(8);
    expect(await listTopics(store, { label: "abandoned" })).toEqual([1]);
    expect(await listOutcomes(store)).toEqual(["disk-full abandoned 1", "disk-full answered 1"]);
  });

  it("leaves out a case whose record has expired, and then keeps nothing of it", async () => {
    const { store, redis, prefix } = await open();
    await reportCases(store, 1, makeCase({ ...HANDED_OVER, replies: 0 }));
    await redis.del(`${prefix}:topic:1`);
    expect(await store.listCases({}, FIRST_PAGE)).toEqual({ cases: [], total: 0 });
    skipDays(181);
    await reportCases(store, 2);
    expect(await redis.keys(`${prefix}:case-log:*`)).toEqual([]);
  });

  it("opens what format 1 stored, and finds the handover that its list had dropped", async () => {
    const { store, redis, prefix } = await open();
    const at = Date.now();
    const save = (topicId, fields, ...more) =>
      redis.hset(`${prefix}:topic:${topicId}`, "case:101", JSON.stringify(makeCase({ at, ...fields })), ...more);
    await save(6, HANDED_OVER);
    await save(7, HANDED_OVER, "dismissed:101", "handover 1");
    // Both began as dry runs. Only the first was approved.
    await save(8, { mode: "dry-run", delivery: "posted", state: "solved" });
    await save(9, { mode: "dry-run", delivery: "none", state: "solved" });
    await redis.zadd(`${prefix}:cases:v1`, 1, "7:101", 2, "8:101", 3, "9:101");
    await redis.hset(`${prefix}:entry-counts:v1`, "given:disk-full", 3);
    await redis.set(`${prefix}:last-webhook`, '{"v":1,"at":5}');

    expect(await listTopics(store, { need: "handover" })).toEqual([6]);
    expect((await listTopics(store, {})).sort()).toEqual([6, 7, 8, 9]);
    expect(await listOutcomes(store)).toEqual([
      "disk-full answered 3",
      "disk-full handed-over 2",
      "disk-full replies 1",
      "disk-full solved 1",
    ]);
    expect((await store.countByCause()).get("disk-full")).toEqual({ given: 3, wrong: 0 });
    expect(await store.readLastWebhook()).toBe(5);
  });
});

describe("outcomes", () => {
  const answered = (fields) =>
    makeCase({
      cause: "disk-full",
      state: "diagnosed",
      replies: 1,
      openedAt: Date.now(),
      activeAt: Date.now(),
      ...fields,
    });

  it("counts each case once, as it now stands", async () => {
    const { store } = await open();
    for (const state of ["diagnosed", "solved", "solved"]) await reportCases(store, 1, answered({ state, replies: 2 }));
    expect(await listOutcomes(store)).toEqual(["disk-full answered 1", "disk-full replies 2", "disk-full solved 1"]);
    await reportCases(
      store,
      1,
      answered({ cause: "oom-killed", state: "handed-over", feedback: [wrong("disk-full")] }),
    );
    expect(await listOutcomes(store)).toEqual([
      "disk-full wrong 1",
      "oom-killed answered 1",
      "oom-killed handed-over 1",
    ]);
  });

  it("shows no hash for a cause that the knowledge has lost", async () => {
    const { store } = await open();
    await reportCases(store, 1, answered({ cause: "?a1va5", feedback: [wrong("?a1va5")] }));
    expect(await listOutcomes(store)).toEqual(["removed-cause answered 1", "removed-cause wrong 1"]);
    expect(JSON.stringify(await store.listCases({}, FIRST_PAGE))).not.toContain("a1va5");
  });

  it("counts a quiet case as abandoned, in the week in which it was opened", async () => {
    const { store } = await open();
    const openedAt = Date.now() - 14 * DAY;
    await reportCases(store, 1, answered({ openedAt, activeAt: openedAt }));
    const { week } = (await store.countOutcomes()).find(({ outcome }) => outcome === "abandoned");
    expect([new Date(week).getUTCDay(), Math.floor((openedAt - Date.parse(week)) / (7 * DAY))]).toEqual([1, 0]);
  });

  it("leaves out silence, old weeks, and every reply that the asker cannot see", async () => {
    const { store } = await open();
    await reportCases(store, 1, answered({ replies: 0, state: "none" }));
    await reportCases(store, 2, answered({ openedAt: Date.now() - 90 * DAY }));
    await reportCases(store, 3, answered({ mode: "dry-run", delivery: "dry-run" }));
    for (const [at, delivery] of ["held", "waiting", "failed"].entries())
      await reportCases(store, 4 + at, answered({ delivery }));
    await reportCases(store, 7, answered({ mode: "whisper" }));
    expect(await listOutcomes(store)).toEqual([]);
    await reportCases(store, 3, answered({ mode: "dry-run", delivery: "posted", state: "solved" }));
    expect(await listOutcomes(store)).toContain("disk-full solved 1");
  });
});
