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
    {
      severity: "warning",
      line: 2,
      path: ["fix"],
      message: expect.stringMatching(/replaces .* drops or changes 2 of its 2/),
    },
    { severity: "warning", path: ["examples"], message: expect.stringContaining("drops or changes 1 of its 2") },
  ]);
});

it("names the base's example that an extension breaks, and not one of the extension's own", async () => {
  const own = { is: "confirmed", post: "Redis is running." };
  const extension = { extends: true, signals: { eaten: { line: "eaten by rats" } }, examples: ["...", own] };
  const folders = await Promise.all(
    [gremlins(), extension].map((cause) => folderWith({ "causes/gremlins.yaml": cause })),
  );
  const { problems } = checkKnowledge([BUNDLED_KNOWLEDGE_DIR, ...folders]);
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(new RegExp(`^your change breaks the example at ${folders[0]}/causes/gremlins.yaml:\\d+; `)),
    expect.stringMatching(/^this example is not matched/),
  ]);
});
