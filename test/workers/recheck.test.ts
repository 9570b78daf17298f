import { expect, test } from "vitest";
import { describeDiscourse } from "../../bot/forum/index.ts";
import { createStore, DEFAULT_TIMING } from "../../workers/index.ts";
import { selectPostsToWatch } from "../../workers/jobs/recheck.ts";
import { sweep } from "../../workers/jobs/sweep.ts";
import { useRedis } from "../support/redis.ts";
import { makePost, makeThread } from "../support/threads.ts";

const server = useRedis();
const DAY = 24 * 3_600_000;

/** Sweeps over `visible`, the posts of a forum that has no webhooks. All are too old for the sweep's own pages. */
async function open(...ids) {
  const { redis, prefix } = await server.connect();
  const store = createStore(redis, { prefix, repliesPerHour: 1, timing: DEFAULT_TIMING });
  const createdAt = Date.now() - DAY;
  const visible = new Map();
  const show = (id, updatedAt = createdAt) => visible.set(id, { id, topicId: id * 10, createdAt, updatedAt });
  for (const id of ids) show(id);
  const asked = [];
  const forum = {
    listPosts: async () => ({ posts: [...visible.values()].sort((a, b) => b.id - a.id), next: null }),
    findPosts: async (wanted) => asked.push(wanted) && wanted.flatMap((id) => visible.get(id) ?? []),
  };

  async function run() {
    const queued = [];
    const queue = { add: async (topicId) => queued.push(topicId), isRunning: async () => false };
    const intake = async ({ topicId }) => queued.push(topicId) > 0;
    const settings = { profile: describeDiscourse("https://forum.test") };
    const stopping = new AbortController().signal;
    await sweep({ forum, store, queue, intake, settings, timing: DEFAULT_TIMING, graceMs: 0, stopping });
    return queued;
  }
  const watch = (id, updatedAt = createdAt) =>
    store.watch(selectPostsToWatch(makeThread({ id: id * 10, posts: [makePost({ id, updatedAt })] }), []));
  return { store, visible, show, asked, run, watch };
}

test("finds a post that is approved after newer ones, once", async () => {
  const { show, run } = await open(1);
  await run();
  show(3);
  expect([await run(), await run()]).toEqual([[30], []]);
  show(2);
  expect([await run(), await run()]).toEqual([[20], []]);
});

test("notices that a watched post is edited, removed and restored, once each", async () => {
  const { visible, show, run, watch } = await open(1, 2);
  await Promise.all([watch(1), watch(2)]);
  expect(await run()).toEqual([]);
  show(1, Date.now());
  expect([await run(), await run()]).toEqual([[10], []]);
  visible.delete(2);
  expect([await run(), await run()]).toEqual([[20], []]);
  show(2);
  expect([await run(), await run()]).toEqual([[20], []]);
});

test("spends two requests a sweep at most, takes the posts in turn, and drops those of quiet topics", async () => {
  const ids = Array.from({ length: 150 }, (_, at) => at + 1);
  const { store, asked, run, watch } = await open(...ids);
  await Promise.all([...ids.map((id) => watch(id)), watch(500, Date.now() - 8 * DAY)]);
  await run();
  await run();
  expect(asked.map(({ length }) => length)).toEqual([50, 50, 50, 50]);
  expect(new Set(asked.flat())).toEqual(new Set(ids));
  expect(await store.listWatched()).toHaveLength(150);
});
