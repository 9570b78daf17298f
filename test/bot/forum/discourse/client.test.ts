import { once } from "node:events";
import { createServer } from "node:http";
import nock from "nock";
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { createDiscourse } from "../../../../bot/forum/discourse/index.ts";

const ORIGIN = "https://forum.test";
const TIME = "2026-03-01T12:00:00.000Z";
const content = { text: "Check the DNS.", marker: "bWFyaw" };
const raw = "Check the DNS.\n\n<!-- podmedic bWFyaw -->";
const draft = { ...content, topicId: 7, replyTo: 1, whisper: false };

const api = () => nock(`${ORIGIN}/forum`, { reqheaders: { "api-key": "key", "api-username": "podmedic" } });
const wirePost = (id, fields = {}) => ({
  id,
  post_number: id,
  post_type: 1,
  username: "asker",
  raw: `post ${id}`,
  created_at: TIME,
  updated_at: TIME,
  ...fields,
});
const wireTopic = (posts, fields = {}) => ({
  ...{ id: 7, title: "Help", archetype: "regular", category_id: 3, closed: false, archived: false },
  post_stream: { posts, stream: posts.map(({ id }) => id) },
  ...fields,
});
const getTopic = () => api().get("/t/7.json?include_raw=true&show_deleted=true");

function open(options = {}) {
  const events = [];
  const budget = { take: async () => events.push("take"), pause: async (ms) => events.push(`pause ${ms}`) };
  const settings = { url: `${ORIGIN}/forum/`, apiKey: "key", username: "podmedic", timeoutMs: 120_000, onRequest() {} };
  const forum = createDiscourse({ ...settings, budget, ...options });
  onTestFinished(() => forum.close());
  return {
    forum,
    events,
    create: (fields) => forum.createPost({ ...draft, ...fields }, async () => events.push("claim")),
  };
}

beforeEach(() => nock.disableNetConnect());
afterEach(() => {
  const unused = nock.pendingMocks();
  nock.cleanAll();
  expect(unused).toEqual([]);
});

