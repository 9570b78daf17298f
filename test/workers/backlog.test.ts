import { describe, expect, it } from "vitest";
import { hashWrite, NEED_KINDS } from "../../bot/store/index.ts";
import { createReanalyzer, sendApproved } from "../../workers/index.ts";
import { backlog, openOldTopics } from "../support/backlog.ts";
import { openModelServer } from "../support/model-server.ts";
import { CONFIRMED, DENIED, DNS, LIKELY, OPEN } from "../support/output.ts";
import { useRedis } from "../support/redis.ts";
import { failNext, knowledge, openStage, unrelated } from "../support/stage.ts";
import { DAY, without } from "../support/talk.ts";

const server = useRedis();
const OUTAGE = Array(5).fill({ failure: "bad-gateway" });
const ALL = { offset: 0, limit: 100 };

async function open(topics, options = {}) {
  const stage = await openStage(server, options);
  const { forum, bot } = stage;
  const list = async (name) => (await bot.store.listCases({ backlog: name }, ALL)).cases;
  return {
    ...stage,
    posts: openOldTopics(forum, topics),
    list,
    listIds: async (name) => (await list(name)).map(({ topicId }) => topicId),
    said: () => forum.posts({ author: forum.botUsername }),
    async approveAll() {
      for (const { topicId, case: id, unsent } of await list("offered"))
        await bot.store.approveOffer(topicId, id, unsent.writes.map(hashWrite).join());
    },
    async send() {
      await sendApproved(bot);
      await stage.settled();
    },
  };
}

describe("reading the history", () => {
  it("lists the topics that it can help, surest first, and reads no unrelated one", async () => {
    const topics = [{ raw: CONFIRMED }, { raw: OPEN }, unrelated, { raw: LIKELY }, { raw: CONFIRMED }];
    const { forum, bot, listIds, said } = await open(topics);
    forum.configure({ webhookUrl: null });
    forum.closeTopic(5);
    const lines = [`1  ${DENIED} (confirmed)`, `4  ${DNS} (likely)`, "2  cause open"].map(
      (line) => `${forum.url}/t/${line}  Help`,
    );

    expect(await backlog(bot, { dryRun: true })).toMatchObject({ lines, error: undefined });
    expect([await bot.store.isKnown(1), forum.requestCount("read-topic")]).toEqual([false, 4]);
    expect(await backlog(bot)).toMatchObject({ lines, error: undefined });
    expect([await listIds("offered"), said()]).toEqual([[1, 4, 2], []]);
    for (const need of NEED_KINDS) expect((await bot.store.listCases({ need }, ALL)).total).toBe(0);
  });

  it("finds a topic whose only word of Redis is in a later post, and keeps to --since", async () => {
    const { forum, bot } = await open([{ raw: CONFIRMED }, { raw: "Nothing starts.", days: 50 }]);
    forum.configure({ webhookUrl: null });
    forum.reply(2, { raw: CONFIRMED, createdAt: Date.now() - 49 * DAY });
    const { lines } = await backlog(bot, { since: Date.now() - 100 * DAY });
    expect(lines).toEqual([expect.stringContaining("/t/2 ")]);
  });

  it("goes on where it broke off, and leaves out only a topic that cannot be read", async () => {
    const topics = [{ raw: CONFIRMED }, { raw: LIKELY }, ...Array(49).fill(unrelated), { raw: OPEN }];
    const { forum, bot, listIds } = await open(topics);
    failNext(forum, "list-posts", undefined, ...OUTAGE);
    expect((await backlog(bot)).error).toBeDefined();
    expect(await listIds("offered")).toEqual([52]);

    forum.resetRequests();
    failNext(forum, "read-topic", ...OUTAGE);
    const { lines, notes, error } = await backlog(bot);
    expect([lines.length, forum.requestCount("list-posts"), error.message]).toEqual([
      2,
      1,
      expect.stringMatching(/1 topic/),
    ]);
    expect(notes.join("\n")).toMatch(/Going on after 50 posts.*\n.*\/t\/2 is left out/);
  });

  it("stops when no topic can be read", async () => {
    const { forum, bot } = await open(Array(9).fill({ raw: OPEN }));
    forum.configure({ scopes: ["posts:list"] });
    const { notes, error } = await backlog(bot);
    expect([notes.filter((note) => note.includes("is left out")).length, error.status]).toEqual([4, 403]);
  });

  it("leaves a new post to the running bot", async () => {
    const { bot, listIds } = await open([{ raw: CONFIRMED, days: 0 }]);
    await backlog(bot);
    expect([await listIds("offered"), await bot.store.isKnown(1)]).toEqual([[], false]);
  });

  it("brings its rows up to date when run again, and keeps a dismissed one hidden", async () => {
    const { bot, posts, list } = await open([{ raw: CONFIRMED }, { raw: CONFIRMED }]);
    await backlog(bot, { known: without(DENIED) });
    await bot.store.dismiss(2, posts[1].id, "backlog");
    await backlog(bot);
    expect(await list("offered")).toMatchObject([{ topicId: 1, cause: DENIED }]);
  });
});

