import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { analyze } from "../../../bot/analyze/index.ts";
import { BUNDLED_KNOWLEDGE_DIR } from "../../../bot/knowledge/index.ts";
import { describeProblem, isError, loadKnowledge } from "../../../bot/knowledge/load/index.ts";
import { checkKnowledge } from "../../../bot/workbench/index.ts";
import { folderWith } from "../../support/folders.ts";

// Every YAML file of the knowledge folder at dd79b2c, by its path. It must never be regenerated.
const RELEASED = JSON.parse(
  gunzipSync(readFileSync(new URL("../../fixtures/released/knowledge.json.gz", import.meta.url))),
);
const listErrors = (dirs) => checkKnowledge(dirs).problems.filter(isError).map(describeProblem);

describe("knowledge in format 1", () => {
  it("passes the check as a whole base, and still answers", async () => {
    const base = await folderWith(RELEASED);
    expect(listErrors([base])).toEqual([]);
    const knowledge = loadKnowledge([base]);
    expect(analyze("redis 一直重启", knowledge).verdict).toBe("needs-evidence");
    for (const [id, { examples }] of knowledge.causes)
      expect(analyze(examples.find(({ is }) => is !== "none").post, knowledge).reply, id).toContain("**");
  });

  it("loads as an overlay, whose entries name the base's ids", async () => {
    const own = Object.entries(RELEASED).filter(([path]) => /^(causes|phrases)\//.test(path));
    const knowledge = loadKnowledge([BUNDLED_KNOWLEDGE_DIR, await folderWith(Object.fromEntries(own))]);
    const post = "1:M 03 Mar 2025 10:02:11.482 # Bad file format reading the append only file";
    expect(analyze(post, knowledge).findings[0]).toMatchObject({ id: "aof-corrupt", confidence: "confirmed" });
  });

  it("loads with every file laid over today's base", async () => {
    expect(loadKnowledge([BUNDLED_KNOWLEDGE_DIR, await folderWith(RELEASED)]).causes.size).toBeGreaterThanOrEqual(48);
  });
});
