import { expect, it } from "vitest";
import { compilePattern, compileWholePattern, matchPattern } from "../../../bot/knowledge/format/pattern.ts";
import { fillPattern } from "../../../bot/knowledge/index.ts";

it.each([
  ["Can't open (append-only) [file]?", "# can't open (APPEND-ONLY) [file]?", true],
  ["NOAUTH", "we use noauthority", false],
  ["ready", "it is unready", false],
  ["*ready", "it is unready", true],
  ["failed * denied", "failed to save: denied", true],
  ["failed * denied", "denied, then failed to save", false],
  ["^role:master$", "role:master", true],
  ["^role:master", "expect string role:master", false],
  ["缺少代码页，或", "缺少代码页,或助手程序", true],
  ["port {n} of {n}", "port 6379 of 3", true],
])("%s on %s gives %s", (source, line, matches) => {
  expect(matchPattern(compilePattern(source), line) !== null).toBe(matches);
});

it("captures each value by its kind", () => {
  const { values } = matchPattern(
    compilePattern("{fn}-server-{ordinal} at {ip}:6379 runs {version}"),
    "a-b-server-2 at 10.0.0.7:6379 runs v7.2.4",
  );
  expect(values).toEqual({ fn: "a-b", ordinal: "2", ip: "10.0.0.7", version: "7.2.4" });
});

it("looks lines up only by words that must stand whole", () => {
  expect(compilePattern("unable to reach host*EOF now").words).toEqual(["unable", "to", "reach", "now"]);
});

it("fills the values that it knows and captures the rest", () => {
  const pattern = fillPattern(compileWholePattern("{fn}-announce-{ordinal}"), { fn: "web" });
  expect(matchPattern(pattern, "web-announce-1").values).toEqual({ ordinal: "1" });
  expect(matchPattern(pattern, "my-web-announce-1")).toBeNull();
});
