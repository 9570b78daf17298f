import { expect, test } from "vitest";
import { samples } from "../../practice-forum/index.ts";
import { createReanalyzer } from "../../workers/index.ts";
import { makeCase, reportCases } from "../support/cases.ts";
import { useRedis } from "../support/redis.ts";
import { failing, knowledge, openStage, unrelated } from "../support/stage.ts";
import { makePost, makeThread } from "../support/threads.ts";

const server = useRedis();

/** Two open cases, of which the first was answered while the bot did not know its cause. */
async function open() {
  const causes = new Map([...knowledge.causes].filter(([id]) => id !== "storage-client-missing"));
  let current = { ...knowledge, causes, revision: "older" };
  const getKnowledge = () => current;
  const stage = await openStage(server, { getKnowledge });
  const { forum, bot, settled } = stage;
  const [first, second] = [failing, samples[3], unrelated].map(
    ({ title, raw }) => forum.openTopic({ title, raw }).topicId,
  );
  await settled();
  current = knowledge;
  forum.resetRequests();

  const reanalyzer = createReanalyzer({ ...bot, getKnowledge, stopping: bot.stop.signal });
  async function finish(id) {
    const followed = [];
    for await (const results of reanalyzer.follow(id)) followed.push(...results);
    const batch = await reanalyzer.read(id);
    expect(followed.sort((a, b) => a.topicId - b.topicId)).toEqual(batch.results);
    return batch;
  }
  const start = async (cause, preview) => finish(await reanalyzer.start({ cause }, { preview }));
  const run = async (cause, preview) => (await start(cause, preview)).results;
  return { ...stage, first, second, reanalyzer, start, run };
}

test("previews every open case without writing, and then makes just those changes", async () => {
  const { forum, first, second, reanalyzer, start, run, replies } = await open();
  const expected = [
    {
      topicId: first,
      status: "changed",
      after: expect.arrayContaining(["storage-client-missing"]),
    },
    { topicId: second, status: "unchanged" },
  ];
  const preview = await start(null, true);
  expect(preview.results).toMatchObject(expected);
  expect(await reanalyzer.readTexts(preview, first)).toMatchObject({
    title: failing.title,
    writes: expect.arrayContaining([expect.objectContaining({ text: expect.stringContaining("nfs-utils") })]),
  });
  expect(forum.requests().map(({ action }) => action)).toEqual(["read-topic", "read-topic"]);

  expect(await run(null, false)).toMatchObject(expected);
  expect(replies(first).at(-1).raw).toContain("nfs-utils");
  expect((await run(null, false)).map(({ status }) => status)).toEqual(["unchanged", "unchanged"]);
});

test.each([true, false])("takes one cause's cases, and reports a topic that is gone (preview: %s)", async (preview) => {
  const { forum, bot, second, run } = await open();
  const [{ findings, case: postId }] = (await bot.store.load(second)).cases;
  forum.disrupt.webhook = () => ({ drop: true });
  forum.deletePost(postId);
  expect(await run(findings[0].id, preview)).toMatchObject([{ topicId: second, status: "gone" }]);
  expect(await run("no-such-cause", preview)).toEqual([]);
});

test("forgets a previewed text when its topic is edited", async () => {
  const { forum, first, reanalyzer, start, settled } = await open();
  const preview = await start(null, true);
  forum.edit(forum.posts({ topicId: first })[0].id, { raw: "Never mind, this was the wrong forum." });
  await settled();
  expect((await reanalyzer.readTexts(preview, first)).writes).toEqual([]);
});

test("keeps an old handover in the Inbox through a bulk run of over 1,000 cases", async () => {
  const { bot, start } = await open();
  const handedOver = makeCase({ state: "handed-over", handover: { at: 1, reason: "stuck" } });
  await reportCases(bot.store, 5000, handedOver);
  const topicIds = Array.from({ length: 1005 }, (_, index) => 1000 + index);
  await Promise.all(topicIds.map((topicId) => reportCases(bot.store, topicId, makeCase({ at: Date.now() }))));
  // Each of these topics is one post that needs no reply, so that the run is quick.
  const { readThread } = bot.forum;
  const thread = (id) => makeThread({ id, posts: [makePost({ text: unrelated.raw })] });
  bot.forum.readThread = async (id) => (id >= 1000 ? thread(id) : readThread(id));

  const { results } = await start(null, false);
  expect(results.filter(({ status }) => status !== "failed")).toHaveLength(1007);
  const inbox = await bot.store.listCases({ need: "handover" }, { offset: 0, limit: 10 });
  expect(inbox).toMatchObject({ total: 1, cases: [{ topicId: 5000 }] });
});
