import { expect, it } from "vitest";
import { findWords, isWords } from "../../../bot/read/statement/words.ts";

const withList = (...phrases) => ({
  words: new Map(Object.entries({ list: phrases, pet: ["(cat|dog)", "猫"] })),
});

it.each([
  ["is down", "Redis IS Down now", "IS Down"],
  ["down", "downtime, slowdown", null],
  ["start*", "it starts", "start"],
  ["*n't work", "doesn't work", "doesn't work"],
  ["redis 挂了", "redis挂了", "redis挂了"],
  ["pods? (is|are) (not)? up", "the pod is up", "pod is up"],
  ["time-? ?out", "a time out", "time out"],
  ["(a|a b) c", "a b c", "a b c"],
  ["my {pet} * ill", "my 猫 is very ill, so ill", "my 猫 is very ill"],
  ["my * ill", `my ${"very ".repeat(9)}ill`, null],
  ["^why", "but why", null],
  ["吗$", "好吗 好吗", "吗"],
  ["[ok]", "İİ (OK)", "(OK)"],
  ["{unknown}", "anything", null],
])("finds %j in %j as %j", (phrase, text, expected) => {
  const found = findWords("list", text, withList(phrase));
  expect(found && text.slice(found.start, found.end)).toBe(expected);
});

it("tells a text that is only a phrase from one that holds it", () => {
  const knowledge = withList("thanks", "thanks a lot");
  const texts = ["Thanks a lot", "thanks a", "no thanks"];
  expect(texts.map((text) => isWords("list", text, knowledge))).toEqual([true, false, false]);
});
