import { expect, test } from "vitest";
import { splitMarker } from "../../../../bot/forum/discourse/index.ts";
import { embedMarker, findUploads } from "../../../../bot/forum/discourse/markup.ts";

test("takes its own marker, not one that the reply quotes", () => {
  const content = { text: "```text\n<!-- podmedic cXVvdGVk -->\n```", marker: "b3du" };
  expect(splitMarker(embedMarker(content))).toEqual(content);
});

test("counts a moderator's line below the marker as text", () => {
  expect(splitMarker(`${embedMarker({ text: "A", marker: "b3du" })}\nB`)).toEqual({ text: "A\n\n\nB", marker: "b3du" });
});

test("finds each of the forum's own text uploads once", () => {
  const raw = [
    "[a.log|attachment](upload://aa.log) (1 KB) and again [a.log|attachment](upload://aa.log)",
    "[b.txt](/uploads/short-url/bb.txt)",
    "![shot|690x388](upload://cc.png) [d.zip|attachment](upload://dd.zip)",
    "[e.log](https://elsewhere.test/uploads/short-url/ee.log) [f.log](upload://../ff.log)",
  ].join("\n");
  expect(findUploads(raw)).toEqual([
    { name: "a.log", ref: "aa.log" },
    { name: "b.txt", ref: "bb.txt" },
  ]);
});
