import fc from "fast-check";
import satisfies from "semver/functions/satisfies.js";
import { expect, test } from "vitest";
import { range } from "../../../bot/knowledge/format/fields.ts";
import { isInRange } from "../../../bot/knowledge/index.ts";

const number = fc.nat(3);
const written = fc.oneof(
  fc.array(number, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(".")),
  fc.tuple(number, number, number).map((parts) => `${parts.join(".")}-rc.1`),
  fc.constantFrom("*", "1.x"),
);
const bound = fc.tuple(fc.constantFrom("", "=", "<", "<=", ">", ">=", "~", "^"), written).map((pair) => pair.join(""));
const joined = (part, by) => fc.array(part, { minLength: 1, maxLength: 2 }).map((parts) => parts.join(by));

test("a range holds the versions that semver says it does", () => {
  const version = fc.tuple(number, number, number).map((parts) => parts.join("."));
  fc.assert(
    fc.property(joined(joined(bound, " "), " || "), version, (source, given) => {
      expect(isInRange(given, range.parse(source))).toBe(satisfies(given, source));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("takes versions that are not semantic ones", () => {
  expect(["19.03", "20", "18.09.9"].map((one) => isInRange(one, range.parse(">=19.3 <20")))).toEqual([
    true,
    false,
    false,
  ]);
});
