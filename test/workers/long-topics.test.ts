import { expect, test } from "vitest";
import { useRedis } from "../support/redis.ts";
import { failing, openStage } from "../support/stage.ts";

const server = useRedis();

/** An answered topic with 200 posts by `author`, of which the bot has been told nothing. */
async function open(author) {
  const stage = await openStage(server);
  const { forum, settled } = stage;
  const { topicId } = forum.openTopic(failing);
  await settled();
  forum.disrupt.webhook = () => ({ drop: true });
  const posts = Array.from({ length: 200 }, (_, at) => forum.reply(topicId, { author, raw: `Following, day ${at}.` }));
  forum.disrupt.webhook = undefined;

  async function countRequests(act) {
    forum.resetRequests();
    await act();
    await settled();
    return forum.requestCount();
  }
  const look = () => stage.bot.queue.add(topicId, { wake: true });
  return { ...stage, topicId, posts, countRequests, look };
}

test.each(["bystander", "asker"])("reads only what is new among many posts by the %s", async (author) => {
  const { forum, topicId, countRequests, look } = await open(author);
  expect(await countRequests(look)).toBeGreaterThan(10);
  expect(await countRequests(() => forum.reply(topicId, { author, raw: "Any news?" }))).toBeLessThanOrEqual(2);
  expect(await countRequests(look)).toBeLessThanOrEqual(2);
});

test("sees an edit of a cached post", async () => {
  const { forum, topicId, posts, replies, countRequests, look } = await open("bystander");
  await countRequests(look);
  await countRequests(() => forum.edit(posts[100].id, { raw: failing.raw.replaceAll("redis-ha", "web-redis-ha") }));
  expect(replies(topicId)).toHaveLength(2);
});

test("spends no request on a passer-by's +1, but answers their own failure", async () => {
  const { forum, topicId, replies, countRequests } = await open("bystander");
  expect(await countRequests(() => forum.reply(topicId, { author: "passer-by", raw: "+1" }))).toBe(0);
  await countRequests(() =>
    forum.reply(topicId, { author: "passer-by", raw: failing.raw.replaceAll("redis-ha", "web-redis-ha") }),
  );
  expect(replies(topicId)).toHaveLength(2);
});
