import { describe, expect, it } from "vitest";
import { samples } from "../../../practice-forum/index.ts";
import { useBrowser } from "../../support/browser.ts";
import { makeCase, reportCases } from "../../support/cases.ts";
import { useRedis } from "../../support/redis.ts";
import { openStage } from "../../support/stage.ts";

const TOKEN = "a token for tests";
const sample = (id) => samples.find((one) => one.id === id);
const [proxies, undecided] = [sample("argocd-haproxy"), sample("pod-table-only")];
const server = useRedis();

describe("the console in a browser", () => {
  const openPage = useBrowser();

  async function open({ env, forum, browser } = {}) {
    const stage = await openStage(server, { env: { PODMEDIC_CONSOLE_TOKEN: TOKEN, ...env }, forum });
    const page = await openPage(`${stage.bot.url}/console`, browser);
    await page.locator("[name=token]").fill(TOKEN);
    await press(page.locator("button.primary"));
    const visit = (name) => page.goto(`${stage.bot.url}/console/${name}`);
    async function ask({ title, raw }) {
      const post = stage.forum.openTopic({ title, raw });
      await stage.settled();
      return post;
    }
    async function tryPost(text) {
      await page.locator("textarea").fill(text);
      await press(page.locator("button.primary"));
    }
    return { ...stage, page, visit, ask, tryPost, texts: (selector) => page.locator(selector).allInnerTexts() };
  }
  const press = (control) => Promise.all([control.page().waitForEvent("load"), control.click()]);
  const button = (page, name) => page.getByRole("button", { name, exact: true });

  it("signs out, refuses a wrong token, and then returns to the page that was wanted", async () => {
    const { page, visit } = await open();
    expect(await page.evaluate("document.cookie")).toBe("");
    await press(button(page, "Sign out"));
    await visit("status");
    await page.getByLabel("Console token").fill("wrong");
    await press(button(page, "Sign in"));
    expect(await page.getByRole("alert").innerText()).toBe("That is not the token.");
    await page.getByLabel("Console token").fill(TOKEN);
    await press(button(page, "Sign in"));
    expect(await page.title()).toBe("Status · podmedic");
  });

  it("shows a post's deciding line, facts, candidates and reply, and keeps it across languages", async () => {
    const { page, tryPost, texts } = await open();
    await tryPost(proxies.raw);
    expect(await texts("mark")).toEqual([expect.stringContaining("Address family not supported")]);
    expect((await texts("#read dd"))[0]).toBe("Kubernetes 1.24.7, Argo CD 2.5.0");
    expect(await texts("#read tbody tr")).toHaveLength(8);
    expect((await texts("#candidates li"))[0]).toMatch(/ip-family-mismatch\s+Confirmed[\s\S]*Wins/);
    expect((await texts("#reply strong"))[0]).toContain("Diagnosis (confirmed)");
    expect(await texts("#reply small")).toEqual([expect.stringContaining("Automatic reply")]);

    await press(button(page, "中文"));
    expect(await texts("#lines h2")).toEqual(["关键行"]);
    expect(await page.locator("textarea").inputValue()).toBe(proxies.raw);
    await tryPost("How do I change the logo?");
    expect((await texts("#reply"))[0]).toContain("机器人不会回复");
  });

  it("shows markup in a post, a title and a note as text, and loads nothing from elsewhere", async () => {
    const { page, bot, visit, tryPost, texts } = await open();
    const requested = [];
    page.on("request", (request) => requested.push(new URL(request.url()).origin));
    const markup = '</textarea></small><i id="stray">"x"</i>';
    await tryPost(proxies.raw.replace("[:::8888]", markup));
    expect((await texts("mark"))[0]).toContain(markup);
    expect(await page.locator("#stray").count()).toBe(0);

    const feedback = [{ by: markup, note: markup, findings: ["disk-full"], at: 1 }];
    const reply = `${markup} ![a](http://127.0.0.1:1/a.png)\n<small>${markup}</small>`;
    await reportCases(bot.store, 1, makeCase({ title: markup, author: markup, feedback, reply }));
    for (const name of [`cases?search=${encodeURIComponent(markup)}`, "knowledge"]) {
      await visit(name);
      expect((await texts(".cases a"))[0]).toBe(markup);
      expect(await page.locator("#stray, img").count()).toBe(0);
    }
    expect(new Set(requested)).toEqual(new Set([bot.url]));
  });

  it("lists dry-run answers with their topics, and filters them", async () => {
    const { page, forum, ask, visit, texts } = await open({ env: { PODMEDIC_MODE: "dry-run" } });
    const { topicId } = await ask(proxies);
    await ask(undecided);
    await visit("cases");
    expect(await texts(".cases td > a")).toEqual([undecided.title, proxies.title]);

    await page.getByLabel("Verdict").selectOption("diagnosed");
    await press(button(page, "Filter"));
    expect(await texts(".cases tbody tr")).toEqual([expect.stringMatching(/Confirmed\s+ip-family-mismatch\s+Dry run/)]);
    expect(await page.locator(".cases td > a").getAttribute("href")).toBe(`${forum.url}/t/${topicId}/1`);
    await page.getByText("What it would have said").click();
    expect((await texts(".reply"))[0]).toContain("Diagnosis (confirmed)");
    for (const [query, rows] of [
      ["outcome=posted", 0],
      ["cause=ip-family-mismatch", 1],
      ["search=ARGO", 1],
    ]) {
      await visit(`cases?${query}`);
      expect(await texts(".cases tbody tr")).toHaveLength(rows);
    }
  });

  it("pages through many cases", async () => {
    const { page, bot, visit, texts } = await open();
    for (let id = 1; id <= 26; id++) await reportCases(bot.store, id, makeCase({ title: `Case ${id}`, at: id }));
    await visit("cases");
    await press(page.getByRole("link", { name: "Older" }));
    expect(await texts(".cases td > a")).toEqual(["Case 1"]);
  });

  it("re-analyses a case from its button", async () => {
    const { page, bot, forum, visit, replies, settled } = await open({ forum: { webhookSecret: null } });
    const { topicId, id } = forum.openTopic({ title: proxies.title, raw: proxies.raw });
    await reportCases(bot.store, topicId, makeCase({ case: id, verdict: "unrelated", reply: null, delivery: "none" }));
    await visit("cases");
    expect(replies(topicId)).toHaveLength(0);
    await press(button(page, "Re-analyse"));
    await settled();
    await page.reload();
    expect(await page.getByRole("status").innerText()).toContain("Re-analysed.");
    expect(replies(topicId)).toHaveLength(1);
  });

  it("counts what was given and marked wrong, and lists what is left to do", async () => {
    const { forum, ask, visit, texts, settled } = await open();
    const { topicId } = await ask(proxies);
    await ask(undecided);
    await ask({ title: "The same on our other cluster", raw: `${proxies.raw} Thanks.` });
    forum.reply(topicId, { raw: "@podmedic wrong IPv6 is on" });
    await settled();
    await visit("knowledge");
    expect(await texts("#to-do td > a")).toEqual([proxies.title, undecided.title]);
    expect(await texts(".feedback")).toEqual(["Marked wrong by asker: IPv6 is on"]);
    expect(await texts("#entries tbody tr:first-child td")).toEqual([
      expect.stringContaining("ip-family-mismatch"),
      "2",
      "1",
    ]);
  });

  it("shows the status and a failed job, and retries it", async () => {
    const { page, forum, ask, visit, texts, replies, settled } = await open({
      forum: { scopes: ["topics:read", "posts:list"] },
    });
    await visit("status");
    expect((await texts("dl"))[0]).toMatch(/Last webhook\s+None yet/);
    const { topicId } = await ask(proxies);
    await visit("status");
    expect((await texts("dl"))[0]).toMatch(
      /reply[\s\S]*[\da-f]{8} · \d+ causes\s+Last webhook\s+(now|.* ago)\s+Last sweep\s+(now|.* ago)\s+Queue\s+0 waiting/,
    );
    expect((await texts("#failed tbody tr"))[0]).toContain("answered 403");

    forum.configure({ scopes: ["topics:read", "topics:write", "posts:list"] });
    await press(button(page, "Retry"));
    await settled();
    expect(replies(topicId)).toHaveLength(1);
    expect((await texts("#failed"))[0]).toContain("No job has failed.");
  });

  it.each([
    ["en-GB", "en"],
    ["zh-CN", "zh-CN"],
  ])("fits a phone's width on every page, in %s", async (locale, lang) => {
    const { page, ask, visit, tryPost } = await open({ browser: { locale, viewport: { width: 360, height: 700 } } });
    const measure = () => page.evaluate("[document.documentElement.lang, document.documentElement.scrollWidth]");
    await ask(undecided);
    await tryPost(proxies.raw);
    expect(await measure()).toEqual([lang, 360]);
    for (const name of ["cases", "knowledge", "status"]) {
      await visit(name);
      expect(await measure()).toEqual([lang, 360]);
    }
  });
});
