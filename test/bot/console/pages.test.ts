import { describe, expect, it } from "vitest";
import { samples } from "../../../practice-forum/index.ts";
import { makeCase, reportCases } from "../../support/cases.ts";
import { button, press, TOKEN, useConsole } from "../../support/console.ts";
import { drawTerminal } from "../../support/images.ts";
import { useRedis } from "../../support/redis.ts";
import { knowledge } from "../../support/stage.ts";

const sample = (id) => samples.find((candidate) => candidate.id === id);
const [proxies, undecided] = [sample("argocd-haproxy"), sample("pod-table-only")];
const server = useRedis();

describe("the console in a browser", () => {
  const open = useConsole(server);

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
    expect((await texts("#candidates li"))[0]).toMatch(/Confirmed\s+ip-family-mismatch Wins/);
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
    for (const name of [`cases?search=${encodeURIComponent(markup)}`, "knowledge", "inbox"]) {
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
    expect(await texts(".cases tbody tr")).toEqual([expect.stringMatching(/Confirmed\s+.*IP family.*\s+Dry run/)]);
    expect(await page.locator(".cases td > a").getAttribute("href")).toBe(`${forum.url}/t/${topicId}/1`);
    await page.getByText("What it would post").click();
    expect((await texts(".reply"))[0]).toContain("Diagnosis (confirmed)");
    for (const [query, rows] of [
      ["delivery=posted", 0],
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
    await press(page.getByRole("link", { name: "Next" }));
    expect(await texts(".cases td > a")).toEqual(["Case 1"]);
  });

  it("reaches every row of a long Inbox, and steps back when its last page empties", async () => {
    const { page, bot, visit, texts } = await open();
    for (let id = 1; id <= 11; id++) {
      const handover = { at: id, reason: "stuck" };
      await reportCases(bot.store, id, makeCase({ state: "handed-over", handover, title: `Case ${id}` }));
    }
    await visit("inbox");
    await press(page.getByRole("link", { name: "Next" }));
    expect([await texts("h2"), await texts("td > a")]).toEqual([["Handed over 11"], ["Case 1"]]);
    await press(button(page, "Dismiss"));
    expect([await texts("h2"), (await texts("td > a")).length]).toEqual([["Handed over 10"], 10]);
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
    expect(await page.getByRole("status").innerText()).toBe("The bot has posted its reply.");
    expect(replies(topicId)).toHaveLength(1);

    await page.goto(`${bot.url}/console/cases?lang=zh`);
    await press(button(page, "重新分析"));
    await settled();
    await page.reload();
    expect(await page.locator(".notice.fair").innerText()).toMatch(/^没有发帖，也没有任何改动。[^a-z]*$/);
  });

  it("counts what was given and marked wrong, and lists the gaps in the knowledge", async () => {
    const { forum, ask, visit, texts, settled } = await open();
    const { topicId } = await ask(proxies);
    await ask(undecided);
    await ask({ title: "The same on our other cluster", raw: `${proxies.raw} Thanks.` });
    forum.reply(topicId, { raw: "@podmedic wrong: IPv6 is on" });
    await settled();
    await visit("knowledge");
    expect(await texts("#gaps td > a")).toEqual([proxies.title, undecided.title]);
    expect(await texts(".feedback")).toEqual(["Marked wrong by asker: IPv6 is on"]);
    expect(await texts("#causes tbody tr:first-child td")).toEqual([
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
      /Reply[\s\S]*[\da-f]{8} · \d+ causes\s+Screenshots\s+Read\s+Last webhook\s+(now|.* ago)\s+Last sweep\s+(now|.* ago)\s+Queue\s+0 waiting/,
    );
    expect((await texts("#failed tbody tr"))[0]).toContain("The forum answered 403.");

    forum.configure({ scopes: ["topics:read", "topics:write", "posts:list"] });
    await press(button(page, "Retry"));
    await settled();
    expect(replies(topicId)).toHaveLength(1);
    expect((await texts("#failed"))[0]).toContain("No job has failed.");
  });

  it("keeps the pasted text when the visitor goes back", async () => {
    const { page, tryPost, texts } = await open();
    await tryPost(proxies.raw);
    await press(page.getByRole("link", { name: "Status" }));
    await page.goBack();
    expect(await texts("mark")).toHaveLength(1);
    await page.goBack();
    await expect.poll(() => page.locator("textarea").inputValue()).toBe(proxies.raw);
  });

  it("goes back to a tried post after a language switch, and says so when there is nothing to try", async () => {
    const { page, tryPost, texts } = await open();
    await tryPost("  ");
    expect(await texts("[role=status]")).toEqual([expect.stringContaining("nothing to analyse")]);
    await tryPost(proxies.raw);
    await press(button(page, "中文"));
    await page.goBack();
    expect(await texts("#lines h2")).toEqual(["Deciding lines"]);
  });

  it.each(["question", "unclear", "quote-remains"])("links the row for %s to its post", async (why) => {
    const { page, bot, forum, visit, texts } = await open();
    const attention = { why, postNumber: 5, at: Date.now() - 3 * 3_600_000 };
    await reportCases(bot.store, 1, makeCase({ state: "solved", attention, at: Date.now() }));
    await visit("inbox");
    expect(await page.locator(`#${why} td > a`).getAttribute("href")).toBe(`${forum.url}/t/1/5`);
    expect(await texts("time")).toEqual(["3 hours ago"]);
  });

  it("shows the time of the post, and no confidence in a diagnosis that was withdrawn", async () => {
    const { bot, visit, texts } = await open();
    const feedback = [{ by: "asker", note: "", findings: ["disk-full"], at: 1 }];
    await reportCases(bot.store, 1, makeCase({ feedback, activeAt: Date.now() - 2 * 86_400_000, at: Date.now() }));
    await reportCases(bot.store, 2, makeCase({ state: "waiting", activeAt: Date.now() - 3 * 86_400_000 }));
    await visit("cases");
    expect(await texts("time")).toEqual(["2 days ago", "3 days ago"]);
    expect(await texts(".cases .badge")).toEqual(["Cause open", "Marked wrong", "Replied", "Cause open", "Replied"]);
  });

  it("reads a screenshot, names a file that it cannot read, and keeps the text across languages", async () => {
    const { page, tryPost, texts } = await open();
    const shot = await drawTerminal("1:M 03 Mar 2025 10:02:11.482 # Wrong signature trying to load DB from file");
    const file = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer });
    await tryPost("Redis keeps crashing.", [file("截图.png", shot), file("cut.png", shot.subarray(0, 500))]);
    expect((await texts("#file-1"))[0]).toMatch(/Read from the screenshot 截图.png[\s\S]*Wrong signature/);
    expect((await texts("#candidates li"))[0]).toMatch(/Likely\s+rdb-corrupt/);
    expect(await texts("[role=status]")).toEqual([expect.stringContaining("cut.png was not read: it is damaged")]);
    await press(button(page, "中文"));
    expect(await texts("#file-1 mark")).toEqual([expect.stringContaining("Wrong signature")]);
  });

  it("shows no password from a title, a note or a tried line", async () => {
    const { page, bot, visit, tryPost } = await open();
    const feedback = [{ by: "asker", note: "I ran redis-cli -a Fake0Pw9", findings: ["disk-full"], at: 1 }];
    await reportCases(bot.store, 1, makeCase({ title: "requirepass Fake0Pw9 is refused", feedback }));
    for (const name of ["inbox", "cases", "knowledge", "knowledge/disk-full"]) {
      await visit(name);
      expect(await page.content()).toMatch(/requirepass/);
      expect(await page.content()).not.toContain("Fake0Pw9");
    }
    await visit("cases?search=Fake0");
    expect(await page.locator("td").count()).toBe(0);
    await tryPost(
      "Redis is down.\n```\n$ redis-cli -a Fake0Pw9 ping\n1:M 03 Mar 2025 10:02:11.482 # Wrong signature trying to load DB from file\n```",
    );
    expect(await page.locator(".columns").innerHTML()).toMatch(/redis-cli -a/);
    expect(await page.locator(".columns").innerHTML()).not.toContain("Fake0Pw9");
  });

  it("opens on what needs a person, and drops a row that is dealt with or dismissed", async () => {
    const { page, bot, visit, texts } = await open();
    const handedOver = (at, reason = "stuck") =>
      makeCase({ title: "Stuck", state: "handed-over", handover: { at, reason } });
    const feedback = [{ by: "asker", note: "", findings: ["disk-full"], at: 1 }];
    await reportCases(bot.store, 1, handedOver(1));
    await reportCases(bot.store, 2, makeCase({ title: "Wrong", feedback }));
    await reportCases(bot.store, 3, makeCase({ title: "Going well" }));
    await visit("");
    expect(await texts("td > a")).toEqual(["Stuck", "Wrong"]);

    await press(button(page.locator("#handover"), "Dismiss"));
    await reportCases(bot.store, 1, handedOver(1));
    await reportCases(bot.store, 2, makeCase({ title: "Wrong", feedback, state: "solved" }));
    await visit("inbox");
    expect((await texts("main"))[0]).toContain("Nothing needs a person now.");
    for (const [reason, rows] of [
      ["asked", ["Stuck"]],
      ["staff", []],
    ]) {
      await reportCases(bot.store, 1, handedOver(2, reason));
      await visit("inbox");
      expect(await texts("td > a")).toEqual(rows);
    }
  });

  it("shows what the language model chose", async () => {
    const { bot, visit, texts } = await open();
    const reading = { says: "failing", causes: [{ id: "disk-full", confidence: "likely", line: 0 }] };
    await reportCases(bot.store, 1, makeCase({ model: { postNumber: 3, reading } }));
    await visit("cases");
    expect(await texts(".hint")).toContain("The language model read post 3 as failing, disk-full (likely)");
  });

  it("shows outcomes by week and by cause, and credits no cause with another fix", async () => {
    const { page, bot, visit, texts } = await open();
    const now = { cause: "disk-full", openedAt: Date.now(), activeAt: Date.now() };
    await reportCases(bot.store, 1, makeCase({ ...now, state: "solved", replies: 1 }));
    await reportCases(bot.store, 2, makeCase({ ...now, state: "solved", replies: 4 }));
    await reportCases(bot.store, 3, makeCase({ ...now, cause: null, state: "handed-over", replies: 3 }));
    const solved = { at: 1, by: "author", fixedBy: "I rebooted the node.", countsForCause: false };
    await reportCases(bot.store, 4, makeCase({ ...now, state: "solved", solved, replies: 9 }));
    await visit("outcomes");
    expect((await texts("#weeks td")).slice(1)).toEqual(["4", "2", "1", "1", "0", "0", "2.5"]);
    expect(await texts("#causes tr:last-child td")).toEqual(["No cause found", "1", "0", "0", "1", "0", "0", "–"]);
    await visit("outcomes?cause=disk-full");
    expect(await texts(".totals b")).toEqual(["3", "2", "1", "0", "0", "0", "2.5"]);
    await press(page.getByRole("link", { name: "fixed it instead" }));
    expect(await texts(".fixed-by")).toEqual([expect.stringContaining("I rebooted the node.")]);
  });

  it("opens a cause's page from a case, and names no signal on any such page", async () => {
    const { page, ask, visit, texts } = await open();
    await ask(proxies);
    await visit("cases");
    await press(page.locator(".cause a"));
    expect((await texts("#signals"))[0]).toMatch(/Confirmed by[\s\S]*Address family not supported/i);
    expect(await texts("#recent td > a")).toEqual([proxies.title]);
    for (const id of knowledge.causes.keys()) {
      const response = await page.request.get(new URL(id, page.url()).href);
      expect(response.status(), id).toBe(200);
      expect(await response.text(), id).not.toMatch(/title="([\w-]+)">(<b>[^<]*<\/b> )*\1<|undefined|\[object/);
    }
  });

  it("says on every page that the forum cannot be read, until it can", async () => {
    const { page, forum, visit } = await open({ env: { PODMEDIC_SWEEP_SECONDS: "1" } });
    const outages = async (name) => {
      await visit(name);
      return page.locator("#outage").count();
    };
    const { scopes } = forum.settings;
    forum.configure({ scopes: [] });
    await expect.poll(() => outages("inbox")).toBe(1);
    expect(await outages("try")).toBe(1);
    forum.configure({ scopes });
    await expect.poll(() => outages("inbox")).toBe(0);
  });

  it.each([
    ["en-GB", "en"],
    ["zh-CN", "zh-CN"],
  ])("fits a phone's width on every page, in %s", async (locale, lang) => {
    const { page, ask, visit, tryPost } = await open({
      env: { PODMEDIC_MODE: lang === "en" ? "dry-run" : "reply" },
      browser: { locale, viewport: { width: 320, height: 700 } },
    });
    const measure = () =>
      page.evaluate(() => {
        const edges = [...document.querySelectorAll("main :is(td, button), nav a")].map((element) => {
          const { right } = element.getBoundingClientRect();
          const card = element.closest(".card")?.getBoundingClientRect();
          return card && right > card.right ? Infinity : right;
        });
        return [document.documentElement.lang, Math.max(document.documentElement.scrollWidth, ...edges)];
      });
    await ask(undecided);
    await ask(proxies);
    await tryPost(proxies.raw);
    expect(await measure()).toEqual([lang, 320]);
    for (const name of ["inbox", "cases", "outcomes", "knowledge", "knowledge/ip-family-mismatch", "status"]) {
      await visit(name);
      expect(await measure()).toEqual([lang, 320]);
    }
  });
});
