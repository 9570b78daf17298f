import { describe, expect, it, onTestFinished, vi } from "vitest";
import { answer, question, startForum } from "./harness.ts";

const DAY = 86_400_000;

async function startTopic(options = {}) {
  const started = await startForum(options);
  started.forum.openTopic(question);
  return started;
}

function skipTime(ms) {
  vi.setSystemTime(Date.now() + ms);
  onTestFinished(() => void vi.useRealTimers());
}

describe("creating a post", () => {
  it("stores it with normalised spaces, and answers without raw", async () => {
    const { forum, create } = await startTopic();
    const { status, body } = await create({ raw: "Run\u00a0this\u3000command, please.  \n", reply_to_post_number: 1 });
    expect([status, body.raw]).toEqual([200, undefined]);
    expect(body).toMatchObject({ id: 2, post_number: 2, reply_to_post_number: 1, username: "podmedic", yours: true });
    expect(forum.posts({ author: "podmedic" })).toMatchObject([{ raw: "Run this command, please." }]);
  });

  it("names a parameter of the wrong kind", async () => {
    const { create } = await startTopic();
    const { status, body } = await create({ raw: 7 });
    expect([status, body.error_type, body.errors]).toEqual([
      400,
      "invalid_parameters",
      [expect.stringMatching(/raw$/)],
    ]);
  });

  it("whispers for staff only, and always under a whisper", async () => {
    const { forum, create } = await startTopic();
    expect((await create({ whisper: true })).body.post_type).toBe(4);
    expect((await create({ reply_to_post_number: 2 })).body.post_type).toBe(4);
    forum.configure({ botIsStaff: false });
    expect((await create({ whisper: "true" })).status).toBe(403);
  });

  const botReplies = (count) => (forum) => {
    for (let index = 0; index < count; index += 1) forum.reply(1, { raw: `Reply ${index}`, author: "podmedic" });
  };
  const nothing = () => {};

  it.each([
    ["a blocked word", (forum) => forum.configure({ blockedWords: ["EVENTS"] }), {}, "can't post the word", 422],
    ["slow mode", (forum) => [botReplies(1)(forum), forum.setSlowMode(1, 600)], {}, "slow mode", 200],
    ["a closed topic", (forum) => forum.closeTopic(1), {}, "closed or deleted", 200],
    ["a deleted topic", (forum) => forum.deletePost(1), {}, "closed or deleted", 422],
    ["a missing topic", nothing, { topic_id: 9 }, "closed or deleted", 422],
    ["a short text", nothing, { raw: "Muted." }, "too short", 422],
    ["a long text", nothing, { raw: answer.repeat(1000) }, "limited to 32000", 422],
    ["a monotonous text", nothing, { raw: "ab".repeat(20) }, "seems unclear", 422],
    ["eleven mentions", nothing, { raw: "@a @b @c @d @e @f @g @h @i @j @k" }, "10 users", 200],
    ["a fourth reply in a row", botReplies(3), {}, "3 consecutive replies", 200],
  ])("refuses %s", async (_, prepare, fields, message, statusForStaff) => {
    const { forum, create } = await startTopic({ botIsStaff: false, replayProtection: false });
    prepare(forum);
    const before = forum.posts();
    expect(await create(fields)).toMatchObject({
      status: 422,
      body: { action: "create_post", errors: [expect.stringContaining(message)] },
    });
    expect(forum.posts()).toEqual(before);
    forum.configure({ botIsStaff: true });
    expect((await create(fields)).status).toBe(statusForStaff);
  });

  it("answers an identical request with the first result for two minutes", async () => {
    const { create } = await startTopic();
    expect([(await create()).body.id, (await create()).body.id]).toEqual([2, 2]);
    skipTime(121_000);
    expect((await create()).body.id).toBe(3);
  });

  it("remembers a refusal too", async () => {
    const { forum, create } = await startTopic({ botIsStaff: false });
    forum.closeTopic(1);
    await create();
    forum.closeTopic(1, false);
    expect((await create()).status).toBe(422);
  });

  it("refuses a non-staff account's same text in any topic for five minutes", async () => {
    const { forum, create } = await startTopic({ botIsStaff: false });
    forum.openTopic(question);
    await create();
    expect((await create({ topic_id: 2 })).body.errors).toEqual(["Body is too similar to what you recently posted"]);
    skipTime(301_000);
    expect((await create({ topic_id: 2 })).status).toBe(200);
  });

  it("doubles a post when both protections are off", async () => {
    const { create } = await startTopic({ botIsStaff: false, replayProtection: false, duplicateProtection: false });
    expect([(await create()).body.id, (await create()).body.id]).toEqual([2, 3]);
  });

  it("holds a non-staff post until it is rejected", async () => {
    const { forum, create } = await startTopic({ botIsStaff: false, requireApproval: true });
    const { status, body } = await create();
    expect([status, body.action, body.success, body.id]).toEqual([200, "enqueued", true, undefined]);
    await create({ raw: `${answer} Again.` });
    expect(forum.posts()).toHaveLength(1);

    const [first, second] = forum.heldPosts();
    forum.reject(second.id);
    expect(forum.posts({ author: "podmedic" })).toEqual([]);
    expect(forum.heldPosts()).toEqual([first]);
  });
});

describe("editing a post", () => {
  it.each(["original_text", "raw_old"])("gives 409 for a stale %s, and without it overwrites", async (field) => {
    const { forum, create, edit } = await startTopic();
    await create();
    forum.edit(2, { raw: "Corrected by staff." });
    expect((await edit(2, { raw: answer, [field]: answer })).status).toBe(409);
    expect(forum.posts()[1].raw).toBe("Corrected by staff.");
    expect((await edit(2, { raw: answer })).body.post.raw).toBe(answer);
  });

  it.each([
    ["someone else's post", 1, () => {}, 403],
    ["a missing post", 9, () => {}, 404],
    ["a deleted post", 2, (forum) => forum.deletePost(2), 404],
    ["a post of two days ago", 2, (forum) => forum.backdate(1, 2 * DAY), 422],
    ["a post in slow mode", 2, (forum) => forum.setSlowMode(1, 60), 422],
  ])("refuses a non-staff account %s", async (_, id, prepare, status) => {
    const { forum, create, edit } = await startTopic({ botIsStaff: false });
    await create();
    prepare(forum);
    expect((await edit(id, { raw: `${answer} Thanks.` })).status).toBe(status);
  });

  it("refuses a text that is too short", async () => {
    const { create, edit } = await startTopic();
    await create();
    expect((await edit(2, { raw: "Muted." })).status).toBe(422);
  });
});
