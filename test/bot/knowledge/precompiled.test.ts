import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { analyze } from "../../../bot/analyze/index.ts";
import {
  BUNDLED_KNOWLEDGE_DIR,
  readPrecompiled,
  takeSnapshot,
  writePrecompiled,
} from "../../../bot/knowledge/index.ts";
import { loadKnowledge } from "../../../bot/knowledge/load/index.ts";
import { folderWith, gremlins, writeFiles } from "../../support/folders.ts";

async function precompile() {
  const folder = await folderWith({ "causes/x.yaml": gremlins({ signals: { eaten: { regex: "gremlins? ate" } } }) });
  const dirs = [BUNDLED_KNOWLEDGE_DIR, folder];
  const file = join(folder, "knowledge.bin");
  const loaded = loadKnowledge(dirs);
  writePrecompiled(takeSnapshot(dirs), loaded, file);
  return { folder, file, loaded, read: () => readPrecompiled(takeSnapshot(dirs), [file]) };
}

describe("precompiled knowledge", () => {
  it("answers every example exactly as the YAML does", async () => {
    const { loaded, read } = await precompile();
    const posts = [...loaded.causes.values()].flatMap(({ examples }) => examples.map(({ post }) => post));
    const answer = (knowledge) => posts.map((post) => analyze(`Kubernetes v1.27.1\n${post}`, knowledge));
    expect(answer(read())).toEqual(answer(loaded));
  });

  it("keeps the index pointing at the causes' own signals", async () => {
    const { causes, signalIndex } = (await precompile()).read();
    expect(signalIndex.indexed.has(causes.get("x").signals.eaten)).toBe(true);
    expect(signalIndex.always).toContain(causes.get("x").signals.eaten);
  });

  it("is not used once a file has changed", async () => {
    const { folder, read } = await precompile();
    writeFiles(folder, { "causes/x.yaml": gremlins() });
    expect(read()).toBeNull();
  });

  it("is not used when it is damaged", async () => {
    const { file, read } = await precompile();
    writeFileSync(file, '{"key":');
    expect(read()).toBeNull();
  });
});
