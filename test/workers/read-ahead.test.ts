import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { createAnnounced } from "../../workers/index.ts";
import { useRedis } from "../support/redis.ts";
import { failing, knowledge, openStage, unrelated } from "../support/stage.ts";

const server = useRedis();

const noticeOf = (topicId, text = failing.raw) => ({
  topicId,
  title: failing.title,
  createdAt: 0,
  post: { number: 1, author: "asker", text },
});
const announce = (...notices) => {
  const announced = createAnnounced({ loadCarried: async () => [] }, () => knowledge);
  for (const notice of notices) announced.add(notice);
  return announced;
};

test("reads an announced post once, and only while the forum keeps the job waiting", async () => {
  const announced = announce(noticeOf(1), noticeOf(2));
  expect((await announced.workUntil(sleep(50), 1)).text).toBe(`${failing.title}\n\n${failing.raw}`);
  expect(await announced.workUntil(sleep(50), 1)).toBeUndefined();
  expect(await announced.workUntil(Promise.resolve(), 2)).toBeUndefined();
});

test("leaves a large post to the second thread, and forgets posts whose jobs ran elsewhere", async () => {
  expect(await announce(noticeOf(1, "redis ".repeat(5000))).workUntil(sleep(50), 1)).toBeUndefined();
  const crowded = announce(...Array.from({ length: 100 }, (_, at) => noticeOf(at + 1)));
  expect(await crowded.workUntil(sleep(50), 1)).toBeUndefined();
  expect(await crowded.workUntil(sleep(50), 100)).toBeDefined();
});

test("a slow forum gets the reply that a quick one does", async () => {
  const { forum, settled, replies } = await openStage(server);
  const quick = forum.openTopic(failing).topicId;
  await settled();
  forum.faults.request = () => ({ latencyMs: 100 });
  const slow = forum.openTopic({ ...failing, title: `${failing.title}!`, author: "other" }).topicId;
  await settled();
  const words = (topicId) => replies(topicId).map(({ raw }) => raw.replace(/<!--.*-->/, ""));
  expect(words(slow)).toHaveLength(1);
  expect(words(slow)).toEqual(words(quick));
});

test("a post that changed after its webhook is judged as it now is", async () => {
  const { forum, settled, replies } = await openStage(server);
  forum.faults.request = () => ({ latencyMs: 100 });
  const { id, topicId } = forum.openTopic({ ...failing, title: unrelated.title });
  forum.faults.webhook = () => ({ drop: true });
  forum.edit(id, { raw: unrelated.raw });
  await settled();
  expect(forum.requestCount("read-topic")).toBe(1);
  expect(replies(topicId)).toEqual([]);
});
