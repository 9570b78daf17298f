import { describe, expect, it } from "vitest";
import { answer, question, startForum } from "./harness.ts";

const ids = (posts) => posts.map((post) => post.id);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

describe("access", () => {
  it("names the key's account in a header", async () => {
    const { get } = await startForum({ botUsername: "helpdesk" });
    const { status, headers } = await get("/posts.json");
    expect([status, headers.get("x-discourse-username")]).toEqual([200, "helpdesk"]);
  });

  it.each([{ "Api-Key": "wrong" }, { "Api-Username": "moderator" }])("refuses %o with 403", async (headers) => {
    const { get } = await startForum();
    const { status, body } = await get("/posts.json", headers);
    expect([status, body.error_type]).toEqual([403, "invalid_access"]);
    expect(body.errors[0]).toContain("username or key is invalid");
  });

  it.each(["/posts/1.json", "/session/current.json", "/latest.json", "/raw/1/1"])(
    "keeps %s from a granular key",
    async (path) => {
      const { forum, get } = await startForum();
      forum.openTopic(question);
      expect((await get(path)).status).toBe(403);
    },
  );

  it.each([
    ["topics:read", [200, 200, 403, 403, 403]],
    ["topics:write", [403, 403, 200, 403, 403]],
    ["posts:edit", [403, 403, 403, 200, 403]],
    ["posts:list", [403, 403, 403, 403, 200]],
  ])("lets %s do its part and no more", async (scope, expected) => {
    const { forum, get, create, edit } = await startForum({ scopes: [scope] });
    forum.openTopic(question);
    const calls = [get("/t/1.json"), get("/t/1/posts.json"), create(), edit(1, { raw: answer }), get("/posts.json")];
    expect((await Promise.all(calls)).map((response) => response.status)).toEqual(expected);
  });

  it("lets a visitor read but not write", async () => {
    const { forum } = await startForum();
    forum.openTopic(question);
    const read = await fetch(`${forum.url}/t/1.json`);
    expect([read.status, read.headers.get("x-discourse-username")]).toEqual([200, null]);
    const write = await fetch(`${forum.url}/posts.json`, { method: "POST" });
    expect([write.status, (await write.json()).error_type]).toEqual([403, "not_logged_in"]);
  });

  it("serves a subfolder install under its prefix only", async () => {
    const { forum, get } = await startForum({ basePath: "/forum" });
    forum.openTopic(question);
    expect((await get("/t/1.json")).status).toBe(200);
    expect((await fetch(new URL("/t/1.json", forum.url))).status).toBe(404);
    expect(forum.topicUrl(1)).toBe(`${forum.url}/t/redis-will-not-start/1`);
  });
});

