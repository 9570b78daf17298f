import { expect, it } from "vitest";
import { BUNDLED_KNOWLEDGE_DIR } from "../../../bot/knowledge/index.ts";
import { checkKnowledge } from "../../../bot/workbench/index.ts";
import { folderWith, gremlins } from "../../support/folders.ts";

it("warns of each list that `extends` replaces, unless the base's items are all kept", async () => {
  const base = gremlins({ fix: ["a", "b"].map((text) => ({ en: text, zh: text })), sources: ["https://a.test"] });
  const extension = {
    extends: true,
    fix: [{ en: "c", zh: "c" }],
    examples: [base.examples[0], { is: "none", post: "Redis is running." }],
    sources: [...base.sources, "https://b.test"],
  };
  const folders = await Promise.all([base, extension].map((cause) => folderWith({ "causes/gremlins.yaml": cause })));
  expect(checkKnowledge([BUNDLED_KNOWLEDGE_DIR, ...folders]).problems).toMatchObject([
    { severity: "warning", line: 2, path: ["fix"], message: expect.stringMatching(/replaces .* drops 2 of its 2/) },
    { severity: "warning", path: ["examples"], message: expect.stringContaining("drops 1 of its 2") },
  ]);
});
