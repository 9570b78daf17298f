import { createHmac } from "node:crypto";
import { expect, it } from "vitest";
import { answer, question, receiveWebhooks, startForum } from "./harness.ts";

it("signs the body's bytes, and names the event and the forum", async () => {
  const { forum } = await startForum({ basePath: "/forum", webhookSecret: "a-secret-of-the-test" });
  const received = await receiveWebhooks(forum);
  forum.openTopic({ title: "起不来", raw: "Pod 一直是 Pending", categoryId: 2 });
  await forum.webhooksSettled();

  const { headers, raw, body } = received.find((hook) => hook.event === "post_created");
  expect(headers).toMatchObject({
    "x-discourse-event-signature": `sha256=${createHmac("sha256", "a-secret-of-the-test").update(raw).digest("hex")}`,
    "x-discourse-event-type": "post",
    "x-discourse-event-id": "2",
    "x-discourse-instance": forum.url,
    "content-length": String(Buffer.byteLength(raw)),
    connection: "close",
  });
  expect(body.post).toMatchObject({ raw: "Pod 一直是 Pending", topic_title: "起不来", category_id: 2 });
});

it("sends no signature without a secret", async () => {
  const { forum } = await startForum({ webhookSecret: null });
  const received = await receiveWebhooks(forum);
  expect(await forum.ping()).toBe(200);
  expect(received).toMatchObject([{ raw: '{"ping":"OK"}' }]);
  expect(received[0].headers).not.toHaveProperty("x-discourse-event-signature");
});

it.each([
  ["a whisper", (forum) => forum.reply(1, { raw: answer, whisper: true }), ["post_created"]],
  ["a private message", (forum) => forum.openTopic({ ...question, recipients: [] }), ["topic_created", "post_created"]],
  ["an edit", (forum) => forum.edit(1, { raw: answer }), ["post_edited"]],
  ["an edit that changes nothing", (forum) => forum.edit(1, { raw: `${question.raw}\n` }), []],
  ["an edit with a new title", (forum) => forum.edit(1, { raw: answer, title: "Solved" }), ["topic_edited"]],
  ["a deleted reply", (forum) => forum.deletePost(2), ["post_destroyed"]],
  ["a reply deleted by its author", (forum) => forum.deletePost(2, "asker"), ["post_edited", "post_destroyed"]],
  [
    "a topic deleted and recovered",
    (forum) => [forum.deletePost(1), forum.recoverPost(1)],
    ["post_destroyed", "topic_destroyed", "post_recovered", "topic_recovered"],
  ],
  ["a solution", (forum) => [forum.solve(2), forum.unsolve(1)], ["accepted_solution", "unaccepted_solution"]],
  ["closing", (forum) => forum.closeTopic(1), ["post_created", "topic_closed_status_updated"]],
])("announces %s", async (_, act, events) => {
  const { forum } = await startForum();
  forum.openTopic(question);
  forum.reply(1, { raw: answer });
  const received = await receiveWebhooks(forum);
  act(forum);
  await forum.webhooksSettled();
  expect(forum.deliveries().map((delivery) => delivery.event)).toEqual(events);
  expect(received.map((hook) => hook.event).sort()).toEqual(events.toSorted());
});

it("announces the bot's own writes", async () => {
  const { forum, create, edit } = await startForum();
  forum.openTopic(question);
  await receiveWebhooks(forum);
  await edit((await create()).body.id, { raw: `${answer} Thanks.` });
  expect(forum.deliveries()).toMatchObject([
    { event: "post_created", postId: 2 },
    { event: "post_edited", postId: 2 },
  ]);
});

it("freezes a delayed payload when the event happens", async () => {
  const { forum } = await startForum();
  forum.openTopic(question);
  const received = await receiveWebhooks(forum);
  forum.disrupt.webhook = ({ event }) => (event === "post_created" ? { delayMs: 50 } : undefined);
  forum.edit(forum.reply(1, { raw: "before" }).id, { raw: "after" });
  await forum.webhooksSettled();
  const texts = received.map(({ headers, body }) => [headers["x-discourse-event"], body.post.raw]);
  expect(Object.fromEntries(texts)).toEqual({ post_created: "before", post_edited: "after" });
});

it("repeats with new event ids, and redelivers a dropped webhook with its own", async () => {
  const { forum } = await startForum();
  const received = await receiveWebhooks(forum);
  forum.disrupt.webhook = ({ event }) => (event === "topic_created" ? { drop: true } : { repeat: 2 });
  forum.openTopic(question);
  await forum.webhooksSettled();
  expect(received.map((hook) => hook.headers["x-discourse-event-id"]).sort()).toEqual(["2", "3", "4"]);
  expect(new Set(received.map((hook) => hook.raw)).size).toBe(1);

  expect(await forum.redeliver(forum.deliveries()[0])).toBe(200);
  expect(received[3]).toMatchObject({ event: "topic_created", headers: { "x-discourse-event-id": "1" } });
});

it("records a refusal and never retries", async () => {
  const { forum } = await startForum();
  const received = await receiveWebhooks(forum, 503);
  forum.openTopic(question);
  await forum.webhooksSettled();
  expect(forum.deliveries().map((delivery) => delivery.status)).toEqual([503, 503]);
  expect(received).toHaveLength(2);
});

it("records -1 when the receiver gives no answer", async () => {
  const { forum } = await startForum();
  const { forum: receiver } = await startForum();
  receiver.disrupt.request = () => ({ failure: "store-then-drop" });
  forum.configure({ webhookUrl: `${receiver.url}/hook` });
  expect(await forum.ping()).toBe(-1);
});
