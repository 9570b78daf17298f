import { renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { BUNDLED_KNOWLEDGE_DIR } from "../../../bot/knowledge/index.ts";
import { followKnowledge } from "../../../bot/knowledge/load/index.ts";
import { folderWith, gremlins, writeFiles } from "../../support/folders.ts";

const titled = (en) => gremlins({ title: { en, zh: "标题" } });

async function follow(folder) {
  const live = await followKnowledge([BUNDLED_KNOWLEDGE_DIR, folder]);
  const title = () => live.state().knowledge.causes.get("x")?.title.en;
  return { ...live, title, settle: async () => [await live.refresh(), await live.refresh(), await live.refresh()] };
}

function pointLink(link, target) {
  symlinkSync(target, `${link}.next`);
  renameSync(`${link}.next`, link);
}

describe("followKnowledge", () => {
  it("takes an edit once two looks agree, and only once", async () => {
    const folder = await folderWith({ "causes/x.yaml": titled("old") });
    const live = await follow(folder);
    expect(await live.settle()).toEqual([false, false, false]);
    writeFiles(folder, { "causes/x.yaml": titled("half done") });
    await live.refresh();
    writeFiles(folder, { "causes/x.yaml": titled("new") });
    expect(await live.settle()).toEqual([false, true, false]);
    expect(live.title()).toBe("new");
  });

  it("leaves the main thread free while it loads, and answers with the old knowledge until then", async () => {
    const folder = await folderWith({ "causes/x.yaml": titled("old") });
    const live = await follow(folder);
    writeFiles(folder, { "causes/x.yaml": titled("new") });
    await live.refresh();
    const loading = live.refresh();
    await setImmediate();
    expect(live.title()).toBe("old");
    await loading;
    expect(live.title()).toBe("new");
  });

  it("refuses a broken edit whole, and recovers when it is fixed", async () => {
    const folder = await folderWith({ "causes/x.yaml": titled("old") });
    const live = await follow(folder);
    writeFiles(folder, { "causes/x.yaml": titled("new"), "causes/y.yaml": "title: [" });
    await live.settle();
    expect(live.title()).toBe("old");
    expect(live.state().problems).toMatchObject([{ severity: "error", file: join(folder, "causes/y.yaml") }]);
    rmSync(join(folder, "causes/y.yaml"));
    await live.settle();
    expect([live.title(), live.state().problems]).toEqual(["new", []]);
  });

  it("keeps answering when the folder vanishes", async () => {
    const folder = await folderWith({ "causes/x.yaml": titled("old") });
    const live = await follow(folder);
    rmSync(folder, { recursive: true });
    await live.settle();
    expect([live.title(), live.state().problems.length]).toEqual(["old", 1]);
  });

  it("follows a link that a git sync swaps", async () => {
    const root = await folderWith({ "one/causes/x.yaml": titled("old"), "two/causes/x.yaml": titled("new") });
    pointLink(join(root, "current"), "one");
    const live = await follow(join(root, "current"));
    pointLink(join(root, "current"), "two");
    await live.settle();
    expect(live.title()).toBe("new");
  });

  it("follows a ConfigMap's `..data` link", async () => {
    const root = await folderWith({ "..1/causes/x.yaml": titled("old"), "..2/causes/x.yaml": titled("new") });
    pointLink(join(root, "..data"), "..1");
    pointLink(join(root, "causes"), "..data/causes");
    const live = await follow(root);
    pointLink(join(root, "..data"), "..2");
    await live.settle();
    expect(live.title()).toBe("new");
  });
});
