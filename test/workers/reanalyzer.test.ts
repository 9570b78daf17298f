import { expect, test } from "vitest";
import { samples } from "../../practice-forum/index.ts";
import { createReanalyzer } from "../../workers/index.ts";
import { useRedis } from "../support/redis.ts";
import { failing, knowledge, openStage, unrelated } from "../support/stage.ts";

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
  async function run(cause, preview) {
    const id = await reanalyzer.start({ cause }, { preview });
    await expect.poll(() => reanalyzer.read(id)).toSatisfy(({ total, results }) => results.length === total);
    return (await reanalyzer.read(id)).results;
  }
  return { ...stage, first, second, run };
}

test("previews every open case without writing, and then makes just those changes", async () => {
  const { forum, first, second, run, replies } = await open();
  const expected = [
    {
      topicId: first,
      title: failing.title,
      status: "changed",
      after: expect.arrayContaining(["storage-client-missing"]),
    },
    { topicId: second, status: "unchanged" },
  ];
  const preview = await run(null, true);
  expect(preview).toMatchObject(expected);
  expect(preview[0].replies.join()).toContain("nfs-utils");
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
  expect(await run(findings[0].id, preview)).toMatchObject([{ topicId: second, status: "failed" }]);
  expect(await run("no-such-cause", preview)).toEqual([]);
});
