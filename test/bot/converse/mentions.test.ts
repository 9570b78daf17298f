import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COMMANDS, readMention } from "../../../bot/converse/history/mentions.ts";
import { knowledge } from "../../support/knowledge.ts";
import { createTalk } from "../../support/talk.ts";

const read = (text) => readMention(text, createTalk().settings, knowledge);

test.each([
  ["@podmedic reanalyze", "reanalyze"],
  ["@PodMedic: Reanalyse, please", "reanalyze"],
  ["Thanks. **@podmedic** mute", "mute"],
  ["@podmedic unmute", "unmute"],
  ["@podmedic 取消静音", "unmute"],
  ["麻烦@podmedic重新分析一下", "reanalyze"],
  ["@podmedic，解释", "explain"],
  ["@podmedic 误判了", "wrong"],
  ["> @podmedic mute\n\n@podmedic publish", "publish"],
  ["Hello @podmedic!\n@podmedic help", "help"],
])("finds the command in %j", (text, name) => {
  expect(read(text)?.name).toBe(name);
});

test.each([
  "`@podmedic mute`",
  "``\n@podmedic mute\n``",
  "```\n@podmedic mute\n```",
  "~~~\n@podmedic mute",
  "Try:\n\n    @podmedic mute",
  "> @podmedic mute",
  "> Someone wrote\n@podmedic mute",
  '[quote="a, post:1, topic:2"]\n@podmedic mute\n[/quote]',
  "[code]@podmedic mute[/code]",
  "<pre>\n\n@podmedic mute\n</pre>",
  "Say <code>@podmedic mute</code>",
  "<!-- @podmedic mute -->",
  "root@podmedic mute",
  "@podmedic2 mute",
  "@podmedic-test mute",
])("finds no mention in %j", (text) => {
  expect(read(text)).toBeNull();
});

test.each([
  ["@podmedic muted me", true],
  ["@podmedic `mute`", true],
  ["What does @podmedic do?", false],
  ["我觉得 @podmedic 发布的内容不对", false],
  ["@podmedic 解释得很清楚", true],
  ["之前 @podmedic 误判过一次", false],
])("finds a mention but no command in %j", (text, direct) => {
  expect(read(text)).toEqual({ name: null, direct });
});

test("takes the rest of the prose as the note", () => {
  expect(read("@podmedic 误判：是磁盘满了")).toEqual({ name: "wrong", language: "zh", note: "是磁盘满了" });
});

test.each([
  ["moderating.md", "en"],
  ["moderating.zh-CN.md", "zh"],
])("docs/%s lists every command by a word that works", (name, language) => {
  const page = readFileSync(new URL(`../../../docs/${name}`, import.meta.url), "utf8");
  const found = [...page.matchAll(/`([^`]+)`/g)].map(([, word]) => read(`@podmedic ${word}`));
  const names = found.filter((mention) => mention?.language === language).map((mention) => mention.name);
  expect(new Set(names)).toEqual(new Set(COMMANDS));
});

test.each([
  ["@podmedic wrong: the volume is writable", "wrong"],
  ["@podmedic wrong the volume is writable", "wrong"],
  ["@podmedic wrong\nWhat else could it be?", "wrong"],
  ["@podmedic mute this topic for now", "mute"],
  ["@podmedic 发布吧", "publish"],
  ["@podmedic wrong password here too?", null],
  ["@podmedic wrong LOADING is only a side effect", "wrong"],
  ["@podmedic wrong, could it be the disk?", "wrong"],
  ["@podmedic mute for how long?", null],
  ["@podmedic 发布新版本之后就这样了", null],
  ["@podmedic 误判了吗", null],
])("takes %j for the command %s", (text, name) => {
  expect(read(text).name).toBe(name);
});

test.each([
  ["小助手", "@小助手重新分析", "reanalyze"],
  ["José", "@JOSÉ mute", "mute"],
  ["José", "@Josée mute", undefined],
])("knows the bot %s in %j", (botName, text, name) => {
  expect(readMention(text, createTalk({ botName }).settings, knowledge)?.name).toBe(name);
});
