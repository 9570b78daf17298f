import { expect, test } from "vitest";
import { describeForum } from "../../bot/forum/index.ts";
import { createStore, DEFAULT_TIMING } from "../../workers/index.ts";
import { selectPostsToWatch } from "../../workers/jobs/recheck.ts";
import { sweep } from "../../workers/jobs/sweep.ts";
import { useRedis } from "../support/redis.ts";
import { makePost, makeThread } from "../support/threads.ts";

const server = useRedis();
const DAY = 24 * 3_600_000;
const settings = {
  profile: describeForum({ name: "Flarum", url: "https://forum.test" }),
  botName: "bot",
  categories: null,
};

/** Sweeps over `visible`, the posts of a forum that has no webhooks. Its list of latest posts holds only the newest. */
async function open(...ids) {
  const { redis, prefix } = await server.connect();
  const store = createStore(redis, { prefix, repliesPerHour: 1, timing: DEFAULT_TIMING });
  const visible = new Map();
  const show = (id, text = "") =>
    visible.set(id, {
      id,
      topicId: id * 10,
      title: "Help",
      createdAt: Date.now() - DAY,
      post: { author: "asker", text },
    });
  for (const id of ids) show(id);
  const asked = [];
  const forum = {
    listPosts: async () => ({ posts: [visible.get(Math.max(...visible.keys()))], next: null }),
    async findPosts(wanted) {
      asked.push(wanted.slice(0, 50));
      return new Map(asked.at(-1).map((id) => [id, visible.get(id) ?? null]));
    },
  };

  async function run() {
    const queued = [];
    const queue = { addLast: async (topicId) => queued.push(topicId), isRunning: async () => false };
    const intake = async ({ topicId }) => queued.push(topicId) > 0;
    const stopping = new AbortController().signal;
    await sweep({ forum, store, queue, intake, settings, timing: DEFAULT_TIMING, graceMs: 0, stopping });
    return queued;
  }
  /** A post from the future is due at every sweep. */
  const watch = (id, updatedAt = Date.now() + DAY) =>
    store.watch(selectPostsToWatch(makeThread({ id: id * 10, posts: [makePost({ id, updatedAt })] }), [], settings));
  return { visible, show, asked, run, watch };
}

test("finds a post that is approved after newer ones, once", async () => {
  const { show, run } = await open(1);
  await run();
  show(3);
  expect([await run(), await run()]).toEqual([[30], []]);
  show(2);
  await expect.poll(run).toEqual([20]);
  expect(await run()).toEqual([]);
});

test("notices that a watched post is edited, removed and restored, once each", async () => {
  const { visible, show, run, watch } = await open(1, 2, 3);
  await Promise.all([watch(1), watch(2)]);
  expect(await run()).toEqual([]);
  show(1, "Edited.");
  expect([await run(), await run()]).toEqual([[10], []]);
  visible.delete(2);
  expect([await run(), await run()]).toEqual([[20], []]);
  show(2);
  expect([await run(), await run()]).toEqual([[20], []]);
});

test("spends two requests a sweep at most, none on a listed post, and lets a quiet topic's posts wait", async () => {
  const ids = Array.from({ length: 151 }, (_, at) => at + 2);
  const { asked, run, watch } = await open(1, ...ids);
  await Promise.all([...ids.map((id) => watch(id)), watch(1, Date.now() - DAY)]);
  await run();
  expect(asked.map(({ length }) => length)).toEqual([50, 50]);
  await expect.poll(async () => (await run()) && new Set(asked.flat())).toEqual(new Set(ids.slice(0, -1)));
});
