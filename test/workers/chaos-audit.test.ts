import { expect, test } from "vitest";
import { auditForum, auditRedis } from "../../bench/chaos/audit.ts";
import { useRedis } from "../support/redis.ts";
import { failing, openStage } from "../support/stage.ts";

const server = useRedis();

test("the chaos run's audit passes a correct bot, and counts each thing that goes wrong", async () => {
  const { forum, bot, settled, replies } = await openStage(server);
  const post = forum.openTopic(failing);
  await settled();
  const request = forum.reply(post.topicId, { raw: "I would like a human to look at this, please." });
  await settled();
  const name = "payroll-1-prod";
  const dueReplies = [post, request].map((due) => ({ post: due, caseId: post.id }));
  const expected = { dueReplies, handovers: [post.id], withdrawn: new Set([name]), hiddenTopics: new Set() };
  const audit = async () => ({
    ...auditForum(forum, expected),
    ...(await auditRedis(bot.redis, bot.prefix, expected)),
  });
  expect(await audit()).toEqual({ missing: 0, doubled: 0, misplaced: 0, quoted: 0, kept: 0, unlisted: 0 });

  forum.configure({ webhookUrl: null });
  dueReplies.push({ post: forum.openTopic(failing), caseId: 0 });
  forum.reply(post.topicId, { author: forum.botUsername, raw: replies(post.topicId)[0].raw });
  forum.reply(post.topicId, { author: forum.botUsername, raw: `kubectl -n ${name} get pods` });
  await bot.store.filesOf(post.topicId).save("a.log", { content: { state: "read", text: name }, maxLength: 100 });
  await bot.store.forgetCases(post.topicId, (await bot.store.load(post.topicId)).cases);
  expect(await audit()).toEqual({ missing: 1, doubled: 1, misplaced: 1, quoted: 1, kept: 1, unlisted: 1 });
});
