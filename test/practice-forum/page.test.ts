import { describe, expect, it } from "vitest";
import { samples } from "../../practice-forum/index.ts";
import { useBrowser } from "../support/browser.ts";
import { answer, question, startForum } from "./harness.ts";

const follow = (scope, name) => scope.getByRole("link", { name, exact: true }).click();
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

describe("in a browser", () => {
  const open = useBrowser();

  it("posts a sample and shows the bot's reply as it comes, keeping a half-written text", async () => {
    const { forum, create, edit } = await startForum({ basePath: "/forum" });
    const page = await open(forum.url);
    await follow(page, samples[0].title);
    await press(page, "Post topic");
    await page.locator("#post-1").waitFor();
    expect(forum.posts()).toMatchObject([{ author: "asker", raw: samples[0].raw }]);

    await page.locator("#raw").fill("half written");
    await page.locator("#post-1 .source summary").click();
    await create({ raw: "**Found it.** <small>`@quiet` @loud</small>\n\n<!-- marker -->" });
    const reply = page.locator("#post-2 .cooked");
    expect(await reply.innerText()).toBe("Found it. @quiet @loud");
    expect(await reply.locator(".mention").allInnerTexts()).toEqual(["@loud"]);

    await edit(2, { raw: answer });
    await reply.getByText(answer).waitFor();
    expect(await page.locator("#raw").inputValue()).toBe("half written");
    expect(await page.locator("#post-1 .source pre").isVisible()).toBe(true);
    forum.deletePost(2);
    await reply.waitFor({ state: "detached" });
    expect(forum.requestCount()).toBe(2);
  });

  it("keeps a draft across Reply, refuses an overlong paste whole, and posts only once a file is attached", async () => {
    const { forum } = await startForum();
    forum.openTopic(question);
    const page = await open(forum.topicUrl(1));
    const text = page.locator("#raw");
    await text.focus();
    await page.keyboard.insertText("x".repeat(32_001));
    expect(await text.inputValue()).toHaveLength(32_001);
    expect(await text.evaluate((area) => area.validationMessage)).toContain("32,000");

    await text.fill("Here is the log of the pod.");
    await follow(page.locator("#post-1"), "Reply");
    await page.waitForURL(/reply=1/);
    expect(await text.inputValue()).toBe("Here is the log of the pod.");

    const upload = Promise.withResolvers();
    await page.route(/page\/uploads/, upload.resolve);
    await page
      .getByLabel("Attach a log")
      .setInputFiles({ name: "a.log", mimeType: "text/plain", buffer: Buffer.from("a") });
    await press(page, "Post reply");
    await (await upload.promise).continue();
    expect((await forum.waitForPost({ after: 1 })).raw).toMatch(/^Here is the log.*upload:\/\//s);
    await page.waitForURL(/#post-2/);
    expect(await text.inputValue()).toBe("");
  });

  it("speaks the browser's language, and offers a sample's follow-up", async () => {
    const { forum } = await startForum();
    const sample = samples.find(({ followUp }) => followUp);
    forum.openTopic(sample);
    const page = await open(forum.topicUrl(1), { locale: "zh-CN" });
    await follow(page, "填入示例回复");
    await press(page, "发表回复");
    expect((await forum.waitForPost({ after: 1 })).raw).toBe(sample.followUp);
    await follow(page, "English");
    await page.getByRole("button", { name: "Post reply" }).waitFor();
  });

  it("lets another user reply under a post with a log, then edit and delete the reply", async () => {
    const { forum } = await startForum();
    forum.openTopic(question);
    const page = await open(forum.topicUrl(1));
    await follow(page, "Another user");
    await follow(page.locator("#post-1"), "Reply");
    await page.waitForURL(/reply=1/);
    await page
      .getByLabel("Attach a log")
      .setInputFiles({ name: "初始化.log", mimeType: "text/plain", buffer: Buffer.from("a log") });
    await page.waitForFunction(() => document.querySelector("#raw").value.includes("upload://"));
    await press(page, "Post reply");

    const post = page.locator("#post-2");
    const href = await post.getByRole("link", { name: "初始化.log", exact: true }).getAttribute("href");
    expect(await (await fetch(forum.url + href)).text()).toBe("a log");
    expect(forum.posts()[1]).toMatchObject({ author: "member", replyTo: 1 });

    await follow(post, "Edit");
    await page.waitForURL(/edit=2/);
    await page.locator("#raw").fill("Same here.");
    await press(page, "Save edit");
    await post.locator(".cooked").getByText("Same here.").waitFor();
    await press(post, "Delete");
    await post.locator(".cooked").getByText("deleted by author").waitFor();
  });

  it("lets a moderator whisper, solve and close, and shows the asker only the public part", async () => {
    const { forum, create } = await startForum();
    forum.openTopic(question);
    await create();
    const page = await open(`${forum.topicUrl(1)}?as=moderator`);
    await page.locator("#raw").fill("@podmedic explain");
    await page.getByLabel("Whisper").check();
    await press(page, "Post reply");
    await page.locator("#post-3.is-whisper").waitFor();
    await press(page.locator("#post-2"), "Mark as solution");
    await page.locator("#post-2.is-solution").waitFor();
    await press(page, "Close topic");
    await page.getByText("closed the topic").waitFor();
    expect(forum.topic(1)).toMatchObject({ closed: true, solutionPostId: 2 });

    await follow(page, "Asker");
    await page.getByText("takes no more replies").waitFor();
    expect(await page.content()).not.toContain("@podmedic explain");
  });

  it("fits a narrow screen, and keeps a post's markup inside the post", async () => {
    const { forum } = await startForum();
    const title = '<img src=x onerror="document.title=1">';
    forum.openTopic({ title, raw: `${samples[0].raw}\n\n</section></div><script>document.title=1</script><b><table>` });
    const page = await open(forum.url, { viewport: { width: 360, height: 700 } });
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    expect(await width()).toBe(360);
    await follow(page, title);
    await page.locator("main > #composer").waitFor();
    expect(await width()).toBe(360);
    expect(await page.title()).toBe(`${title} · podmedic`);
  });

  it("shows the sample screenshot, and attaches one that is pasted", async () => {
    const { forum } = await startForum();
    const page = await open(`${forum.url}/?sample=screenshot-only`);
    await page.locator("#raw").evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File(["pixels"], "pasted.png", { type: "image/png" }));
      text.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await page.waitForFunction(() => document.querySelector("#raw").value.includes("![pasted"));
    await press(page, "Post topic");
    await page.waitForFunction(() => document.querySelector("#post-1 img")?.naturalWidth > 600);
    expect(await page.locator("#post-1 img").count()).toBe(2);
  });

  it("says so when a file is too big, and when the forum has stopped", async () => {
    const { forum } = await startForum();
    forum.openTopic(question);
    const page = await open(forum.topicUrl(1));
    const buffer = Buffer.alloc(10 * 1024 * 1024 + 1);
    await page.getByLabel("Attach a log").setInputFiles({ name: "big.log", mimeType: "text/plain", buffer });
    await page.getByText("could not be attached").waitFor();
    expect(await page.locator("#raw").inputValue()).toBe("");
    await forum.close();
    await page.getByText("not answering").waitFor();
  });
});

it("opens the topic, not the post's number, for a link to a post", async () => {
  const { forum } = await startForum();
  forum.openTopic({ ...question, title: "The first topic of the forum" });
  forum.openTopic({ title: "The second topic of the forum", raw: answer });
  for (const path of ["/t/2/1", "/t/a-slug/2", "/t/a-slug/2/1"])
    expect(await (await fetch(forum.url + path)).text()).toContain("The second topic");
});

describe("the page's forms", () => {
  it("make one topic of a double click", async () => {
    const { forum } = await startForum();
    const send = (fields) => fetch(`${forum.url}/page/topics`, { method: "POST", body: new URLSearchParams(fields) });
    const [first, second] = await Promise.all([send(question), send(question)]);
    expect([forum.posts().length, second.url]).toEqual([1, first.url]);
    await send({ ...question, raw: answer });
    expect(forum.posts()).toHaveLength(2);
  });

  it.each([
    ["an empty post", "/page/topics", { title: "Help", raw: " " }, {}, 422],
    ["a whisper from a member", "/page/topics/1/reply", { raw: answer, whisper: "on" }, {}, 403],
    ["an edit of someone else's post", "/page/topics/1/edit?as=member", { post: "1", raw: answer }, {}, 403],
    ["closing by the asker", "/page/topics/1/press", { post: "1", button: "close" }, {}, 403],
    ["a reply to a missing topic", "/page/topics/9/reply", { raw: answer }, {}, 404],
    ["a form on another site", "/page/topics", question, { "Sec-Fetch-Site": "cross-site" }, 403],
  ])("refuse %s and change nothing", async (_, path, fields, headers, status) => {
    const { forum } = await startForum();
    const first = forum.openTopic(question);
    const response = await fetch(forum.url + path, { method: "POST", headers, body: new URLSearchParams(fields) });
    expect(response.status).toBe(status);
    expect(forum.posts()).toEqual([first]);
  });
});
