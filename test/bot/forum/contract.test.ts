import { describe, expect, onTestFinished, test } from "vitest";
import { createDiscourse } from "../../../bot/forum/discourse/index.ts";
import { describeForum } from "../../../bot/forum/index.ts";
import { startPracticeForum } from "../../../practice-forum/index.ts";
import { countRequests, openRecorded } from "./flarum/harness.ts";

// What the rest of the bot relies on, whichever forum it serves. Each test names a scene:
// the practice forum sets it up here, and a real Flarum was recorded in the same one.

const TITLE = "Redis will not start";
const LOG = "```text\n1:M * Ready <none> & __init__ 2*3*4\n\tkubernetes.io~csi/pvc-1  :P\n```";
const QUESTION = `It logs this:\n\n${LOG}`;
const reply = { text: "**Check the DNS** of `redis-ha-server-0`.", marker: "bW_F-yaw" };
const revised = { text: "**Check the volume** of `redis-ha-server-0`.", marker: "bmV3" };
const unclaimed = async () => {};

function addReplies(site) {
  for (let number = 2; number <= 75; number++) site.reply(1, { author: "bob", raw: `Reply ${number}` });
}

const SCENES = {
  conversation(site) {
    site.reply(1, { author: "moderator", raw: "Which version?", staffColor: true });
    site.reply(1, { author: "bob", raw: "@podmedic explain", replyTo: 2 });
    site.reply(1, { author: "gone", raw: "Same here." });
    site.deleteUser("gone");
    site.closeTopic(1);
  },
  long: addReplies,
  list: addReplies,
  held: (site) => site.configure({ botIsStaff: false, requireApproval: true }),
  uploads(site) {
    const files = [site.upload("events.txt", "line one\nline two\n"), site.upload("screen.png", "picture")];
    site.reply(1, { author: "alice", raw: `${files[0].markdown}\n${files[1].markdown}\n![](https://else.test/a.png)` });
  },
};

async function openDiscourse(scene, options = {}) {
  const site = await startPracticeForum({
    scopes: ["topics:read", "topics:write", "posts:edit", "posts:list", "posts:delete"],
  });
  onTestFinished(() => site.close());
  const { topicId } = site.openTopic({ author: "alice", title: TITLE, raw: QUESTION });
  SCENES[scene]?.(site);
  const { requests, connection } = countRequests();
  const account = { url: site.url, apiKey: site.settings.apiKey, username: "podmedic" };
  const forum = createDiscourse({ ...account, ...connection, ...options });
  onTestFinished(() => forum.close());
  return { forum, topicId, requests };
}

describe.each([
  ["Discourse", openDiscourse],
  ["Flarum", openRecorded],
])("%s", (name, open) => {
  test("reads a thread with its authors, replies and state, and a log as it was typed", async () => {
    const { forum, topicId } = await open("conversation");
    const thread = await forum.readThread(topicId);
    expect(thread).toMatchObject({ id: topicId, title: TITLE, categoryId: 1, private: false, closed: true });
    expect(thread.posts).toMatchObject([
      { number: 1, author: "alice", staff: false, kind: "regular", text: QUESTION, marker: null, replyTo: null },
      { number: 2, staff: true, kind: "regular", text: "Which version?" },
      { number: 3, author: "bob", text: expect.stringContaining("@podmedic explain"), replyTo: 2 },
      { number: 4, author: "", text: "Same here.", hidden: false, deleted: false },
      { number: 5, kind: "action" },
    ]);
    expect(Math.abs(Date.now() - thread.posts[0].createdAt)).toBeLessThan(120_000);
  });

  test("finds no thread in a topic that does not exist", async () => {
    const { forum } = await open("missing");
    expect(await forum.readThread(999_999)).toBeNull();
  });

  test("reads a long thread whole", async () => {
    const { forum, topicId } = await open("long");
    const { posts } = await forum.readThread(topicId);
    expect(posts.map(({ number }) => number)).toEqual(Array.from({ length: 75 }, (_, index) => index + 1));
  });

  test("lists the newest posts first, page by page, to the end", async () => {
    const { forum, topicId } = await open("list");
    const listed = [];
    let page = null;
    do {
      const { posts, next } = await forum.listPosts(page);
      listed.push(...posts);
      page = next;
    } while (page !== null);
    expect(listed[0]).toMatchObject({ topicId, title: TITLE, post: { number: 75, author: "bob", text: "Reply 75" } });
    expect(new Set(listed.filter((post) => post.topicId === topicId).map(({ id }) => id)).size).toBe(75);
    const times = listed.map(({ createdAt }) => createdAt);
    expect(times).toEqual(times.toSorted((a, b) => b - a));
  });

  test("posts, reads its marker back, edits, refuses a stale edit, and removes", async () => {
    const { forum, topicId } = await open("write");
    const readOwn = async () => (await forum.readThread(topicId)).posts[1];
    const created = await forum.createPost({ ...reply, topicId, replyTo: 1, whisper: false }, unclaimed);
    const first = await readOwn();
    expect(created).toEqual({ state: "posted", postId: first.id });
    expect(first).toMatchObject({ ...reply, author: "podmedic", editable: true });
    expect(first.replyTo ?? 1).toBe(1);

    await forum.editPost(first, revised);
    expect(await readOwn()).toMatchObject({ ...revised, replyTo: first.replyTo });
    await expect(forum.editPost(first, reply)).rejects.toMatchObject({ kind: "conflict" });

    await forum.removePost(first.id);
    const removed = await readOwn();
    expect(removed.deleted || removed.hidden).toBe(true);
  });

  test("sends nothing when the claim fails", async () => {
    const { forum, topicId, requests } = await open("unclaimed");
    const refuse = () => Promise.reject(new Error("taken"));
    await expect(forum.createPost({ ...reply, topicId, replyTo: 1, whisper: false }, refuse)).rejects.toThrow("taken");
    expect(requests).not.toContain("POST");
  });

  test("says when a post is held for approval", async () => {
    const { forum, topicId } = await open("held");
    const post = { ...reply, topicId, replyTo: 1, whisper: false };
    expect(await forum.createPost(post, unclaimed)).toEqual({ state: "held" });
  });

  test("finds and downloads the forum's own uploads, up to a size", async () => {
    const { forum, topicId } = await open("uploads");
    const { uploads, text } = (await forum.readThread(topicId)).posts[1];
    expect(uploads).toMatchObject([
      { name: "events.txt", image: false },
      { name: "screen.png", image: true },
    ]);
    for (const { ref } of uploads) expect(text).toContain(ref);
    expect(String(await forum.download(uploads[0], 100))).toBe("line one\nline two\n");
    expect(await forum.download(uploads[1], 3)).toBeNull();
  });

  test("takes a wrong key for a refusal, and not for an empty forum", async () => {
    const { forum } = await open("wrong-key", { apiKey: "wrong" });
    await expect(forum.listPosts(null)).rejects.toMatchObject({ kind: "refused" });
    await expect(forum.readThread(1)).rejects.toMatchObject({ kind: "refused" });
  });

  test("parses its own links, and no other site's", () => {
    const { links } = describeForum({ name, url: "https://forum.test/sub" });
    expect(links.parse(links.topic(42, 3))).toEqual({ topicId: 42, postNumber: 3 });
    expect(links.parse(links.topic(42))).toEqual({ topicId: 42, postNumber: 1 });
    expect(links.parse(links.topic(42).replace("forum.test", "else.test"))).toBeNull();
    expect(links.parse(links.topic(42).replace("/sub", ""))).toBeNull();
  });
});
