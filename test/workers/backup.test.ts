import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { BACKLOG_DISMISSAL, hashWrite, listNeeds, NEED_KINDS } from "../../bot/store/index.ts";
import { loadExport, saveExport } from "../../cli/commands/backup.ts";
import { parseSettings, settingsSchema } from "../../cli/settings/index.ts";
import { samples } from "../../practice-forum/index.ts";
import { backlog, openOldTopics } from "../support/backlog.ts";
import { makeCase } from "../support/cases.ts";
import { forumEnvironment } from "../support/program.ts";
import { makeFolder, useRedis } from "../support/redis.ts";
import { readAllText } from "../support/redis-text.ts";
import { runToEnd } from "../support/served.ts";
import { failing, openBot, openForum, openStage } from "../support/stage.ts";

const server = useRedis();
const ALL = { offset: 0, limit: 100 };
const HANDED_OVER = { state: "handed-over", handover: { at: 1, reason: "stuck" } };

/** A bot on an empty key prefix, with no worker. */
async function openEmpty(forum, env = {}) {
  const { prefix } = await server.connect();
  const options = { prefix, env: { REDIS_URL: server.url, ...env } };
  const bot = await openBot(forum, { ...options, role: "web" });
  return { ...withBackup(bot, forum, env), startWorker: () => openBot(forum, { ...options, role: "worker" }) };
}

function withBackup(bot, forum, env = {}) {
  const settings = parseSettings(settingsSchema, { ...forumEnvironment(forum), ...env });
  return {
    ...bot,
    save: (file) => saveExport(file, settings, bot),
    load: (file) => loadExport(file, settings, bot),
    /** What a job that ran at this time would record. */
    record: (topicId, at, cases, status = "done") =>
      bot.store.report(topicId, { outcome: { at, status, detail: "", writes: [] }, cases, reanalysis: null }),
  };
}

async function openPair() {
  const forum = await openForum();
  const file = join(await makeFolder(), "backup.jsonl");
  return { forum, file, source: await openEmpty(forum), target: await openEmpty(forum) };
}

async function readConsole({ store }) {
  const inbox = await Promise.all(NEED_KINDS.map((need) => store.listCases({ need }, ALL)));
  return {
    inbox: inbox.flatMap(({ cases }) => cases),
    cases: await store.listCases({}, ALL),
    outcomes: new Set(await store.countOutcomes()),
    counts: await store.countByCause(),
  };
}

const listTitles = async ({ store }) => (await store.listCases({}, ALL)).cases.map(({ title }) => title).sort();

test("a restored Redis shows the same Inbox and outcomes, repeats no reply, and catches up", async () => {
  // A bot that is no moderator cannot see its deleted reply, so only Redis knows of it.
  const { forum, bot, settled, replies } = await openStage(server, { forum: { botIsStaff: false } });
  const topics = [failing, failing, failing, samples[1], samples[1], failing].map((post) => forum.openTopic(post));
  const [solved, wrong, deleted, handedOver, dismissed, takenBack] = topics.map(({ topicId }) => topicId);
  await settled();
  forum.solve(replies(solved)[0].id);
  forum.reply(wrong, { raw: "@podmedic wrong" });
  forum.deletePost(replies(deleted)[0].id);
  for (const topicId of [handedOver, dismissed]) forum.reply(topicId, { raw: "转人工" });
  await settled();
  const [supportCase] = (await bot.store.load(dismissed)).cases;
  await bot.store.dismiss(dismissed, supportCase.case, listNeeds(supportCase)[0].stamp);
  const before = await readConsole(bot);
  expect(before.inbox.map(({ topicId }) => topicId)).toEqual([handedOver, wrong]);
  expect([...before.outcomes].map(({ outcome }) => outcome)).toContain("solved");

  const file = join(await makeFolder(), "backup.jsonl");
  expect(await withBackup(bot, forum).save(file)).toBe(6);
  await bot.close();
  forum.configure({ webhookUrl: null });
  const missed = forum.openTopic(failing);
  forum.backdate(missed.topicId, 2 * 3_600_000);
  forum.deletePost(topics[5].id);

  const restored = await openEmpty(forum, { PODMEDIC_SWEEP_SECONDS: "1" });
  expect(await restored.load(file)).toMatchObject({ topics: 6, changed: 6 });
  expect(await readConsole(restored)).toEqual(before);

  const repliesBefore = replies().length;
  await restored.startWorker();
  await forum.waitForPost({ topicId: missed.topicId, author: forum.botUsername });
  await expect.poll(async () => (await restored.store.load(takenBack)).cases).toEqual([]);
  for (const { topicId } of topics) await restored.queue.add(topicId, { wake: true });
  await settled(restored.queue);
  expect(replies().slice(repliesBefore)).toMatchObject([{ topicId: missed.topicId }]);
  expect((await readConsole(restored)).inbox.map(({ topicId }) => topicId)).toEqual([handedOver, wrong]);
});