describe("reading", () => {
  test("reads a topic in a subfolder with one request", async () => {
    const posts = [
      wirePost(1, { raw: "[init.log|attachment](upload://aB3.log) (2 KB)" }),
      wirePost(2, { raw, username: "podmedic", staff: true, post_type: 4, reply_to_post_number: 1 }),
      wirePost(4, { username: null, raw: undefined, hidden: true, user_deleted: true, post_type: 3 }),
    ];
    getTopic().reply(200, wireTopic(posts, { accepted_answer: { post_number: 2 }, slow_mode_seconds: 60 }));
    const { forum, events } = open();
    expect(await forum.readThread(7)).toMatchObject({
      ...{ id: 7, title: "Help", categoryId: 3, private: false, solution: 2, slowModeMs: 60_000 },
      posts: [
        {
          kind: "regular",
          uploads: [{ name: "init.log", ref: "aB3.log" }],
          createdAt: Date.parse(TIME),
          replyTo: null,
        },
        { kind: "whisper", ...content, source: raw, staff: true, replyTo: 1 },
        { kind: "action", number: 4, author: "", text: "", hidden: true, deleted: true },
      ],
    });
    expect(events).toEqual(["take"]);
  });

  test("reads the rest of a long topic by id, twenty at a time", async () => {
    const posts = Array.from({ length: 45 }, (_, index) => wirePost(index + 1));
    getTopic().reply(
      200,
      wireTopic([], { post_stream: { posts: posts.slice(0, 20), stream: posts.map(({ id }) => id) } }),
    );
    for (const chunk of [posts.slice(20, 40), posts.slice(40)]) {
      api()
        .get(
          `/t/7/posts.json?${chunk.map(({ id }) => `post_ids[]=${id}`).join("&")}&include_raw=true&show_deleted=true`,
        )
        .reply(200, { post_stream: { posts: chunk.toReversed() } });
    }
    const { forum, events } = open();
    expect((await forum.readThread(7)).posts.map(({ text }) => text)).toEqual(posts.map((post) => post.raw));
    expect(events).toHaveLength(3);
  });

  test.each([
    [404, {}],
    [410, {}],
    [200, wireTopic([wirePost(1)], { deleted_at: TIME })],
  ])("finds no thread in a deleted topic's %i", async (status, body) => {
    getTopic().reply(status, body);
    expect(await open().forum.readThread(7)).toBeNull();
  });

  test("reads a solution from the list that newer releases give", async () => {
    getTopic().reply(200, wireTopic([wirePost(1), wirePost(2)], { accepted_answers: [{ post_number: 2 }] }));
    expect((await open().forum.readThread(7)).solution).toBe(2);
  });

  test("does not take a proxy's 404 for a deleted topic", async () => {
    getTopic().reply(404, "<html>404 Not Found</html>");
    await expect(open().forum.readThread(7)).rejects.toMatchObject({ kind: "unavailable" });
  });

  test("takes a 403 for a private topic only if the key can read another", async () => {
    const forbidden = { errors: ["No."], error_type: "invalid_access" };
    getTopic().twice().reply(403, forbidden);
    api()
      .get("/posts.json")
      .twice()
      .reply(200, { latest_posts: [wirePost(9, { topic_id: 8 })] });
    api().get("/t/8.json").reply(200, {}).get("/t/8.json").reply(403, forbidden);
    const { forum } = open();
    expect(await forum.readThread(7)).toBeNull();
    await expect(forum.readThread(7)).rejects.toMatchObject({ kind: "refused", status: 403 });
  });

  test("does not take a login page for the file", async () => {
    nock(ORIGIN).get("/forum/uploads/short-url/aB3.log").reply(302, "", { location: "/forum/login" });
    nock(ORIGIN).get("/forum/login").reply(200, "<html>Log in</html>", { "content-type": "text/html; charset=utf-8" });
    await expect(open().forum.download({ name: "a.log", ref: "aB3.log" }, 100)).rejects.toThrow("a web page");
  });

  test("looks up the posts on the page that holds the first id, and finds which are gone", async () => {
    const latest_posts = [130, 100, 20].map((id) => wirePost(id, { topic_id: 7 }));
    api().get("/posts.json?before=149").reply(200, { latest_posts });
    const found = await open().forum.findPosts([100, 110, 149, 20, 10]);
    expect([...found].map(([id, post]) => [id, post?.topicId ?? null])).toEqual([
      [100, 7],
      [110, null],
      [20, 7],
    ]);
  });

  test("pages through the latest posts, past an empty window", async () => {
    api()
      .get("/posts.json")
      .reply(200, { latest_posts: [90, 80].map((id) => wirePost(id, { topic_id: 7 })) });
    api().get("/posts.json?before=80").reply(200, { latest_posts: [] });
    api().get("/posts.json?before=30").reply(200, { latest_posts: [] });
    const { forum } = open();
    expect(await forum.listPosts(null)).toMatchObject({ posts: [{ id: 90, topicId: 7 }, { id: 80 }], next: 80 });
    expect(await forum.listPosts(80)).toEqual({ posts: [], next: 30 });
    expect(await forum.listPosts(30)).toEqual({ posts: [], next: null });
  });
});

describe("writing", () => {
  test("waits for the budget, then claims, then sends", async () => {
    api().post("/posts.json", { topic_id: 7, raw }).reply(200, { id: 12 });
    const { create, events } = open();
    expect(await create()).toEqual({ state: "posted", postId: 12 });
    expect(events).toEqual(["take", "claim"]);
  });

  test("sends nothing when the claim fails", async () => {
    await expect(open().forum.createPost(draft, () => Promise.reject(new Error("taken")))).rejects.toThrow("taken");
  });

  test("whispers under a later post", async () => {
    api().post("/posts.json", { topic_id: 7, raw, reply_to_post_number: 4, whisper: "true" }).reply(200, { id: 12 });
    expect(await open().create({ replyTo: 4, whisper: true })).toMatchObject({ postId: 12 });
  });

  test("knows a 200 that means held for approval", async () => {
    api()
      .post("/posts.json")
      .reply(200, { action: "enqueued", success: true, pending_post: { id: 3 } });
    expect(await open().create()).toEqual({ state: "held" });
  });

  test("guards an edit with the text that was read", async () => {
    const guarded = ({ post }) => post.raw === raw && post.original_text === "old";
    api()
      .put("/posts/12.json", guarded)
      .reply(409, { errors: ["Edited by another user."] });
    await expect(open().forum.editPost({ id: 12, source: "old" }, content)).rejects.toMatchObject({
      kind: "conflict",
    });
  });
});