describe("a topic", () => {
  it("has raw text only when include_raw is given, with any value", async () => {
    const { forum, get } = await startForum();
    forum.openTopic(question);
    expect((await get("/t/1.json")).body.post_stream.posts[0]).not.toHaveProperty("raw");
    expect((await get("/t/1.json?include_raw=false")).body.post_stream.posts[0].raw).toBe(question.raw);
  });

  it("comes in chunks of 20, the later ones by id", async () => {
    const { forum, get } = await startForum();
    forum.openTopic(question);
    for (const number of range(2, 200)) forum.reply(1, { raw: `Reply ${number}` });
    const read = async (path) => ids((await get(path)).body.post_stream.posts);

    expect((await get("/t/1.json")).body.post_stream.stream).toEqual(range(1, 200));
    expect(await read("/t/1.json")).toEqual(range(1, 20));
    expect(await read("/t/1/posts.json?post_ids[]=77")).toEqual([77]);
    const thirty = range(21, 50).map((id) => `post_ids%5B%5D=${id}`);
    expect(await read(`/t/1/posts.json?${thirty.join("&")}`)).toEqual(range(21, 40));
  });

  it("shows whispers, hidden text and deleted posts to staff only", async () => {
    const { forum, get } = await startForum();
    forum.openTopic(question);
    forum.reply(1, { raw: "whispered", author: "moderator", whisper: true });
    forum.hidePost(forum.reply(1, { raw: "flagged" }).id);
    forum.deletePost(forum.reply(1, { raw: "removed" }).id);
    const read = async () => (await get("/t/1.json?include_raw=true&show_deleted=true")).body.post_stream;

    expect((await read()).posts.slice(1)).toMatchObject([
      { raw: "whispered", post_type: 4, staff: true },
      { raw: "flagged", hidden: true },
      { raw: "removed", deleted_at: expect.any(String) },
    ]);
    forum.configure({ botIsStaff: false });
    const seen = await read();
    expect(seen.stream).toEqual([1, 3]);
    expect(JSON.stringify(seen)).not.toMatch(/whispered|flagged|removed/);
  });

  it("keeps a stub of a post that its author deleted, until it is recovered", async () => {
    const { forum, get } = await startForum({ botIsStaff: false });
    forum.deletePost(forum.openTopic(question).id, "asker");
    const read = async () => (await get("/t/1.json?include_raw=true")).body.post_stream.posts[0];
    expect(await read()).toMatchObject({ user_deleted: true, deleted_at: null, raw: "(post deleted by author)" });
    forum.recoverPost(1);
    expect(await read()).toMatchObject({ user_deleted: false, raw: question.raw });
  });

  it.each([
    [true, [200, 200, 404, 200, 404]],
    [false, [404, 404, 404, 200, 404]],
  ])("is 404 where the account may not look (staff: %s)", async (botIsStaff, expected) => {
    const { forum, get } = await startForum({ botIsStaff });
    forum.deletePost(forum.openTopic(question).id);
    forum.openTopic({ ...question, categoryId: 3 });
    forum.openTopic({ ...question, recipients: ["moderator"] });
    forum.openTopic({ ...question, recipients: [forum.botUsername] });
    const responses = await Promise.all(range(1, 5).map((id) => get(`/t/${id}.json`)));
    expect(responses.map((response) => response.status)).toEqual(expected);
    expect(responses[3].body).toMatchObject({ archetype: "private_message", category_id: null });
  });

  it("tells when it is closed or solved", async () => {
    const { forum, get } = await startForum({ botIsStaff: false });
    forum.openTopic(question);
    forum.solve(forum.reply(1, { raw: answer, author: "member" }).id);
    forum.closeTopic(1);
    expect((await get("/t/1.json")).body).toMatchObject({
      closed: true,
      accepted_answer: { post_number: 2 },
      details: { can_create_post: false },
      post_stream: {
        posts: [
          { accepted_answer: false, topic_accepted_answer: true },
          { accepted_answer: true },
          { post_type: 3, action_code: "closed.enabled" },
        ],
      },
    });
    forum.unsolve(1);
    expect((await get("/t/1.json")).body).not.toHaveProperty("accepted_answer");
  });
});

describe("the latest posts", () => {
  it("page back 50 at a time through 10,000 topics", async () => {
    const { forum, get } = await startForum();
    for (const _ of range(1, 10_000)) forum.openTopic(question);
    const read = async (query) => (await get(`/posts.json${query}`)).body.latest_posts;
    expect(ids(await read(""))).toEqual(range(9951, 10_000).reverse());
    expect(await read("?before=2")).toMatchObject([{ id: 1, raw: question.raw, topic_title: question.title }]);
    expect(await read("?before=1")).toEqual([]);
    expect((await get("/posts.json?before=soon")).status).toBe(400);
  });

  it("hold only regular public posts, even for staff", async () => {
    const { forum, get } = await startForum();
    forum.openTopic(question);
    forum.reply(1, { raw: answer, author: "moderator", whisper: true });
    forum.hidePost(forum.reply(1, { raw: answer }).id);
    forum.deletePost(forum.reply(1, { raw: answer }).id);
    forum.closeTopic(1);
    forum.openTopic({ ...question, recipients: [forum.botUsername] });
    const doomed = forum.openTopic(question);
    forum.reply(doomed.topicId, { raw: answer });
    forum.deletePost(doomed.id);
    expect(ids((await get("/posts.json")).body.latest_posts)).toEqual([1]);
  });
});

describe("an upload", () => {
  it("downloads by its short URL, without a key", async () => {
    const { forum, get } = await startForum({ basePath: "/forum" });
    const { markdown, downloadUrl } = forum.upload("init.log", "日志");
    expect(markdown).toMatch(/^\[init\.log\|attachment\]\(upload:\/\/[0-9a-zA-Z]{26,27}\.log\) \(/);
    expect(await (await fetch(downloadUrl)).text()).toBe("日志");
    expect((await get(downloadUrl.slice(forum.url.length))).status).toBe(403);
    expect((await fetch(`${forum.url}/uploads/short-url/unknown.log`)).status).toBe(404);
  });

  it("can redirect to storage on another origin", async () => {
    const { forum } = await startForum({ uploadStorage: "redirect" });
    const response = await fetch(forum.upload("init.log", "stored elsewhere").downloadUrl);
    expect(new URL(response.url).origin).not.toBe(forum.url);
    expect(await response.text()).toBe("stored elsewhere");
    expect(forum.requests()).toMatchObject([
      { action: "download", status: 302, sentApiKey: false },
      { action: "storage", status: 200, sentApiKey: false },
    ]);
  });
});
