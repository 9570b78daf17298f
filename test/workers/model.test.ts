import { expect, test } from "vitest";
import { approve } from "../../bot/store/index.ts";
import { folderWith } from "../support/folders.ts";
import { openModelServer, VAGUE, VAGUE_FOLLOW_UP } from "../support/model-server.ts";
import { CONFIRMED, DNS, OPEN } from "../support/output.ts";
import { forumEnvironment } from "../support/program.ts";
import { useRedis } from "../support/redis.ts";
import { runToEnd } from "../support/served.ts";
import { knowledge, openForum, openStage } from "../support/stage.ts";

const server = useRedis();
const BLAMES_DNS = { says: "failing", causes: [{ id: DNS }] };
const DNS_TITLE = knowledge.causes.get(DNS).title.en;

async function open(env = {}) {
  const model = await openModelServer(BLAMES_DNS);
  const stage = await openStage(server, { env: { ...model.env, ...env } });
  async function post(raw) {
    const opened = stage.forum.openTopic({ title: "A question for you all", raw });
    await stage.settled();
    return opened;
  }
  async function reanalyze(topicId) {
    await stage.bot.store.requestReanalysis(topicId);
    await stage.bot.queue.add(topicId, { wake: true });
    await stage.settled();
  }
  const metrics = async () => (await fetch(`${stage.bot.url}/metrics`)).text();
  return { ...stage, model, post, reanalyze, metrics };
}

test("a post is read once, and its reading is kept without text until the topic turns private", async () => {
  const { forum, bot, model, post, reanalyze, replies, metrics } = await open({
    PODMEDIC_CONSOLE_TOKEN: "open-sesame",
  });
  const { topicId } = await post(VAGUE);
  model.answer = { says: "other" };
  await reanalyze(topicId);
  expect(replies(topicId).map(({ raw }) => raw)).toEqual([expect.stringContaining(DNS_TITLE)]);
  expect(model.requests).toHaveLength(1);
  expect(await metrics()).toMatch(/model_calls_total{result="read"} 1\n.*model_tokens_total{kind="input"} 900\n/s);

  const reading = { says: "failing", causes: [{ id: DNS, confidence: "likely", line: 3 }] };
  const record = await bot.store.load(topicId);
  expect(record.readings).toEqual({ 1: { hash: expect.any(String), reading } });
  expect(record.cases[0].model).toEqual({ postNumber: 1, reading });
  forum.makePrivate(topicId);
  await expect.poll(async () => (await bot.store.load(topicId)).readings).toBeUndefined();
});

test("a reply that was written after a voided answer, or over the limit, is not changed later", async () => {
  const { bot, model, post, reanalyze, replies, metrics } = await open({ PODMEDIC_LLM_CALLS_PER_HOUR: "1" });
  model.answer = { says: "on-fire" };
  const topics = [(await post(OPEN)).topicId, (await post(OPEN)).topicId];
  model.answer = BLAMES_DNS;
  await bot.redis.del(`${bot.prefix}:model-calls`);
  for (const topicId of topics) {
    await reanalyze(topicId);
    expect(replies(topicId).map(({ raw }) => raw)).toEqual([expect.stringContaining("No diagnosis yet")]);
  }
  expect(model.requests).toHaveLength(1);
  expect(await metrics()).toMatch(/{result="voided"} 1\n.*{result="skipped"} 1\n/);
});

test("an approved text is posted, whatever the model would say by then", async () => {
  const { bot, model, post, replies, settled } = await open({ PODMEDIC_MODE: "dry-run" });
  const { topicId } = await post(VAGUE);
  const [{ case: id, unsent }] = (await bot.store.load(topicId)).cases;
  expect(unsent.writes[0].text).toContain(DNS_TITLE);
  model.answer = { says: "failing", causes: [{ id: "disk-full" }] };
  await bot.store.requestApproved(topicId, approve(unsent, id));
  await bot.queue.add(topicId, { wake: true });
  await settled();
  expect(replies(topicId).map(({ raw }) => raw)).toEqual([expect.stringContaining(unsent.writes[0].text)]);
});

test("analyze and backtest use the model, but not for a private topic", async () => {
  const model = await openModelServer(BLAMES_DNS);
  const forum = await openForum();
  const env = { ...forumEnvironment(forum), ...model.env, REDIS_URL: server.url };
  const topics = [{ raw: VAGUE }, { raw: `In confidence: ${VAGUE}`, recipients: ["podmedic"] }].map(
    (post) => forum.openTopic({ title: "A question for you all", ...post }).topicId,
  );
  const { stdout } = await runToEnd(["analyze", "--json", ...topics.map((id) => `${forum.url}/t/${id}`)], env);
  expect(stdout.trim().split("\n").map(JSON.parse)).toMatchObject([{ verdict: "diagnosed" }, { verdict: "unrelated" }]);
  expect((await runToEnd(["backtest"], env)).stdout).toContain(`${DNS} (likely)`);
  expect(model.requests.map(({ user }) => user.includes("In confidence"))).toEqual([false, false]);
});

test("replay uses the model, and says when it gave no reading", async () => {
  const model = await openModelServer({ says: "solved", quote: VAGUE_FOLLOW_UP });
  const thread = (text) => JSON.stringify({ posts: [CONFIRMED, text].map((raw) => ({ username: "asker", raw })) });
  const cwd = await folderWith({ "a.json": thread(VAGUE_FOLLOW_UP), "b.json": thread(VAGUE) });
  const { stdout, stderr } = await runToEnd(["replay", "--json", "a.json", "b.json"], model.env, cwd);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).steps[1].state),
  ).toEqual(["solved", "diagnosed"]);
  expect(stderr).toBe("The language model gave no reading: A quote is not in the post.\n");
});
