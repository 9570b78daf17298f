import { expect, it } from "vitest";
import { compileWordList, wordList } from "../../../bot/knowledge/format/words.ts";

const matches = (phrase, text) => {
  const lists = new Map([
    ["tried", [phrase]],
    ["pet", ["cat", "狗"]],
  ]);
  return compileWordList("tried", lists).test(text);
};

it.each([
  ["is down", "It IS down.", "is downgraded"],
  ["pods? (die|exit)", "the pods exit", "the pods stay"],
  ["fail ?over", "a failover", "fail to hand over"],
  ["my (old)? {pet}", "my old cat", "my catalogue"],
  ["我的 {pet} 跑了", "我的狗跑了", "我的猫跑了"],
  ["crash*", "crashing", "car-wash"],
  ["disk * full", "disk is nearly full", `disk ${"very ".repeat(20)}full`],
  ["^done$", "done", "not done"],
  ["[solved] 1.2+", "[solved] 1.2+", "s 122"],
])("the phrase %j matches %j, and not %j", (phrase, text, nearMiss) => {
  expect([matches(phrase, text), matches(phrase, nearMiss)]).toEqual([true, false]);
});

it("matches nothing with a list that does not exist", () => {
  expect(matches("my {car}", "my ")).toBe(false);
});

it.each(["(a|b", "a)(b"])("refuses the brackets of %j", (phrase) => {
  expect(wordList.safeParse([phrase]).success).toBe(false);
});
