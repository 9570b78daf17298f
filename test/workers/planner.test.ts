import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { plan } from "../../bot/converse/index.ts";
import { describeDiscourse } from "../../bot/forum/index.ts";
import { samples } from "../../practice-forum/index.ts";
import { createPlanner } from "../../workers/index.ts";
import { knowledge } from "../support/knowledge.ts";
import { makePost, makeRecord, makeThread, NOW } from "../support/threads.ts";

const RUNAWAY_THREAD = new URL("../support/runaway-thread.js", import.meta.url).href;
const settings = {
  profile: describeDiscourse("https://forum.example.org"),
  botName: "podmedic",
  categories: null,
  mode: "reply",
  now: NOW,
};

const threadTitled = (title) => makeThread({ title, posts: [makePost({ text: samples[0].raw })] });
const expected = plan(threadTitled("Help"), makeRecord(), knowledge, settings);

function openPlanner(script) {
  const planner = createPlanner(script);
  onTestFinished(() => planner.close());
  return (title, using = knowledge) => planner.plan(threadTitled(title), makeRecord(), using, settings);
}

test("knowledge reaches a thread unchanged", () => {
  expect(structuredClone(knowledge)).toStrictEqual(knowledge);
});

test("plans what the main thread would", async () => {
  expect(expected.writes).toHaveLength(1);
  expect(await openPlanner()("Help")).toEqual(expected);
});

test("plans each topic with the knowledge that its caller holds, even an older one", async () => {
  const planTitled = openPlanner();
  const newer = { ...knowledge, revision: "newer" };
  const order = [knowledge, newer, newer, knowledge];
  const plans = await Promise.all(order.map((using) => planTitled("Help", using)));
  expect(plans.map(({ cases }) => cases[0].revision)).toEqual(order.map(({ revision }) => revision));
});

test("ends a plan after two minutes, and still makes the one that waited behind it", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const channel = new BroadcastChannel("runaway-thread");
  onTestFinished(() => channel.close());
  const planTitled = openPlanner(RUNAWAY_THREAD);

  const [endless, next] = [planTitled("never ends"), planTitled("Help")];
  await once(channel, "message");
  vi.advanceTimersByTime(120_000);
  await expect(endless).rejects.toThrow("It took more than 120 s.");
  expect(await next).toEqual(expected);
});

test("ends a plan that passes the memory limit, and still makes the one that waited behind it", async () => {
  const planTitled = openPlanner(RUNAWAY_THREAD);
  const [greedy, next] = [planTitled("eats memory"), planTitled("Help")];
  await expect(greedy).rejects.toMatchObject({ code: "ERR_WORKER_OUT_OF_MEMORY" });
  expect(await next).toEqual(expected);
});
