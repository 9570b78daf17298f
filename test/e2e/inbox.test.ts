import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { BUNDLED_KNOWLEDGE_DIR } from "../../bot/knowledge/index.ts";
import { loadKnowledge } from "../../bot/knowledge/load/index.ts";
import { checkKnowledge } from "../../bot/workbench/index.ts";
import { backlog, openOldTopics } from "../support/backlog.ts";
import { button, press, useConsole } from "../support/console.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { CONFIRMED, DENIED_LOG, DNS, LIKELY, OPEN } from "../support/output.ts";
import { forumEnvironment } from "../support/program.ts";
import { useRedis } from "../support/redis.ts";
import { runToEnd } from "../support/served.ts";

const server = useRedis();

async function download(control) {
  const [file] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return { name: file.suggestedFilename(), yaml: readFileSync(await file.path(), "utf8") };
}

describe("a moderator", () => {
  const openConsole = useConsole(server);

  it("finds old topics below today's rows, and approves one and then the rest", async () => {
    const { page, forum, bot, ask, visit, texts, settled } = await openConsole({ env: { PODMEDIC_MODE: "dry-run" } });
    const markup = "<b>urgent</b>";
    const titles = ["Confirmed", "Likely", "Open", "Unwanted"];
    const raws = [`${markup}\n${CONFIRMED}`, LIKELY, OPEN, OPEN];
    openOldTopics(
      forum,
      raws.map((raw, at) => ({ title: titles[at], raw, days: 400 + at })),
    );
    await backlog(bot);
    await ask({ title: "Today", raw: OPEN });
    await visit("inbox");
    expect(await texts("td > a")).toEqual(["Today", ...titles]);
    expect([(await texts("#backlog .asked"))[0], await page.locator("#backlog b").count()]).toEqual([
      expect.stringContaining(markup),
      0,
    ]);

    await press(button(page.locator("#backlog tr").last(), "Dismiss"));
    await press(button(page.locator("#backlog tr").first(), "Approve"));
    await press(button(page, "Approve these 2 answers"));
    expect(await texts("[role=status]")).toEqual([expect.stringContaining("Approved 2 answers")]);
    await settled();
    expect(
      forum
        .posts({ author: forum.botUsername })
        .map(({ topicId }) => topicId)
        .toSorted(),
    ).toEqual([1, 2, 3]);
  });

  it("pins a wrong answer with the output that came later", async () => {
    const { page, forum, ask, visit, settled } = await openConsole();
    const { topicId } = await ask({ title: "Help", raw: OPEN });
    for (const raw of [DENIED_LOG, "@podmedic wrong"]) {
      forum.reply(topicId, { raw });
      await settled();
    }
    await visit("inbox");
    await page.locator("#wrong select").selectOption(DNS);
    const { yaml } = await download(button(page, "Download"));
    expect(yaml).toMatch(new RegExp(`is: ${DNS}.*does not start.*Permission denied`, "s"));
    expect(yaml).not.toContain("@podmedic");
  });

  it("pins a false alarm as the shell does, and the check fails until the overlay is corrected", async () => {
    const { page, forum, ask, visit } = await openConsole({ env: { PODMEDIC_MODE: "dry-run" } });
    const { topicId } = await ask({ title: "Our failure drill", raw: `${CONFIRMED}\nrequirepass Xk29fjQp1z` });
    await visit("inbox");
    const { name, yaml } = await download(button(page, "Must get no reply"));
    expect(yaml).toContain("requirepass ******");

    const dir = await folderWith({ "subject.yaml": { extends: true } });
    const args = ["knowledge", "example", forum.topicUrl(topicId), "--silent", "--dir", dir];
    expect(await runToEnd(args, forumEnvironment(forum))).toMatchObject({ code: 0, stderr: "" });
    expect(readFileSync(join(dir, "examples", name), "utf8")).toBe(yaml);

    const dirs = [BUNDLED_KNOWLEDGE_DIR, dir];
    expect(checkKnowledge(dirs).problems).toMatchObject([
      { severity: "error", message: expect.stringContaining("no reply") },
    ]);
    expect(loadKnowledge(dirs).examples.size).toBe(1);
    writeFiles(dir, {
      "signals/ours.yaml": { "our-drill": { line: "failure drill" } },
      "subject.yaml": { extends: true, silent: ["...", "our-drill"] },
    });
    expect(checkKnowledge(dirs).problems).toEqual([]);
  });
});