test("a restored backlog keeps its dismissals and its posts, and asks again for what was approved", async () => {
  const { forum, source: bot, target: restored, file } = await openPair();
  openOldTopics(forum, [failing, failing, failing]);
  await backlog(bot);
  const list = async ({ store }, name) => (await store.listCases({ backlog: name }, ALL)).cases;
  const [approved, dismissed, offered] = await list(bot, "offered");
  expect(offered.posts).toHaveLength(1);
  await bot.store.approveOffer(approved.topicId, approved.case, approved.unsent.writes.map(hashWrite).join());
  await bot.store.dismiss(dismissed.topicId, dismissed.case, BACKLOG_DISMISSAL);
  await bot.save(file);
  await restored.load(file);
  expect([await list(restored, "offered"), await list(restored, "approved")]).toEqual([[approved, offered], []]);
});

describe("an import", () => {
  test("restores the language model's readings, but for a post that has gone since", async () => {
    const { source, target, file } = await openPair();
    const kept = {
      hash: "h",
      reading: { says: "failing", causes: [{ id: "disk-full", confidence: "likely", line: 1 }] },
    };
    for (const topicId of [1, 2]) {
      await source.record(topicId, 10, [makeCase()]);
      await source.store.keepReading(topicId, 3, kept);
    }
    await source.save(file);
    await target.record(2, 20, [], "gone");
    await target.load(file);
    expect((await target.store.load(1)).readings).toEqual({ 3: kept });
    expect((await target.store.load(2)).readings).toBeUndefined();
  });

  test("changes nothing the second time", async () => {
    const { source, target, file } = await openPair();
    const restriction = { fingerprint: "f", muted: true, withdrawn: [] };
    await source.record(1, 1, [makeCase({ ...HANDED_OVER, restriction })]);
    await source.store.dismiss(1, 101, "handover 1 stuck");
    await source.save(file);
    await target.load(file);
    expect(await target.store.loadRestrictions(["f"])).toEqual([restriction]);
    const readKeys = async () =>
      [...(await readAllText(target.redis, target.prefix))].filter(([key]) => !/:(clock|due|entries)$/.test(key));
    const once = new Map(await readKeys());
    expect(await target.load(file)).toMatchObject({ topics: 1, changed: 0 });
    expect(new Map(await readKeys())).toEqual(once);
  });

  test("takes the newer side of each topic, and brings back no case that a later job has forgotten", async () => {
    const { source, target, file } = await openPair();
    for (const topicId of [1, 2, 3, 4, 5]) await source.record(topicId, 20, [makeCase({ title: `${topicId} file` })]);
    await source.save(file);
    await target.record(1, 10, [makeCase({ title: "1 redis" })]);
    await target.record(2, 30, [makeCase({ title: "2 redis" })]);
    await target.record(3, 30, [], "gone");
    await target.record(4, 30, [], "waiting");
    await target.record(6, 30, [makeCase({ title: "6 redis" })]);
    await target.load(file);
    expect(await listTitles(target)).toEqual(["1 file", "2 redis", "4 file", "5 file", "6 redis"]);
    expect(await target.store.countByCause()).toEqual(new Map([["disk-full", { given: 6, wrong: 0 }]]));
  });

  test("of two exports keeps no case that was taken back between them, in either order", async () => {
    const { forum, source, target, file } = await openPair();
    const files = [`${file}.1`, `${file}.2`];
    await source.record(1, 10, [makeCase(HANDED_OVER)]);
    await source.save(files[0]);
    await source.store.forgetCases(1, [makeCase()]);
    await source.record(1, 20, [], "gone");
    await source.save(files[1]);
    for (const restored of [target, await openEmpty(forum)]) {
      for (const name of files.reverse()) await restored.load(name);
      expect((await restored.store.load(1)).cases).toEqual([]);
      expect(await restored.store.listOldestNeeds()).toEqual([]);
    }
  });

  test("has the next sweep check its posts, however long their topics have been quiet", async () => {
    const { source, target, file } = await openPair();
    const quietFor = (hours, id) => ({
      id,
      topicId: id,
      digest: "d",
      solved: false,
      activeAt: Date.now() - hours * 3.6e6,
    });
    const posts = [quietFor(10, 2), quietFor(2000, 1)];
    await source.store.watch(posts);
    await source.save(file);
    await target.load(file);
    expect(await target.store.listDueForCheck()).toEqual(posts);
  });

  test("adds claims and dismissals to a newer record, and leaves a mute that was lifted since", async () => {
    const { source, target, file } = await openPair();
    const withMute = (muted) => ({
      ...HANDED_OVER,
      attention: { why: "question", postNumber: 2, at: 2 },
      restriction: { fingerprint: "f", muted, withdrawn: [] },
    });
    await source.record(1, 20, [makeCase(withMute(true))]);
    await source.redis.pexpire(`${source.prefix}:carried:v1:f`, 3_600_000);
    await source.store.settle(1, "answer-101", { state: "posted", postId: 7 });
    await source.store.dismiss(1, 101, "handover 1 stuck");
    await source.save(file);
    await target.record(1, 30, [makeCase(withMute(false))]);
    await target.store.dismiss(1, 101, "question 2 2");
    await target.load(file);
    expect((await target.store.load(1)).claims).toEqual({ "answer-101": { state: "posted", postId: 7 } });
    expect((await readConsole(target)).inbox).toEqual([]);
    expect(await target.store.loadRestrictions(["f"])).toMatchObject([{ muted: false }]);
  });

  test("queues the unfinished jobs again, and replays no approval", async () => {
    const { source, target, file } = await openPair();
    await source.store.requestApproved(1, { source: "posts", posts: "", revision: "", case: 101, hashes: ["h"] });
    await source.queue.add(1, { wake: true });
    await source.save(file);
    await target.load(file);
    expect(await target.queue.listTopics("prioritized")).toEqual([1]);
    expect((await target.store.load(1)).approvals).toEqual([]);
  });

  test("has a bot that started on an empty Redis sweep the gap again, once", async () => {
    const { forum, source, target, file } = await openPair();
    await source.record(1, 1, [makeCase()]);
    await source.store.saveSweep({ cursor: 10, at: 1, forum: forum.url });
    await source.save(file);
    for (const cursor of [10, 50]) {
      await target.store.saveSweep({ cursor: 50, at: 2, forum: forum.url });
      await target.load(file);
      expect(await target.store.readSweep()).toEqual({ cursor, at: 2, forum: forum.url });
    }
  });

  test("reads the first format of the file, with the first release's case and the counts of expired ones", async () => {
    const { forum, target, file } = await openPair();
    const versions = { podmedic: "export", version: 1, recordVersion: 1 };
    const topic = { kind: "topic", outcome: null, cases: [makeCase({ review: true })], claims: {}, notes: {} };
    const lines = [
      { ...versions, forum: forum.url, at: 1, sweep: null, queued: [], counts: { old: { given: 9, wrong: 2 } } },
      { ...topic, topicId: 1, expiresAt: Date.now() + 3_600_000 },
      { ...topic, topicId: 2, expiresAt: 1 },
    ].map((line) => JSON.stringify(line));
    const end = JSON.stringify({ kind: "end", sha256: createHash("sha256").update(lines.join("")).digest("hex") });
    writeFileSync(file, `\uFEFF${[...lines, end, ""].join("\r\n")}`);
    await target.load(file);
    const { inbox, counts } = await readConsole(target);
    expect(inbox).toMatchObject([{ topicId: 1, attention: { why: "may-be-failing" } }]);
    expect(counts.get("old")).toEqual({ given: 9, wrong: 2 });
    expect(await target.redis.pttl(`${target.prefix}:topic:1`)).toBeLessThanOrEqual(3_600_000);
  });

  test.each([
    ["is empty", () => "", /not what `podmedic export` writes/],
    ["is packed", (whole) => gzipSync(whole), /not what `podmedic export` writes/],
    ["lacks its last line", (whole) => whole.replace(/.*\n$/, ""), /cut short/],
    ["ends in mid-line", (whole) => whole.slice(0, whole.indexOf("Help")), /damaged at line 2/],
    ["lacks a line", (whole) => whole.replace(/\n.*/, ""), /changed after it was made/],
    ["has another word", (whole) => whole.replace("Help", "Kelp"), /changed after it was made/],
    ["is two exports", (whole) => whole + whole, /changed after it was made/],
    ["has a wrong type", (whole) => whole.replace('"Help"', "7"), /damaged at line 2/],
    ["is from a later release", (whole) => whole.replace('"version":1', '"version":2'), /needs a later podmedic/],
  ])("writes nothing if the file %s", async (_, damage, message) => {
    const { source, target, file } = await openPair();
    for (const topicId of [1, 2]) await source.record(topicId, 1, [makeCase()]);
    await source.save(file);
    writeFileSync(file, damage(readFileSync(file, "utf8")));
    await expect(target.load(file)).rejects.toThrow(message);
    const keys = await target.redis.keys(`${target.prefix}:*`);
    // BullMQ makes this one as it connects.
    expect(keys.filter((key) => !key.endsWith(":topics:meta"))).toEqual([]);
  });

  test("refuses another forum's export, unless the forum has moved", async () => {
    const { forum, source, file } = await openPair();
    await source.record(1, 1, [makeCase()]);
    await source.save(file);
    const other = await openForum();
    await expect((await openEmpty(other)).load(file)).rejects.toThrow(`PODMEDIC_MOVED_FROM=${forum.url}`);
    expect(await (await openEmpty(other, { PODMEDIC_MOVED_FROM: forum.url })).load(file)).toMatchObject({ changed: 1 });
  });
});

