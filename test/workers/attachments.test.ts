import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { ForumError } from "../../bot/forum/index.ts";
import { openAttachments } from "../../workers/index.ts";
import { createFileCache } from "../../workers/store/file-cache.ts";
import { useRedis } from "../support/redis.ts";
import { makePost, makeThread } from "../support/threads.ts";

const server = useRedis();
const linking = (number, ...refs) => makePost({ number, uploads: refs.map((ref) => ({ name: ref, ref })) });

async function open(posts, download, { chosen = posts, retryDownloads = false } = {}) {
  const thread = await openAttachments(makeThread({ posts }), chosen, { forum: { download }, retryDownloads });
  return thread.posts.flatMap(({ attachments }) => attachments);
}

test("fetches each file of the chosen posts once, and no other", async () => {
  const fetched = [];
  const posts = [linking(1, "a"), linking(2, "a"), linking(3, "b")];
  const files = await open(posts, async ({ ref }) => fetched.push(ref) && Buffer.from("log"), {
    chosen: posts.slice(0, 2),
  });
  expect(fetched).toEqual(["a"]);
  expect(files).toMatchObject([{ state: "read", text: "log", cut: false }, { state: "read" }]);
});

test("keeps whole lines of the head and the tail, within 1 MB for one author", async () => {
  const log = Buffer.from(`first\n${"a line in between\n".repeat(200_000)}last`);
  const files = await open([linking(1, "a", "b")], async () => log);
  expect(files.map(({ cut }) => cut)).toEqual([true, true]);
  expect(files[0].text.length + files[1].text.length).toBeLessThanOrEqual(1_000_000);
  expect(new Set(files[0].text.split("\n"))).toEqual(new Set(["first", "a line in between", "", "last"]));
});

test("passes over the oldest of too many files", async () => {
  const posts = Array.from({ length: 9 }, (_, index) => linking(index + 1, `file-${index}`));
  const files = await open(posts, async () => Buffer.from("log"));
  expect(files.map((file) => file.reason ?? file.state)).toEqual(["too-many", ...Array(8).fill("read")]);
});

test.each([
  ["too-large", async () => null],
  ["not-text", async () => Buffer.from([0x7f, 0x45, 2, 0, 0, 0, 0, 0, 0, 3, 0xff, 1, 2])],
  ["unavailable", () => Promise.reject(new ForumError("refused", "404"))],
])("reports a file that is %s", async (reason, download) => {
  expect(await open([linking(1, "a")], download, { retryDownloads: true })).toMatchObject([
    { state: "unreadable", reason },
  ]);
});

test("lets a temporary error end the job's first tries, but not all of them", async () => {
  const download = () => Promise.reject(new ForumError("unknown", "502"));
  await expect(open([linking(1, "a")], download, { retryDownloads: true })).rejects.toThrow("502");
  expect(await open([linking(1, "a")], download)).toMatchObject([{ reason: "unavailable" }]);
});

test("fetches a file once for all later looks, but tries again for one that was unavailable", async () => {
  const { redis, prefix } = await server.connect();
  const log = Buffer.from(`first\n${"a line in between\n".repeat(70_000)}last`);
  const download = vi.fn(async ({ ref }) => (ref === "gone" ? Promise.reject(new ForumError("refused", "404")) : log));
  const cache = { ...createFileCache(redis, prefix).filesOf(7), mask: async (text) => text };
  const options = { forum: { download }, cache, retryDownloads: false };
  const look = async (post) =>
    (await openAttachments(makeThread({ posts: [post] }), [post], options)).posts[0].attachments;

  expect(await look(linking(1, "a"))).toEqual(await look(linking(1, "a")));
  const [halved] = await look(linking(1, "a", "gone"));
  await look(linking(1, "a", "gone"));
  expect(halved.text.length).toBeLessThanOrEqual(500_000);
  expect(download.mock.calls.map(([{ ref }]) => ref)).toEqual(["a", "gone", "gone"]);
});

test("does not fetch an image while images are not read", async () => {
  const posts = [makePost({ uploads: [{ name: "image", ref: "a.png", image: true }] })];
  const download = vi.fn();
  const thread = await openAttachments(makeThread({ posts }), posts, { forum: { download }, readsImages: false });
  expect(thread.posts[0].attachments).toMatchObject([{ reason: "images-off" }]);
  expect(download).not.toHaveBeenCalled();
});

test("holds at most two whole files at a time, however many topics attach some", async () => {
  let [open, most] = [0, 0];
  async function download() {
    most = Math.max(most, ++open);
    await setImmediate();
    open--;
    return Buffer.from("log");
  }
  const topics = Array.from({ length: 8 }, () => [linking(1, "a", "b")]);
  await Promise.all(topics.map((posts) => openAttachments(makeThread({ posts }), posts, { forum: { download } })));
  expect(most).toBe(2);
});
