import { describe, expect, test, vi } from "vitest";
import { ForumError } from "../../bot/forum/index.ts";
import { useRedis } from "../support/redis.ts";
import { readAllText } from "../support/redis-text.ts";
import { failing, HOUR, knowledge, openStage } from "../support/stage.ts";

const server = useRedis();
const DAY = 24 * HOUR;
const PRIVATE = "acme-payroll";
const POLLING = { DISCOURSE_WEBHOOK_SECRET: undefined, PODMEDIC_SWEEP_SECONDS: "1" };

const output = (namespace) =>
  [
    `$ kubectl -n ${namespace} get pods`,
    "redis-ha-server-0   0/2   Init:0/1   0   31m",
    `$ kubectl -n ${namespace} describe pod redis-ha-server-0`,
    "mount: unknown filesystem type 'nfs'",
  ].join("\n");

/** A topic whose reply repeats the name of the poster's namespace. */
async function open(options = {}, draft = () => ({})) {
  const stage = await openStage(server, options);
  const { forum, bot, replies, settled } = stage;
  const post = forum.openTopic({ title: "Redis will not start", raw: output(PRIVATE), ...draft(forum) });
  await forum.waitForPost({ topicId: post.topicId, author: forum.botUsername });
  await settled();
  const listKeysWith = async (word) =>
    [...(await readAllText(bot.redis, bot.prefix))].flatMap(([key, text]) => (text.includes(word) ? key : []));
  const readReplies = () => String(replies(post.topicId).map(({ raw }) => raw));
  expect(readReplies()).toContain(PRIVATE);
  expect(await listKeysWith(PRIVATE)).not.toEqual([]);
  return { ...stage, post, topicId: post.topicId, listKeysWith, readReplies };
}

const withFile = (forum) => ({
  raw: `The output is attached.\n\n${forum.upload("out.log", output(PRIVATE)).markdown}`,
});

describe.each([
  ["with webhooks", {}],
  ["with polling alone", POLLING],
])("%s", (_name, env) => {
  test.each([
    ["is deleted", (forum, post) => forum.deletePost(post.id)],
    ["turns private", (forum, post) => forum.makePrivate(post.topicId)],
  ])("Redis forgets the title, the quotes and the file of a topic that %s", async (_what, takeBack) => {
    const { forum, bot, post, listKeysWith } = await open({ env }, (forum) => ({
      ...withFile(forum),
      title: `Redis of ${PRIVATE} will not start`,
    }));
    takeBack(forum, post);
    await expect.poll(() => listKeysWith(PRIVATE)).toEqual([]);
    await expect.poll(() => bot.store.listCases({}, { offset: 0, limit: 10 })).toEqual({ cases: [], total: 0 });
  });

  test("a file that is edited out leaves the reply and Redis", async () => {
    const { forum, post, listKeysWith, readReplies } = await open({ env }, withFile);
    forum.edit(post.id, { raw: output("web") });
    await expect.poll(readReplies).not.toContain(PRIVATE);
    await expect.poll(() => listKeysWith(PRIVATE)).toEqual([]);
  });

  test("an accepted solution solves the case", async () => {
    const { forum, bot, topicId, replies } = await open({ env });
    forum.solve(replies(topicId)[0].id);
    await expect.poll(async () => (await bot.store.load(topicId)).cases).toMatchObject([{ state: "solved" }]);
  });
});

describe("the quote goes", () => {
  test("from a closed topic", async () => {
    const { forum, post, topicId, listKeysWith, readReplies, settled } = await open();
    forum.closeTopic(topicId);
    forum.edit(post.id, { raw: output("web") });
    await settled();
    expect(readReplies()).not.toContain(PRIVATE);
    expect(await listKeysWith(PRIVATE)).toEqual([]);
  });

  test("from a public reply after the bot was put in a dry run", async () => {
    const { forum, bot, addBot, post, readReplies, settled } = await open();
    await bot.close();
    const dry = await addBot({ env: { PODMEDIC_MODE: "dry-run" } });
    forum.edit(post.id, { raw: output("web") });
    await settled(dry.queue);
    expect(readReplies()).not.toContain(PRIVATE);
  });

  test("while the next reply waits for the hourly limit", async () => {
    const { forum, bot, post, topicId, readReplies } = await open({ env: { PODMEDIC_REPLIES_PER_HOUR: "1" } });
    forum.reply(topicId, { raw: "I would like a human to look at this, please." });
    await expect.poll(() => bot.queue.count()).toMatchObject({ delayed: 1 });
    forum.edit(post.id, { raw: output("web") });
    await expect.poll(readReplies).not.toContain(PRIVATE);
  });

  test("from an old topic that Redis no longer knows", async () => {
    const { forum, bot, post, topicId, readReplies, settled } = await open({}, () => ({ title: "Please help" }));
    forum.backdate(topicId, 30 * DAY);
    await bot.redis.del(`${bot.prefix}:topic:${topicId}`);
    forum.edit(post.id, { raw: "Never mind." });
    await settled();
    expect(readReplies()).not.toContain(PRIVATE);
  });
});