describe("errors", () => {
  const limit = (wait_seconds) => ({ errors: ["Wait."], error_type: "rate_limit", extras: { wait_seconds } });
  const code = (value) => ({ "discourse-rate-limit-error-code": value });

  test.each([
    ["the admin keys' limit", limit(7), code("admin_api_key_rate_limit"), 7000],
    ["the limit per address", "Slow down", { ...code("ip_10_secs_limit"), "retry-after": "9" }, 9000],
    ["nginx's limit", "<html>429</html>", {}, 60_000],
  ])("pauses everyone at %s", async (_name, body, headers, waitMs) => {
    api().post("/posts.json").reply(429, body, headers);
    const { create, events } = open();
    await expect(create()).rejects.toMatchObject({ kind: "site-limit", waitMs });
    expect(events).toContain(`pause ${waitMs}`);
  });

  test("pauses nobody at a limit on the account", async () => {
    api().post("/posts.json").reply(429, limit(7200), { "retry-after": "7200" });
    const { create, events } = open();
    await expect(create()).rejects.toMatchObject({ kind: "account-limit", waitMs: 7_200_000 });
    expect(events).toEqual(["take", "claim"]);
  });

  test.each([
    [422, { errors: ["正文过短"] }, "refused", "POST /forum/posts.json answered 422: 正文过短"],
    [403, "<html>Forbidden</html>", "refused", "POST /forum/posts.json answered 403"],
    [301, "", "refused", expect.stringContaining("address has changed")],
    [503, { errors: [], error_type: "read_only" }, "unavailable", expect.any(String)],
    [502, "<html>Bad Gateway</html>", "unknown", "POST /forum/posts.json answered 502"],
    [200, "<html>Sign in</html>", "unknown", expect.stringContaining("not as Discourse sends it")],
  ])("sorts a %i with the body %j", async (status, body, kind, message) => {
    api().post("/posts.json").reply(status, body);
    await expect(open().create()).rejects.toMatchObject({ kind, message });
  });

  async function listen(handler) {
    const server = createServer(handler).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => server.close().closeAllConnections());
    return { server, url: `http://127.0.0.1:${server.address().port}` };
  }

  test.each([
    ["no answer comes in time", () => {}],
    ["the body never ends", (_request, response) => response.writeHead(200).write("{")],
    ["the connection drops", (request) => request.socket.destroy()],
  ])("cannot tell what happened when %s", async (_name, handler) => {
    nock.enableNetConnect("127.0.0.1");
    const { url } = await listen(handler);
    await expect(open({ url, timeoutMs: 300 }).create()).rejects.toMatchObject({ kind: "unknown" });
  });

  test("reaches no server that a test has not mocked", async () => {
    let reached = false;
    const { url } = await listen((_request, response) => {
      reached = true;
      response.end();
    });
    await expect(open({ url }).create()).rejects.toThrow();
    expect(reached).toBe(false);
  });
});

describe("uploads", () => {
  const upload = { name: "init.log", ref: "aB3.log" };
  const keyless = (origin) => nock(origin, { badheaders: ["api-key", "api-username"] });
  const getUpload = () => keyless(ORIGIN).get("/forum/uploads/short-url/aB3.log");

  test("follows a redirect to the storage, and sends the key to neither", async () => {
    getUpload().reply(302, "", { location: "//storage.test/a.log?signed=1" });
    keyless("https://storage.test").get("/a.log?signed=1").reply(200, "the log");
    expect(String(await open().forum.download(upload, 100))).toBe("the log");
  });

  test("stops reading at the cap", async () => {
    getUpload().reply(200, "x".repeat(101));
    expect(await open().forum.download(upload, 100)).toBeNull();
  });

  test("gives up on a circle of redirects", async () => {
    getUpload().times(4).reply(302, "", { location: "/forum/uploads/short-url/aB3.log" });
    await expect(open().forum.download(upload, 100)).rejects.toMatchObject({ kind: "refused" });
  });
});