describe("a row of the backlog", () => {
  it.each(["reply", "dry-run"])("is never posted by a bot in %s mode, unless approved", async (mode) => {
    const topics = [{ raw: CONFIRMED }, { raw: CONFIRMED, days: 2 }];
    const { forum, bot, said, listIds, settled, send } = await open(topics, { env: { PODMEDIC_MODE: mode } });
    await backlog(bot);
    for (const topicId of [1, 2]) {
      forum.reply(topicId, { author: "passer-by", raw: "+1" });
      await bot.queue.add(topicId, { wake: true });
    }
    await settled();
    const reanalyzer = createReanalyzer({ ...bot, getKnowledge: () => knowledge, stopping: bot.stop.signal });
    await reanalyzer.start({ cause: null }, { preview: false });
    await send();
    expect([said(), await listIds("offered")]).toEqual([[], [2, 1]]);
  });

  it("goes out as approved, whatever a language model would make of the post", async () => {
    const model = await openModelServer({ says: "failing", causes: [{ id: DNS }] });
    const { bot, said, list, approveAll, send } = await open([{ raw: OPEN }], { env: model.env });
    await backlog(bot);
    const [{ unsent }] = await list("offered");
    await approveAll();
    await send();
    expect(said().map(({ raw }) => raw)).toEqual([expect.stringContaining(unsent.writes[0].text)]);
  });

  it("goes out within half the hourly limit, beside new askers, and the rest in the next hour", async () => {
    const stage = await open(Array(3).fill({ raw: CONFIRMED }), { env: { PODMEDIC_REPLIES_PER_HOUR: "4" } });
    const { forum, bot, said, list, listIds, approveAll, send, settled } = stage;
    await backlog(bot);
    const [{ unsent }] = await list("offered");
    await approveAll();
    await send();
    await send();
    expect([said().length, (await listIds("approved")).length]).toEqual([2, 1]);
    expect(said()[0].raw).toContain(unsent.writes[0].text);

    for (const raw of [LIKELY, OPEN]) forum.openTopic({ title: "Help", raw });
    await settled();
    expect(said()).toHaveLength(4);
    await bot.redis.hincrby(`${bot.prefix}:clock`, "ahead", 3_600_001);
    await send();
    expect(
      said()
        .map(({ topicId }) => topicId)
        .toSorted(),
    ).toEqual([1, 2, 3, 4, 5]);
    expect([await list("approved"), await list("offered")]).toEqual([[], []]);
  });

  it("goes out as a whisper in whisper mode", async () => {
    const { bot, said, approveAll, send } = await open([{ raw: CONFIRMED }], { env: { PODMEDIC_MODE: "whisper" } });
    await backlog(bot);
    await approveAll();
    await send();
    expect(said()).toMatchObject([{ type: "whisper" }]);
  });

  it("is offered again, and not posted, if its text has changed since the approval", async () => {
    const { bot, said, list, approveAll, send } = await open([{ raw: CONFIRMED, days: 2 }]);
    await backlog(bot, { known: without(DENIED) });
    await approveAll();
    await send();
    expect([said(), await list("approved"), await list("offered")]).toMatchObject([[], [], [{ cause: DENIED }]]);
  });

  it("can be called off while it waits for the forum", async () => {
    const { forum, bot, posts, said, listIds, approveAll, settled } = await open([{ raw: CONFIRMED, days: 2 }]);
    await backlog(bot);
    await approveAll();
    failNext(forum, "create-post", { failure: "account-rate-limit", waitSeconds: 3600 });
    await sendApproved(bot);
    await expect.poll(() => bot.queue.count()).toMatchObject({ delayed: 1 });
    expect(await listIds("approved")).toEqual([1]);
    await bot.store.dismiss(1, posts[0].id, "backlog");
    await bot.queue.add(1, { wake: true });
    await settled();
    expect([said(), await listIds("approved")]).toEqual([[], []]);
  });

  it("is not posted once staff have answered", async () => {
    const { forum, bot, said, list, approveAll, send } = await open([{ raw: CONFIRMED }]);
    await backlog(bot);
    await approveAll();
    forum.configure({ webhookUrl: null });
    forum.reply(1, { author: "moderator", raw: "Set fsGroup to 1000, and recreate the pod." });
    await send();
    expect([said(), await list("approved"), await list("offered")]).toEqual([[], [], []]);
  });

  it.each(["topics:read", "topics:write"])("waits for a moderator's retry if the key lacks %s", async (lacking) => {
    const { forum, bot, said, list, approveAll, send, settled } = await open([{ raw: CONFIRMED, days: 2 }]);
    await backlog(bot);
    await approveAll();
    const scopes = ["topics:read", "topics:write", "posts:list"];
    forum.configure({ scopes: scopes.filter((scope) => scope !== lacking) });
    await send();
    forum.configure({ scopes });
    await bot.queue.retry([1]);
    await settled();
    const { cases } = await bot.store.listCases({ need: "failed" }, ALL);
    expect([said(), await list("approved"), cases]).toMatchObject([[], [], [{ unsent: { source: "backlog" } }]]);
  });

  it("gives way to the diagnosis when its author returns", async () => {
    const { forum, bot, said, list, settled } = await open([{ raw: CONFIRMED }]);
    await backlog(bot);
    forum.reply(1, { raw: "Any news?" });
    await settled();
    expect([said().length, await list("offered")]).toEqual([1, []]);
  });

  it("holds the post masked, and none of what an edit takes back", async () => {
    const { forum, bot, list, said, settled } = await open(
      Array(2).fill({ raw: `${CONFIRMED}\nrequirepass Xk29fjQp1z` }),
    );
    const readStored = async () => JSON.stringify([await bot.store.load(1), await bot.store.load(2)]);
    await backlog(bot);
    expect(await readStored()).toMatch(/shop-redis.*requirepass \*{6}/);
    expect(await readStored()).not.toContain("Xk29fjQp1z");

    forum.edit(1, { raw: CONFIRMED.replaceAll("shop", "demo") });
    forum.edit(2, { raw: "Removed by its author." });
    await settled();
    expect(await readStored()).not.toContain("shop-redis");
    // An author who edits has come back, and so needs no moderator.
    expect([await list("offered"), said()]).toMatchObject([[], [{ topicId: 1, raw: expect.stringContaining("demo") }]]);
  });

  it.each(["offered", "sent"])("is forgotten when the post goes with no webhook, once %s", async (stage) => {
    const { forum, bot, addBot, approveAll, send } = await open([{ raw: CONFIRMED }]);
    forum.configure({ webhookUrl: null });
    await backlog(bot);
    if (stage === "sent") await approveAll();
    await send();
    expect((await bot.store.load(1)).cases).toMatchObject([{ published: stage === "sent" ? 1 : 0 }]);

    forum.deletePost(1);
    await bot.redis.hincrby(`${bot.prefix}:clock`, "ahead", DAY + 1);
    await addBot({ role: "worker" });
    await expect.poll(async () => (await bot.store.load(1)).cases).toEqual([]);
  });
});
