import nock from "nock";
import { expect, onTestFinished, test } from "vitest";
import { createFlarum } from "../../../../bot/forum/flarum/index.ts";
import { describeForum } from "../../../../bot/forum/index.ts";
import { countRequests, openRecorded } from "./harness.ts";

const reply = { text: "**Check the DNS**, @alice.", marker: "bWFyaw", replyTo: 1, whisper: false };
const unclaimed = async () => {};

test("gives back what people typed, though Flarum took it for markup", async () => {
  const { forum, topicId, typed } = await openRecorded("typed");
  const { posts } = await forum.readThread(topicId);
  expect(typed.length).toBeGreaterThan(5);
  expect(posts.map(({ text }) => text)).toEqual(typed);
});

test("reads quotes, BBCode, and mentions of a bot that has a nickname", async () => {
  const { forum, topicId } = await openRecorded("markup");
  expect((await forum.readThread(topicId)).posts.slice(2)).toMatchObject([
    { text: "@podmedic wrong", replyTo: 2 },
    { text: "@podmedic explain", replyTo: null },
    { text: "[quote]\n@podmedic Check the DNS\n[/quote]\n\nIt is fine.", replyTo: 2 },
    { text: expect.stringMatching(/^\[quote\]\n.*\nsomeone's log\n\[\/quote\]$/) },
    { text: "```\n  indented\nflush\n```" },
    { text: "A post of another topic: @alice", replyTo: null },
  ]);
});

test("finds a file in each of the upload extension's templates", async () => {
  const { forum, topicId } = await openRecorded("templates");
  const posts = (await forum.readThread(topicId)).posts.slice(1);
  expect(posts.map(({ uploads }) => uploads.map(({ name }) => name))).toEqual(Array(4).fill(["events.txt"]));
  for (const { text, uploads } of posts) {
    expect(text).not.toMatch(/Expand|\d+B|figure/);
    expect(String(await forum.download(uploads[0], 100))).toBe("1\n2\n3\n4\n5\n6\n7\n");
  }
});

test("is refused a file without the right to download", async () => {
  const { forum, topicId } = await openRecorded("no-download");
  const [upload] = (await forum.readThread(topicId)).posts[1].uploads;
  await expect(forum.download(upload, 100)).rejects.toMatchObject({ kind: "refused", status: 403 });
});

test("keeps its marker, and knows that it cannot edit, once someone has replied", async () => {
  const { forum, topicId } = await openRecorded("lapsed");
  await forum.createPost({ ...reply, topicId }, unclaimed);
  const before = await forum.readThread(topicId);
  expect(before.posts[1]).toMatchObject({ text: reply.text, editable: true });
  // Here the asker replies.
  await expect(forum.editPost(before.posts[1], reply)).rejects.toMatchObject({ kind: "conflict" });
  const [, own] = (await forum.readThread(topicId)).posts;
  expect(own).toMatchObject({ text: reply.text, marker: reply.marker, editable: false, editedByOther: false });
});

test("tells a moderator's edit of its post", async () => {
  const { forum, topicId } = await openRecorded("corrected");
  expect((await forum.readThread(topicId)).posts[1]).toMatchObject({ marker: "bWFyaw", editedByOther: true });
});

test("finds by id an edit, and a post that was approved late", async () => {
  const { forum, ids } = await openRecorded("late");
  const [before, held] = (await forum.findPosts(ids)).values();
  expect([before.id, held]).toEqual([ids[0], null]);
  // Here the first post is edited, and the second approved.
  const [edited, approved] = (await forum.findPosts(ids)).values();
  expect(approved).toMatchObject({ id: ids[1], post: { author: "bob", text: "Me too." } });
  expect(edited.post.text).not.toBe(before.post.text);
});

test("takes tags for categories, and lists a post with two of them once", async () => {
  const { forum, topicId, ids } = await openRecorded("tags", { tags: [2, 3] });
  expect((await forum.listPosts(null)).posts).toMatchObject([
    { change: "edited", post: null },
    { id: ids[0], categoryId: 2 },
  ]);
  expect([...(await forum.findPosts(ids)).values()]).toMatchObject([{ id: ids[0], categoryId: 2 }, null]);
  expect((await forum.readThread(topicId)).categoryId).toBe(2);
});

test("flags a post", async () => {
  const { forum, ids, requests } = await openRecorded("flag");
  await forum.flagPost(ids[0], "This needs a person.");
  expect(requests).toEqual(["POST"]);
});

test("refuses to read with another account's key", async () => {
  const { forum } = await openRecorded("other-account", { username: "helper" });
  await expect(forum.verify()).rejects.toThrow("FLARUM_API_KEY belongs to podmedic, but FLARUM_API_USERNAME is helper");
});

test("notices a key that is revoked while it runs, on a forum that guests cannot read", async () => {
  const { forum, topicId } = await openRecorded("revoked");
  await forum.readThread(topicId);
  // Here the key is deleted.
  const refusal = { kind: "refused", message: expect.stringContaining("FLARUM_API_KEY") };
  await expect(forum.listPosts(null)).rejects.toMatchObject(refusal);
  await expect(forum.readThread(topicId)).rejects.toMatchObject(refusal);
  await expect(forum.createPost({ ...reply, topicId }, unclaimed)).rejects.toMatchObject(refusal);
});

test.each([
  [429, { errors: [{ status: "429", code: "too_many_requests" }] }, { kind: "account-limit", waitMs: 10_000 }],
  [429, "<html>Too Many Requests</html>", { kind: "site-limit", waitMs: 60_000 }],
  [502, "<html>Bad Gateway</html>", { kind: "unknown" }],
  [200, "<html>Sign in</html>", { kind: "unknown", message: expect.stringContaining("not as Flarum sends it") }],
])("sorts a %i with the body %j", async (status, body, expected) => {
  nock("https://forum.test").post("/api/flags").reply(status, body);
  const account = { url: "https://forum.test", apiKey: "key", username: "podmedic", staffGroups: [], tags: null };
  const forum = createFlarum({ ...account, ...countRequests().connection });
  onTestFinished(() => forum.close());
  await expect(forum.flagPost(1, "Why")).rejects.toMatchObject(expected);
});

test("knows the best answer, and staff though a discussion gives its last poster without groups", async () => {
  const user = { type: "users", id: "3", attributes: { username: "mod", displayName: "Mod" } };
  const post = {
    type: "posts",
    id: "5",
    attributes: { number: 1, createdAt: "2026-01-02T03:04:05Z", contentType: "comment", canEdit: false },
    relationships: { user: { data: user } },
  };
  const bot = { type: "users", id: "2", attributes: { username: "podmedic", displayName: "podmedic" } };
  const site = {
    type: "forums",
    attributes: { baseUrl: "https://forum.test" },
    relationships: { actor: { data: bot } },
  };
  const relationships = { posts: { data: [post] }, lastPostedUser: { data: user }, bestAnswerPost: { data: post } };
  nock("https://forum.test")
    .get("/api")
    .reply(200, { data: site, included: [bot] })
    .get("/api/discussions/7")
    .reply(200, { data: { id: "7", attributes: { title: "Help" }, relationships }, included: [post, user] })
    .get("/api/posts?filter[id]=5&page[limit]=50")
    .reply(200, { data: [post], included: [{ ...user, relationships: { groups: { data: [{ id: "4" }] } } }] });
  onTestFinished(() => nock.cleanAll());
  const account = { url: "https://forum.test", apiKey: "key", username: "podmedic", staffGroups: [4], tags: null };
  const forum = createFlarum({ ...account, ...countRequests().connection });
  onTestFinished(() => forum.close());
  expect(await forum.readThread(7)).toMatchObject({ solution: 1, posts: [{ author: "mod", staff: true }] });
});

test("parses a link with the topic's title in it", () => {
  const { links } = describeForum({ name: "Flarum", url: "https://forum.test/forum" });
  expect(links.parse("https://forum.test/forum/d/283-redis-ha-3/12")).toEqual({ topicId: 283, postNumber: 12 });
  expect(links.parse("https://forum.test/forum/d/283-2/reply")).toEqual({ topicId: 283, postNumber: 1 });
  expect(links.parse("https://forum.test/forum/t/283")).toBeNull();
});