describe("an export", () => {
  async function openSaved() {
    const pair = await openPair();
    await pair.source.record(1, 1, [makeCase()]);
    await pair.source.save(pair.file);
    const readFolder = () => readdirSync(dirname(pair.file)).map((name) => [name, readFileSync(pair.file, "utf8")]);
    return { ...pair, readFolder, before: readFolder() };
  }

  test("replaces an earlier one, in a file that only its owner can read", async () => {
    const { source, file } = await openSaved();
    await source.record(2, 1, [makeCase()]);
    expect(await source.save(file)).toBe(2);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  test("that breaks off leaves the earlier one, and nothing else", async () => {
    const { source, file, readFolder, before } = await openSaved();
    await source.record(2, 1, [makeCase()]);
    vi.spyOn(source.redis, "hscanStream").mockImplementation(() => {
      throw new Error("away");
    });
    await expect(source.save(file)).rejects.toThrow("away");
    expect(readFolder()).toEqual(before);
  });

  test("of a Redis that lost its data does not replace the earlier one", async () => {
    const { target, file, readFolder, before } = await openSaved();
    await target.record(2, 1, [makeCase()]);
    await expect(target.save(file)).rejects.toThrow(/has topics that Redis lacks/);
    expect(readFolder()).toEqual(before);
  });

  test("replaces no other file or folder", async () => {
    const { source, file } = await openPair();
    writeFileSync(file, "DISCOURSE_URL=");
    mkdirSync(`${file}.d`);
    await expect(source.save(file)).rejects.toThrow(/not what `podmedic export` writes. It stays as it is/);
    await expect(source.save(`${file}.d`)).rejects.toThrow(/is a folder/);
    await expect(source.save(`${file}.missing/file`)).rejects.toThrow(/its folder does not exist/);
    expect(readFileSync(file, "utf8")).toBe("DISCOURSE_URL=");
  });
});

test("the commands say what they did, or what is wrong with the file", async () => {
  const env = { ...forumEnvironment(await openForum()), REDIS_URL: server.url };
  const cwd = await makeFolder();
  const run = (...args) => runToEnd(args, env, cwd);
  expect(await run("import", "backup")).toMatchObject({ code: 1, stderr: "backup: no such file\n" });
  expect(await run("export", "backup")).toMatchObject({ code: 0, stdout: "Exported 0 topics to backup.\n" });
  expect(await run("import", "backup")).toMatchObject({ code: 0, stdout: expect.stringContaining("Imported 0 of 0") });
});
