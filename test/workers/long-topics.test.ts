import { expect, test } from "vitest";
import { useRedis } from "../support/redis.ts";
import { failing, openStage } from "../support/stage.ts";

const server = useRedis();

/** An answered topic with `length` more posts, of which the bot has been told nothing. */
async function open(length) {
  const stage = await openStage(server);
  const { forum, settled } = stage;
  const { topicId } = forum.openTopic(failing);
  await settled();
  forum.disrupt.webhook = () => ({ drop: true });
  const posts = Array.from({ length }, (_, at) =>
    forum.reply(topicId, { author: "bystander", raw: `Following, day ${at}.` }),
  );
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

test("answers from a post far down a long topic, even if the webhook of its edit was lost", async () => {
  const { forum, topicId, posts, replies, countRequests, look } = await open(200);
  await countRequests(look);
  forum.disrupt.webhook = () => ({ drop: true });
  forum.edit(posts[100].id, { raw: failing.raw.replaceAll("redis-ha", "web-redis-ha") });
  await countRequests(look);
  expect(replies(topicId)).toHaveLength(2);
});

test.each([0, 200])("spends no request on a +1 after %i posts, but answers that member's failure", async (length) => {
  const { forum, topicId, replies, countRequests } = await open(length);
  expect(await countRequests(() => forum.reply(topicId, { author: "passer-by", raw: "+1" }))).toBe(0);
  await countRequests(() =>
    forum.reply(topicId, { author: "passer-by", raw: failing.raw.replaceAll("redis-ha", "web-redis-ha") }),
  );
  expect(replies(topicId)).toHaveLength(2);
});
