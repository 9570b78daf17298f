import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { KEY_PREFIX } from "../../workers/index.ts";
import { useRedis } from "../support/redis.ts";
import { openBot, openForum } from "../support/stage.ts";

const server = useRedis();

/**
 * A forum's posts, and the Redis keys that the first release left for them. It had answered topics 1 and 2. The job
 * of topic 3 had failed, that of topic 4 was delayed by a rate limit, and that of topic 5 had not yet run.
 */
const released = JSON.parse(readFileSync(new URL("../fixtures/released/store.json", import.meta.url), "utf8"));

test("takes over the first release's records and jobs, and answers every topic once", async () => {
  const forum = await openForum();
  for (const { id, topicId, title, author, raw } of released.posts) {
    expect((title ? forum.openTopic({ title, raw }) : forum.reply(topicId, { author, raw })).id).toBe(id);
  }
  const { redis } = await server.connect();
  for (const [key, [command, ...values]] of Object.entries(released.keys)) await redis.call(command, key, ...values);
  const options = { prefix: KEY_PREFIX, env: { REDIS_URL: server.url } };

  const { store, queue } = await openBot(forum, { ...options, role: "web" });
  expect(await queue.count()).toEqual({ waiting: 1, active: 0, delayed: 1, failed: 1 });
  expect(await queue.listFailed()).toMatchObject([{ topicId: 3, reason: expect.stringContaining("403") }]);
  expect(await store.readSweep()).toMatchObject({ forum: null });
  expect(await store.load(1)).toMatchObject({
    claims: { "answer-1": { state: "posted", postId: 2 } },
    cases: [{ case: 1, state: "diagnosed", cause: "storage-client-missing", delivery: "posted" }],
  });
  expect((await store.load(2)).cases).toMatchObject([{ state: "waiting", replies: 1 }]);
  const { cases } = await store.listCases({}, { offset: 0, limit: 10 });
  expect(cases.map(({ topicId }) => topicId).sort()).toEqual([1, 2, 4]);

  await openBot(forum, { ...options, role: "worker" });
  await forum.waitForPost({ topicId: 5, author: forum.botUsername });
  await queue.retry([3]);
  for (const topicId of [1, 2, 4]) await queue.add(topicId, { wake: true });
  await expect.poll(() => queue.count()).toEqual({ waiting: 0, active: 0, delayed: 0, failed: 0 });
  const answered = forum.posts({ author: forum.botUsername }).map(({ topicId }) => topicId);
  expect(answered.sort()).toEqual([1, 2, 3, 4, 5]);
  expect(forum.requestCount("edit-post")).toBe(0);
});
