import { expect, test } from "vitest";
import { splitMarker } from "../../../../bot/forum/discourse/index.ts";
import { embedMarker } from "../../../../bot/forum/discourse/markup.ts";

test("takes its own marker, not one that the reply quotes", () => {
  const content = { text: "```text\n<!-- podmedic cXVvdGVk -->\n```", marker: "b3du" };
  expect(splitMarker(embedMarker(content))).toEqual(content);
});

test("counts a moderator's line below the marker as text", () => {
  expect(splitMarker(`${embedMarker({ text: "A", marker: "b3du" })}\nB`)).toEqual({ text: "A\n\n\nB", marker: "b3du" });
});