test("an edit that the forum refuses for good is left to a moderator, in a closed topic too", async () => {
  const { forum, bot, post, topicId, listKeysWith } = await open();
  vi.spyOn(bot.forum, "editPost").mockRejectedValue(new ForumError("refused", "PUT answered 403", { status: 403 }));
  forum.closeTopic(topicId);
  forum.edit(post.id, { raw: output("web") });
  await expect
    .poll(async () => (await bot.store.load(topicId)).cases)
    .toMatchObject([{ attention: { why: "quote-remains" } }]);
  expect(await listKeysWith(PRIVATE)).toEqual([]);
});

test("Redis forgets an edited post though its topic can no longer be planned", async () => {
  const { forum, bot, post, listKeysWith, settled } = await open();
  vi.spyOn(bot.planner, "plan").mockRejectedValue(new Error("It took more than 120 s."));
  forum.edit(post.id, { raw: output("web") });
  await settled();
  expect(await listKeysWith(PRIVATE)).toEqual([]);
});

test("a refusal that quoted the post goes with the topic", async () => {
  const { forum, bot, settled } = await openStage(server, { forum: { blockedWords: [PRIVATE] } });
  const post = forum.openTopic({ title: "Redis will not start", raw: output(PRIVATE) });
  await settled();
  expect(await bot.queue.listFailed(knowledge)).toMatchObject([{ reason: expect.stringContaining(PRIVATE) }]);
  forum.deletePost(post.id);
  await settled();
  expect(String([...(await readAllText(bot.redis, bot.prefix))])).not.toContain(PRIVATE);
});

test("Redis holds no password from a title or a file, and the reply still warns of it", async () => {
  const { listKeysWith, readReplies } = await open({}, (forum) => ({
    title: "Redis will not start with --requirepass Hunter2title",
    raw: forum.upload("out.log", `${output(PRIVATE)}\nrequirepass Hunter2file`).markdown,
  }));
  expect(await listKeysWith("Hunter2")).toEqual([]);
  expect(readReplies()).toMatch(/password/);
});

test("a topic that is restored has its case again, and no second reply", async () => {
  const { forum, bot, post, topicId, replies, settled } = await open({ forum: { botIsStaff: false } });
  forum.deletePost(replies(topicId)[0].id);
  forum.deletePost(post.id);
  await settled();
  expect((await bot.store.load(topicId)).cases).toEqual([]);
  forum.recoverPost(post.id);
  await settled();
  expect((await bot.store.load(topicId)).cases).toMatchObject([{ case: post.id }]);
  expect(forum.requestCount("create-post")).toBe(1);
});

test("a reply that a moderator deleted does not come back after Redis has lost the topic", async () => {
  const { forum, bot, settled, replies } = await openStage(server);
  const { topicId } = forum.openTopic(failing);
  await settled();
  forum.deletePost(replies(topicId)[0].id);
  await settled();
  await bot.redis.del(`${bot.prefix}:topic:${topicId}`);
  await bot.queue.add(topicId, { wake: true });
  await settled();
  expect(forum.requestCount("create-post")).toBe(1);
});

test("a link to the forum's CDN is read from the forum itself, and an empty file is named", async () => {
  const { readReplies } = await open({}, (forum) => {
    const { sha1 } = forum.upload("out.log", output(PRIVATE));
    return {
      raw: `[out.log](https://cdn.forum.test/original/2X/a/${sha1}.log) ${forum.upload("new.log", "").markdown}`,
    };
  });
  expect(readReplies()).toMatch(/`new\.log`[^.]* empty/);
});
