import { expect, test, vi } from "vitest";
import { readMarker } from "../../bot/converse/index.ts";
import { ForumError } from "../../bot/forum/index.ts";
import { pickSoonest } from "../../workers/jobs/job-error.ts";
import { applyWrites } from "../../workers/jobs/write.ts";
import { useRedis } from "../support/redis.ts";
import { failNext, HOUR, openStage, unrelated } from "../support/stage.ts";
import { makeThread } from "../support/threads.ts";

const server = useRedis();
const fields = { kind: "answer", case: 1, evidence: "e", findings: [], requests: [], command: null, revision: "r" };
const draft = (key, text = `The reply with the key ${key}.`) => ({ text, marker: { ...fields, key } });
const create = (key, more = {}) => ({ action: "create", replyTo: 1, whisper: false, ...draft(key), ...more });

/** A topic that the bot itself ignores, with one post of the bot's to edit. */
async function open(options) {
  const stage = await openStage(server, options);
  const { topicId } = stage.forum.openTopic(unrelated);
  const apply = async (...writes) =>
    applyWrites(writes, {
      ...stage.bot,
      ...stage.bot.settings,
      maySend: () => true,
      thread: makeThread(),
      record: await stage.bot.store.load(topicId),
    });
  await apply(create("first"));
  const [, post] = (await stage.bot.forum.readThread(topicId)).posts;
  const edit = (more = {}) => ({ action: "edit", post, ...draft("first", "The reply, after its edit."), ...more });
  return { ...stage, topicId, apply, post, edit };
}

const deliveries = (results) => results.map(({ delivery }) => delivery);

test("makes several creates and edits, and each create once", async () => {
  const { bot, forum, topicId, apply, edit } = await open();
  const asked = forum.reply(topicId, { raw: "Me too, the same here." });
  const writes = [create("a", { replyTo: asked.number }), create("b", { whisper: true })];
  expect(deliveries(await apply(...writes, edit()))).toEqual(["posted", "posted", "edited"]);
  expect(deliveries(await apply(...writes))).toEqual(["none", "none"]);

  const own = (await bot.forum.readThread(topicId)).posts.filter(({ author }) => author === "podmedic");
  expect(own).toMatchObject([{ text: "The reply, after its edit." }, { replyTo: asked.number }, { kind: "whisper" }]);
  expect(own.map((post) => readMarker(post, bot.settings).intact)).toEqual([true, true, true]);
});

test("past the hourly limit, only an edit that takes a quote back goes ahead of the reply before it", async () => {
  const { apply, edit } = await open({ env: { PODMEDIC_REPLIES_PER_HOUR: "1" } });
  const edits = [edit({ needsPrevious: true }), edit({ needsPrevious: true, takesBack: true })];
  expect(deliveries(await apply(create("a"), ...edits))).toEqual(["waiting", "waiting", "edited"]);
});

test("does not overwrite an edit that a moderator made after the read", async () => {
  const { forum, replies, topicId, apply, post, edit } = await open();
  forum.edit(post.id, { raw: "A moderator's better answer." });
  expect(await apply(edit())).toMatchObject([{ jobError: { next: "retry" } }]);
  expect(replies(topicId)[0].raw).toBe("A moderator's better answer.");
});

test("lets no limited or refused edit hold back a new reply", async () => {
  const { forum, apply, edit } = await open();
  failNext(forum, "edit-post", { failure: "account-rate-limit", waitSeconds: 7200 });
  const limited = await apply(edit(), create("a"));
  expect(deliveries(limited)).toEqual(["waiting", "posted"]);
  expect(pickSoonest([limited[0].jobError])).toMatchObject({ next: "wait", waitMs: 7_200_000 });

  forum.configure({ scopes: ["topics:read", "topics:write"] });
  expect(deliveries(await apply(edit(), create("b")))).toEqual(["failed", "posted"]);
});

test("holds back a write that needs the one before it", async () => {
  const { forum, apply, edit } = await open();
  failNext(forum, "create-post", { failure: "read-only" });
  expect(deliveries(await apply(create("a"), edit({ needsPrevious: true })))).toEqual(["waiting", "waiting"]);
  expect(forum.requestCount("edit-post")).toBe(0);
});

test("creates nothing from a plan made while another of the topic's posts may still land", async () => {
  const { forum, apply } = await open({ timing: { lateWriteMs: HOUR } });
  failNext(forum, "create-post", { failure: "timeout-then-store", storeAfterMs: HOUR });
  expect(deliveries(await apply(create("a"), create("b")))).toEqual(["waiting", "posted"]);
  expect(await apply(create("c"))).toMatchObject([{ jobError: { next: "wait" } }]);
});

test("sends nothing, and gives the claim back, if the process was suspended while it claimed", async () => {
  const { forum, bot, apply } = await open();
  const { claim } = bot.store;
  vi.spyOn(bot.store, "claim").mockImplementationOnce((...args) => {
    vi.spyOn(Date, "now").mockReturnValue(Date.now() + HOUR);
    return claim(...args);
  });
  forum.resetRequests();
  const results = await apply(create("a")).finally(() => vi.restoreAllMocks());
  expect([deliveries(results), forum.requestCount("create-post")]).toEqual([["waiting"], 0]);
  expect(deliveries(await apply(create("a")))).toEqual(["posted"]);
});

test("waits out slow mode, which the forum reports as a refusal", async () => {
  const { forum, topicId, apply } = await open({ forum: { botIsStaff: false } });
  forum.setSlowMode(topicId, 600);
  const [{ jobError }] = await apply(create("a"));
  expect([jobError.next, Math.round(jobError.waitMs / 60_000)]).toEqual(["wait", 10]);
});

test("waits on when slow mode is over, and the forum repeats the refusal that it remembers", async () => {
  const { forum, topicId, apply } = await open({ forum: { botIsStaff: false, replayProtection: true } });
  forum.setSlowMode(topicId, 60);
  await apply(create("a"));
  forum.backdate(topicId, 60_000);
  const [{ jobError }] = await apply(create("a"));
  expect([jobError.next, Math.round(jobError.waitMs / 60_000)]).toEqual(["wait", 2]);

  forum.backdate(topicId, 120_000);
  expect(deliveries(await apply(create("a")))).toEqual(["failed"]);
});

test("flags a handover once, and still replies if the forum refuses the flag", async () => {
  const { bot, apply } = await open();
  bot.forum.flagPost = vi.fn().mockResolvedValueOnce().mockRejectedValue(new ForumError("refused", "403"));
  const flag = { postId: 1, reason: "Needs a person" };
  const writes = [create("a", { flag }), create("a", { flag }), create("b", { flag })];
  for (const write of writes) expect(await apply(write)).toMatchObject([{ jobError: null }]);
  expect(bot.forum.flagPost.mock.calls).toEqual(Array(2).fill([1, "Needs a person"]));
});
