import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { expect, it } from "vitest";
import { analyze } from "../../bot/analyze/index.ts";
import { passesWordTest } from "../../bot/read/index.ts";
import { knowledge } from "../support/knowledge.ts";

const posts = Object.entries<string>(
  load(readFileSync(new URL("../fixtures/quiet-posts.yaml", import.meta.url), "utf8")),
);

it.each(posts)("stays silent on %s", (_, post) => {
  // Each sample gets past the word test, so that every entry is really tried against it.
  expect(passesWordTest(post, knowledge)).toBe(true);
  expect(analyze(post, knowledge)).toMatchObject({ verdict: "unrelated", findings: [], requests: [], reply: null });
});
