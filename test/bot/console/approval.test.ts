import { describe, expect, it } from "vitest";
import { samples } from "../../../practice-forum/index.ts";
import { button, press, useConsole } from "../../support/console.ts";
import { useRedis } from "../../support/redis.ts";
import { knowledge } from "../../support/stage.ts";

const sample = (id) => samples.find((candidate) => candidate.id === id);
const [proxies, undecided] = [sample("argocd-haproxy"), sample("pod-table-only")];
const UNSURE = { title: "A question about our cluster", raw: "Something is odd with redis since yesterday." };
const DRY_RUN = { PODMEDIC_MODE: "dry-run" };
const DIAGNOSIS = /IP family/;

const causes = new Map([...knowledge.causes].filter(([id]) => id !== "ip-family-mismatch"));
const ignorant = { ...knowledge, revision: "ignorant", causes };
const cause = knowledge.causes.get("ip-family-mismatch");
const reworded = {
  ...knowledge,
  revision: "reworded",
  causes: new Map(knowledge.causes).set("ip-family-mismatch", {
    ...cause,
    title: { ...cause.title, en: "A reworded title" },
  }),
};

const server = useRedis();

describe("approving in the console", () => {
  const openConsole = useConsole(server);

  async function open({ first = knowledge, ...options } = {}) {
    let current = first;
    const stage = await openConsole({ ...options, getKnowledge: () => current });
    const { page, visit, replies } = stage;
    return {
      ...stage,
      learn(next) {
        current = next;
      },
      said: (topicId) => replies(topicId).map(({ raw }) => raw),
      async preview(summary) {
        await visit("knowledge");
        await press(button(page, "Preview"));
        await page.getByText(summary).waitFor();
      },
      async runPreviewed() {
        await press(button(page, "Re-analyse now"));
        await page.getByText("Finished:").waitFor();
        return page.getByRole("status").innerText();
      },
    };
  }

  it("posts a dry-run answer once, and no other", async () => {
    const { page, bot, ask, visit, act, texts, said } = await open({ env: DRY_RUN });
    const [first, second] = [await ask(proxies), await ask(undecided)];
    const [{ reply }] = (await bot.store.load(first.topicId)).cases;
    await visit("inbox");
    const control = button(page.locator("tr", { hasText: proxies.title }), "Post this answer");
    const form = await control.evaluate(({ form }) => Object.fromEntries(new FormData(form)));
    expect(await act(control)).toBe("The bot has posted its reply.");
    expect(await texts("#approval td > a")).toEqual([undecided.title]);

    await page.goto((await page.request.post(`${bot.url}/console/approve`, { form })).url());
    await expect
      .poll(() => page.reload().then(() => texts("[role=status]")))
      .toEqual([expect.stringContaining("Nothing is left")]);
    expect([said(first.topicId), said(second.topicId)]).toEqual([[expect.stringContaining(reply)], []]);
  });

  it.each(["topic", "knowledge"])("posts nothing if the %s has changed, and shows the new text", async (changed) => {
    const isEdited = changed === "topic";
    const stage = await open({ env: DRY_RUN, first: isEdited ? knowledge : ignorant });
    const { page, forum, ask, visit, act, texts, said, learn, settled } = stage;
    const { id, topicId } = await ask(isEdited ? undecided : proxies);
    await visit("inbox");
    if (isEdited) forum.edit(id, { raw: proxies.raw });
    else learn(knowledge);
    await settled();

    expect(await act(button(page, "Post this answer"))).toContain(`not posted: the ${changed} has changed`);
    expect([said(topicId), await texts("details[open] .reply")]).toEqual([[], [expect.stringMatching(DIAGNOSIS)]]);
    await act(button(page, "Post this answer"));
    expect(said(topicId)).toEqual([expect.stringMatching(DIAGNOSIS)]);
  });

  it("sends a correction and a withdrawal in a dry run", async () => {
    const { page, forum, ask, visit, act, texts, said, learn, settled } = await open({ env: DRY_RUN });
    const { topicId } = await ask(proxies);
    await visit("cases");
    await act(button(page, "Post this answer"));

    learn(reworded);
    expect(await act(button(page, "Re-analyse"))).toContain("recorded and not posted");
    // An ordinary job must not lose the correction.
    forum.reply(topicId, { author: "passer-by", raw: "Our redis is fine, for what it is worth." });
    await settled();
    await page.reload();
    expect(said(topicId)).toEqual([expect.stringMatching(DIAGNOSIS)]);
    expect(await act(button(page, "Make this change"))).toBe("The bot has updated its reply.");
    expect(said(topicId)).toEqual([expect.stringContaining("A reworded title")]);

    forum.reply(topicId, { raw: "@podmedic wrong: IPv6 is on" });
    await settled();
    await visit("inbox");
    expect(said(topicId)).toHaveLength(1);
    await act(button(page.locator("#approval"), "Make this change"));
    expect(said(topicId)).toEqual([expect.stringMatching(/withdrawn/i), expect.any(String)]);
    expect(await texts("#approval")).toEqual([]);
  });

  it.each([
    ["reply", "Replied"],
    ["whisper", "Whispered"],
  ])("shows the answer to an unsure post, and sends it as the mode %s says", async (mode, status) => {
    const { page, bot, ask, visit, act, texts } = await open({ env: { PODMEDIC_MODE: mode } });
    const { topicId } = await ask(UNSURE);
    const [{ unsent }] = (await bot.store.load(topicId)).cases;
    await visit("inbox");
    expect(await page.locator(".reply").count()).toBe(1);
    await act(button(page, "Answer"));
    const { posts } = await bot.forum.readThread(topicId);
    expect(posts.slice(1)).toMatchObject([{ kind: mode === "reply" ? "regular" : mode, text: unsent.writes[0].text }]);
    expect(await texts("td > a")).toEqual([]);
    await visit("cases");
    expect(await texts(".cases td:nth-child(3)")).toEqual([status]);
  });

  it("writes a previewed re-analysis only when it is confirmed", async () => {
    const { ask, texts, said, learn, preview, runPreviewed } = await open({ first: ignorant });
    const { topicId } = await ask(proxies);
    const before = said(topicId);
    learn(knowledge);
    await preview("1 of 1 topic would change.");
    expect([(await texts(".changes td"))[2], said(topicId)]).toEqual([expect.stringMatching(DIAGNOSIS), before]);
    expect(await runPreviewed()).toBe("Finished: 1 of 1 topic changed.");
    expect(said(topicId).join()).toMatch(DIAGNOSIS);
  });

  it("sends nothing of a bulk run that was not previewed, and offers the new text", async () => {
    const { page, ask, visit, act, said, learn, preview, runPreviewed } = await open({ first: ignorant });
    const { topicId } = await ask(proxies);
    const before = said(topicId);
    learn(knowledge);
    await preview("1 of 1 topic would change.");
    learn(reworded);
    expect(await runPreviewed()).toMatch(/0 of 1 topic changed. 1 not sent/);
    expect(said(topicId)).toEqual(before);
    expect(await page.locator(".changes td").first().textContent()).toMatch(/knowledge has changed.*A reworded title/s);
    await visit("inbox");
    await act(page.locator("#approval .primary"));
    expect(said(topicId).join()).toContain("A reworded title");
  });

  it("obeys a dry run in a bulk run, and claims no change", async () => {
    const { ask, said, learn, preview, runPreviewed } = await open({ env: DRY_RUN, first: ignorant });
    const { topicId } = await ask(proxies);
    learn(knowledge);
    await preview("1 of 1 topic would change.");
    expect(await runPreviewed()).toMatch(/0 of 1 topic changed. 1 recorded, with nothing written/);
    expect(said(topicId)).toEqual([]);
  });

  it("lists a write that failed for good, until a retry has sent it", async () => {
    const { page, forum, ask, visit, act, texts, said } = await open({
      forum: { scopes: ["topics:read", "posts:list"] },
    });
    const { topicId } = await ask(proxies);
    await visit("inbox");
    expect(await texts("tbody tr")).toEqual([expect.stringContaining("The forum answered 403.")]);
    forum.configure({ scopes: ["topics:read", "topics:write", "posts:list"] });
    await act(button(page, "Retry"));
    expect([said(topicId).length, await texts("tbody tr")]).toEqual([1, []]);
  });

  it("offers no button that a closed topic would refuse", async () => {
    const { page, bot, forum, ask, visit, texts, settled } = await open({ env: DRY_RUN });
    const { topicId } = await ask(proxies);
    forum.closeTopic(topicId);
    await bot.queue.add(topicId, { wake: true });
    await settled();
    await visit("cases");
    expect([await texts(".buttons button"), await page.getByText("topic closed").count()]).toEqual([[], 1]);
  });
});
