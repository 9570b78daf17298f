import { expect, it } from "vitest";
import { readLines } from "../../../bot/read/index.ts";

const texts = (post) => readLines(post).map(({ text }) => text);

it.each([
  ["a fence", "```\n<!-- from pom.xml\nboom\n```\nthen -->", ["<!-- from pom.xml", "boom", "then -->"]],
  ["a code span", "see `<!--` here\nboom\n-->", ["see <!-- here", "boom", "-->"]],
  ["[code]", "[code]\n<!-- a\n[/code]\nboom -->", ["<!-- a", "boom -->"]],
])("takes <!-- in %s for text", (_, post, lines) => {
  expect(texts(post)).toEqual(lines);
});

it("drops a comment, even one that holds a fence or follows one", () => {
  expect(texts("<!-- paste:\n```\nlog\n```\n-->\n```\nboom\n```\n<!-- hint -->")).toEqual(["boom"]);
});

it.each([
  ["it is ~~prod~~ dev", "it is dev"],
  ["redis 起不来~~求助~~", "redis 起不来~~求助~~"],
  ["```\n~~boom~~\n```", "~~boom~~"],
])("drops only the words that are struck out in %j", (post, line) => {
  expect(texts(post)).toEqual([line]);
});

it("reads a link's text without its address, when that text is a message", () => {
  expect(texts("[lookup redis: no such host](https://example.com/a)")).toEqual(["lookup redis: no such host"]);
});

it("keeps the ends of a huge text and every log line, and skips the short lines in its middle", () => {
  const filler = "a\n".repeat(200_000);
  const message = "1:M 03 Mar 2025 10:02:11.482 # Wrong RDB checksum";
  const lines = readLines(`first\n${filler}${message}\n${filler}last`);
  expect(lines.length).toBe(10_001);
  expect(lines.filter(({ text }) => text !== "a")).toMatchObject([
    { number: 1, text: "first" },
    { number: 200_002, text: message },
    { number: 400_003, text: "last" },
  ]);
});

it("keeps the rows of a cluster's member list apart, though they fill a window's width", () => {
  const rows = ["a", "b", "c"].map((id, n) => `${id.repeat(40)} 10.1.0.${n}:6379@16379 master,fail? - 1 1 2 connected`);
  expect(texts(["```", ...rows, "```"].join("\n"))).toEqual(rows);
});
