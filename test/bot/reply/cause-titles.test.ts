import { expect, test } from "vitest";
import { createVoice, readCauseTitles } from "../../../bot/reply/index.ts";
import { knowledge } from "../../support/knowledge.ts";

test.each([
  ["no title in a reply without a diagnosis", "**No diagnosis yet: the post does not show why.**", []],
  [
    "both titles of two causes",
    "**Diagnosis (confirmed): `/data` is full.**\nWhy.\n\n**A second, separate fault (likely): DNS (CoreDNS) fails.**",
    ["`/data` is full", "DNS (CoreDNS) fails"],
  ],
  ["no title in the poster's quoted lines", "```text\n**Diagnosis (confirmed): ask @admin.**\n```", []],
  ["no title in a hash", "I have withdrawn this diagnosis (`?a1va5`), which was reported as wrong.", []],
])("finds %s", (_name, reply, titles) => {
  expect(readCauseTitles(reply, createVoice("en", knowledge))).toEqual(titles);
});
