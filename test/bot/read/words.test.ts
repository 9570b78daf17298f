import { expect, it } from "vitest";
import { wordList } from "../../../bot/knowledge/format/words.ts";
import { findWords, hasWords, isWords } from "../../../bot/read/statement/words.ts";

const withList = (...phrases) => ({
  words: new Map(Object.entries({ list: phrases, pet: ["(cat|dog)", "猫"] })),
});

it.each([
  ["is down", "It IS down.", "is downgraded"],
  ["down", "down", "slowdown"],
  ["pods? (die|exit)", "the pods exit", "the pods stay"],
  ["fail ?over", "a failover", "fail to hand over"],
  ["my (old)? {pet}", "my old cat", "my catalogue"],
  ["我的 {pet} 跑了", "我的猫跑了", "我的狗跑了"],
  ["crash*", "crashing", "car-wash"],
  ["disk * full", "disk is nearly full", `disk ${"very ".repeat(20)}full`],
  ["^done$", "done", "not done"],
  ["[solved] 1.2+", "[solved] 1.2+", "s 122"],
])("the phrase %j matches %j, and not %j", (phrase, text, nearMiss) => {
  expect([text, nearMiss].map((tried) => hasWords("list", tried, withList(phrase)))).toEqual([true, false]);
});

it.each([
  ["is down", "Redis IS Down now", "IS Down"],
  ["start*", "it starts", "start"],
  ["*n't work", "doesn't work", "doesn't work"],
  ["pods? (is|are) (not)? up", "the pod is up", "pod is up"],
  ["(a|a b) c", "a b c", "a b c"],
  ["my {pet} * ill", "my 猫 is very ill, so ill", "my 猫 is very ill"],
  ["吗$", "好吗 好吗", "吗"],
  ["[ok]", "İİ (OK)", "(OK)"],
  ["my {unknown}", "my ", null],
])("finds %j in %j as %j", (phrase, text, expected) => {
  const found = findWords("list", text, withList(phrase));
  expect(found && text.slice(found.start, found.end)).toBe(expected);
});

it("tells a text that is only a phrase from one that holds it", () => {
  const knowledge = withList("thanks", "thanks a lot");
  const texts = ["Thanks a lot", "thanks a", "no thanks"];
  expect(texts.map((text) => isWords("list", text, knowledge))).toEqual([true, false, false]);
});

it.each(["(a|b", "a)(b"])("refuses the brackets of %j", (phrase) => {
  expect(wordList.safeParse([phrase]).success).toBe(false);
});
