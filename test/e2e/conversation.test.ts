import { expect, test } from "vitest";
import { CONFIRMED, DENIED, DENIED_LOG, HEALTHY, LIKELY, LOOP_LOG, ME_TOO, OPEN } from "../support/output.ts";
import { useRedis } from "../support/redis.ts";
import { knowledge, openStage } from "../support/stage.ts";
import { without } from "../support/talk.ts";

const server = useRedis();
const MODERATOR = { author: "moderator" };
const DENIED_TITLE = knowledge.causes.get(DENIED).title.en;

/** A topic on the practice forum. Each step waits until the bot has done all that it will do. */
async function openTopic(raw, options) {
  const stage = await openStage(server, options);
  const { forum, settled } = stage;
  const first = forum.openTopic({ title: "Help, please", raw });
  const { topicId } = first;
  await settled();
  async function say(text, draft = {}) {
    const post = forum.reply(topicId, { raw: text, ...draft });
    await settled();
    return post;
  }
  return { ...stage, first, topicId, say, said: () => stage.replies(topicId) };
}

test("asks, gets the log, confirms, and closes with one line once the pods are ready", async () => {
  const { say, said } = await openTopic(OPEN);
  await say("Thanks, one moment.");
  await say(LIKELY);
  const last = await say(LOOP_LOG);
  await say(HEALTHY);
  expect(said()).toMatchObject([
    { raw: expect.stringContaining("-c config-init") },
    { raw: expect.stringContaining("Diagnosis (likely)") },
    { raw: expect.stringContaining("Now confirmed"), replyTo: last.number },
    { raw: expect.stringContaining("works again") },
  ]);
});

test("answers a log that is sent while the first reply is being written", async () => {
  const { forum, settled, replies } = await openStage(server);
  const { topicId } = forum.openTopic({ title: "Help, please", raw: OPEN });
  forum.disrupt.request = async ({ action }) => {
    if (action !== "create-post") return;
    delete forum.disrupt.request;
    forum.reply(topicId, { raw: DENIED_LOG });
    await forum.webhooksSettled();
  };
  await settled();
  expect(replies(topicId)).toMatchObject([
    { number: 3, raw: expect.stringContaining("No diagnosis yet") },
    { replyTo: 2, raw: expect.stringContaining(DENIED_TITLE) },
  ]);
});

test("reads an attached log, and marks the diagnosis that it overturns", async () => {
  const { forum, say, said } = await openTopic(LIKELY);
  await say(forum.upload("init.log", DENIED_LOG).markdown);
  expect(said()).toMatchObject([
    { raw: expect.stringMatching(/^> \*\*Superseded/) },
    { raw: expect.stringContaining(DENIED_TITLE) },
  ]);
});

test("follows an edit in place, and stops quoting a deleted post", async () => {
  const { forum, first, settled, said } = await openTopic(OPEN);
  forum.edit(first.id, { raw: CONFIRMED });
  await settled();
  expect(said()).toMatchObject([{ raw: expect.stringContaining("Permission denied") }]);
  forum.deletePost(first.id, "asker");
  await settled();
  expect(said()).toMatchObject([{ raw: expect.not.stringContaining("denied") }]);
});

test("answers a me-too under their post, and not a +1", async () => {
  const { say, said } = await openTopic(LIKELY);
  await say("+1, my Redis does not start either", { author: "member" });
  const { number } = await say(ME_TOO, { author: "other" });
  expect(said()).toMatchObject([{ replyTo: null }, { replyTo: number, raw: expect.stringContaining(DENIED_TITLE) }]);
});

test("uses new knowledge only when told to re-analyse", async () => {
  let current = without(DENIED);
  const { say, said } = await openTopic(CONFIRMED, { getKnowledge: () => current });
  current = knowledge;
  await say("Anyone?");
  expect(said()).toMatchObject([{ raw: expect.stringContaining("No diagnosis yet") }]);
  await say("@podmedic reanalyze", MODERATOR);
  expect(said()).toMatchObject([
    { raw: expect.stringContaining(DENIED_TITLE) },
    { raw: expect.stringContaining("Before: cause still open") },
  ]);
});

test("stays muted after the command is tidied away, until unmuted", async () => {
  const { forum, say, said } = await openTopic(OPEN);
  forum.deletePost((await say("@podmedic 静音", MODERATOR)).id);
  await say(DENIED_LOG);
  expect(said()).toHaveLength(2);
  await say("@podmedic unmute", MODERATOR);
  expect(said().at(-1).raw).toContain(DENIED_TITLE);
});

test("withdraws a diagnosis that is called wrong, and records why", async () => {
  const { bot, topicId, say, said } = await openTopic(CONFIRMED);
  await say("@podmedic wrong, the volume is read-only");
  expect(said()[0].raw).toContain("withdrawn");
  expect((await bot.store.load(topicId)).cases).toMatchObject([
    { feedback: [{ by: "asker", note: "the volume is read-only", findings: [DENIED] }] },
  ]);
});

test("whispers until staff publish", async () => {
  const { say, said } = await openTopic(CONFIRMED, { env: { PODMEDIC_MODE: "whisper" } });
  await say("@podmedic publish", { ...MODERATOR, replyTo: 2 });
  expect(said()).toMatchObject([
    { type: "whisper", raw: expect.stringContaining(DENIED_TITLE) },
    { type: "regular", raw: expect.stringContaining(DENIED_TITLE) },
    { type: "whisper", raw: expect.stringContaining("posted in public") },
  ]);
});

test("does not send what a dry run held back when the mode changes", async () => {
  const { bot, addBot, forum, topicId, settled, said } = await openTopic(CONFIRMED, {
    env: { PODMEDIC_MODE: "dry-run" },
  });
  await bot.close();
  const { queue } = await addBot({ env: { PODMEDIC_MODE: "reply" } });
  forum.reply(topicId, { raw: "+1", author: "member" });
  await settled(queue);
  expect(said()).toEqual([]);
});

test("sees a case through in a topic of 200 posts", async () => {
  const { forum, topicId, say, said } = await openTopic(OPEN, { env: { DISCOURSE_REQUESTS_PER_MINUTE: "6000" } });
  forum.disrupt.webhook = () => ({ drop: true });
  for (let n = 0; n < 196; n += 1) forum.reply(topicId, { raw: `+1, Redis here too (${n})`, author: `member${n}` });
  await forum.webhooksSettled();
  delete forum.disrupt.webhook;
  await say(ME_TOO, { author: "other" });
  await say(LIKELY);
  expect(said()).toMatchObject([
    { replyTo: null },
    { replyTo: 199, raw: expect.stringContaining(DENIED_TITLE) },
    { replyTo: 201, raw: expect.stringContaining("Diagnosis (likely)") },
  ]);
});
