import { expect, it } from "vitest";
import { answer, question, receiveWebhooks, startForum } from "./harness.ts";

// Rules of Discourse that an admin is likely to trip over.

async function startTopic(options = {}) {
  const started = await startForum(options);
  started.forum.openTopic(question);
  return started;
}

it("sends a ping and nothing else while the webhook is not active", async () => {
  const { forum } = await startForum({ webhookActive: false });
  const received = await receiveWebhooks(forum);
  forum.openTopic(question);
  expect(await forum.ping()).toBe(200);
  await forum.webhooksSettled();
  expect(received.map(({ event }) => event)).toEqual(["ping"]);
});

it("does not count an HTML comment toward the minimum length", async () => {
  const { create } = await startTopic();
  expect((await create({ raw: `Muted.\n\n<!-- podmedic ${"aBcDeFg".repeat(9)} -->` })).status).toBe(422);
});

it("lets a moderator's key edit anyone's post, but not with a blocked word", async () => {
  const { edit } = await startTopic({ blockedWords: ["flushall"] });
  expect((await edit(1, { raw: answer })).status).toBe(200);
  expect((await edit(1, { raw: `${answer} Run FLUSHALL.` })).status).toBe(422);
});

it("gives a deleted account's posts no name", async () => {
  const { forum, get } = await startTopic();
  forum.deleteUser("asker");
  expect((await get("/t/1.json")).body.post_stream.posts).toMatchObject([{ username: null, user_id: null }]);
});

it("moves a reply with its id, copies a first post, and closes a topic that was merged", async () => {
  const { forum } = await startTopic();
  const first = forum.openTopic({ title: "Another", raw: "The same, on my cluster.", author: "member", createdAt: 5 });
  const reply = forum.reply(2, { raw: answer, replyTo: 1 });
  expect(forum.movePosts([first.id, reply.id], 1)).toMatchObject([
    { id: 4, topicId: 1, number: 2, author: "member", raw: first.raw, createdAt: 5 },
    { id: reply.id, topicId: 1, number: 3, replyTo: 2 },
  ]);
  expect(forum.topic(2)).toMatchObject({ closed: true, posts: [{ id: first.id }, { number: 3 }, { number: 4 }] });
});
