import { expect, test } from "vitest";
import { isInRange } from "../../../bot/knowledge/index.ts";

test.each([
  ["19.03", ">=19.3 <20", true],
  ["20", ">=19.3 <20", false],
  ["18.09.9", ">=19.3 <20", false],
  ["3.0", "3.x", true],
  ["3.0", undefined, false],
])("whether the version %s is in %s is %s", (version, range, expected) => {
  expect(isInRange(version, range)).toBe(expected);
});
