import { expect, test } from "vitest";
import { useRedis } from "../support/redis.ts";
import { failing, HOUR, knowledge, openStage, unrelated } from "../support/stage.ts";

const server = useRedis();

test("answers with one read and one write, and records the case", async () => {
  const { forum, bot, settled, replies } = await openStage(server, { forum: { basePath: "/forum" } });
  const { id, topicId } = forum.openTopic(failing);
  await settled();
  expect(forum.requests().map(({ action }) => action)).toEqual(["read-topic", "create-post"]);
  expect(await bot.store.load(topicId)).toMatchObject({
    outcome: { status: "done", writes: [{ delivery: "posted", postId: replies(topicId)[0].id }] },
    cases: [{ case: id, title: failing.title, verdict: "diagnosed", delivery: "posted" }],
  });
});

test("in dry-run mode records what it would have said, and writes nothing", async () => {
  const { forum, bot, settled } = await openStage(server, { env: { PODMEDIC_MODE: "dry-run" } });
  const { topicId } = forum.openTopic(failing);
  await settled();
  expect(forum.requests().map(({ action }) => action)).toEqual(["read-topic"]);
  expect((await bot.store.load(topicId)).cases).toMatchObject([{ delivery: "dry-run", reply: expect.any(String) }]);
});

test("in whisper mode whispers", async () => {
  const { forum, settled, replies } = await openStage(server, { env: { PODMEDIC_MODE: "whisper" } });
  const { topicId } = forum.openTopic(failing);
  await settled();
  expect(replies(topicId)).toMatchObject([{ type: "whisper" }]);
});

test("reads an attached log from the forum's storage, with no key", async () => {
  const { forum, bot, settled } = await openStage(server, { forum: { uploadStorage: "redirect" } });
  const { markdown } = forum.upload("output.log", failing.raw);
  const { topicId } = forum.openTopic({ title: "Cannot sign in", raw: `The output is attached.\n\n${markdown}` });
  await settled();
  expect((await bot.store.load(topicId)).cases).toMatchObject([{ verdict: "diagnosed", delivery: "posted" }]);
  const downloads = forum.requests().filter(({ action }) => action === "download" || action === "storage");
  expect(downloads.map(({ sentApiKey }) => sentApiKey)).toEqual([false, false]);
});

test.each([
  ["is public", {}, "posted", ["answered"]],
  ["the forum refuses", { forum: { scopes: ["topics:read", "posts:list"] } }, "failed", []],
  ["the forum holds", { forum: { botIsStaff: false, requireApproval: true } }, "held", []],
  ["a dry run keeps back", { env: { PODMEDIC_MODE: "dry-run" } }, "dry-run", []],
])(
  "counts a case as answered only if its asker can see the reply: one that %s",
  async (_, options, delivery, counted) => {
    const { forum, bot, settled } = await openStage(server, options);
    const { topicId } = forum.openTopic(failing);
    await settled();
    expect((await bot.store.load(topicId)).cases).toMatchObject([{ delivery }]);
    expect((await bot.store.countOutcomes()).map(({ outcome }) => outcome)).toEqual(counted);
  },
);

test("does not send again a reply that is held, or was then rejected", async () => {
  const { forum, bot, settled } = await openStage(server, { forum: { botIsStaff: false, requireApproval: true } });
  const { topicId } = forum.openTopic(failing);
  await settled();
  forum.reject(forum.heldPosts()[0].id);
  await bot.queue.add(topicId, { wake: true });
  await settled();
  expect(forum.requestCount("create-post")).toBe(1);
  expect((await bot.store.load(topicId)).cases).toMatchObject([{ delivery: "held" }]);
});

test("does not repost a deleted reply, even one that Redis had forgotten", async () => {
  const { forum, bot, settled, replies } = await openStage(server, { forum: { botIsStaff: false } });
  const { topicId } = forum.openTopic(failing);
  await settled();
  await bot.redis.del(`${bot.prefix}:topic:${topicId}`);
  forum.reply(topicId, { raw: "Thanks, I will try that." });
  await settled();
  forum.deletePost(replies(topicId)[0].id);
  await bot.queue.add(topicId, { wake: true });
  await settled();
  expect(forum.requestCount("create-post")).toBe(1);
});

test("on a new Redis, holds back the reply to an older post, which a lost write may yet answer", async () => {
  const { forum, bot, replies } = await openStage(server, { timing: { lateWriteMs: HOUR } });
  const older = forum.openTopic({ ...failing, createdAt: performance.timeOrigin - 1000 });
  await expect.poll(() => bot.queue.count()).toMatchObject({ delayed: 1 });
  await forum.waitForPost({ topicId: forum.openTopic(failing).topicId, author: forum.botUsername });
  expect(replies(older.topicId)).toEqual([]);
});

test("holds replies back once the hour's are used up, and keeps them", async () => {
  const { forum, bot, settled, replies } = await openStage(server, { env: { PODMEDIC_REPLIES_PER_HOUR: "1" } });
  forum.openTopic(failing);
  await settled();
  const { topicId } = forum.openTopic(failing);
  await expect.poll(() => bot.queue.count()).toMatchObject({ delayed: 1 });
  expect(replies(topicId)).toEqual([]);

  await bot.redis.del(`${bot.prefix}:replies`);
  await bot.queue.add(topicId, { wake: true });
  await settled();
  expect(replies(topicId)).toHaveLength(1);
});

test("answers another member after one has given more commands than the hour has replies", async () => {
  const { forum, bot, replies } = await openStage(server, { env: { PODMEDIC_REPLIES_PER_HOUR: "10" } });
  for (let count = 0; count < 4; count++) {
    const { topicId } = forum.openTopic({ ...unrelated, author: "chatty" });
    for (const word of ["mute", "unmute", "mute"]) forum.reply(topicId, { author: "chatty", raw: `@podmedic ${word}` });
  }
  await forum.webhooksSettled();
  await expect.poll(() => bot.queue.count()).toMatchObject({ waiting: 0, active: 0 });
  expect(forum.requestCount("create-post")).toBe(3);

  const { topicId } = forum.openTopic(failing);
  await expect.poll(() => replies(topicId)).toHaveLength(1);
});

test("asks for the knowledge anew in each job", async () => {
  let current = knowledge;
  const { forum, bot, settled } = await openStage(server, { getKnowledge: () => current });
  current = { ...knowledge, revision: "swapped" };
  const { topicId } = forum.openTopic(failing);
  await settled();
  expect((await bot.store.load(topicId)).cases).toMatchObject([{ revision: "swapped" }]);
});

test("ends quietly when the topic is gone", async () => {
  const { bot, settled } = await openStage(server);
  await bot.queue.add(404, { wake: true });
  await settled();
  expect((await bot.store.load(404)).outcome.status).toBe("gone");
  expect(await bot.queue.listFailed(knowledge)).toEqual([]);
});

test("a mute follows a post that is moved to another topic without its replies", async () => {
  const { forum, bot, settled, replies } = await openStage(server);
  const first = forum.openTopic(failing);
  await settled();
  forum.reply(first.topicId, { raw: "@podmedic mute" });
  await settled();
  const { topicId } = forum.openTopic({ ...unrelated, author: "someone" });
  forum.movePosts([first.id], topicId);
  await bot.queue.add(topicId, { wake: true });
  await settled();
  expect(forum.posts({ topicId, author: first.author })).toHaveLength(1);
  expect(replies(topicId)).toEqual([]);
});
