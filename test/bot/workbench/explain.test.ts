import { describe, expect, it } from "vitest";
import { explainPost } from "../../../bot/workbench/explain.ts";
import { cause, logOf, withCauses } from "../../support/causes.ts";

const signals = {
  a: { line: "alpha broke", of: "server" },
  b: { line: "beta broke", of: "server" },
  c: { line: "gamma broke", of: "proxy" },
};
const knowledge = withCauses({
  one: cause({ signals, confirmed: "a and c", likely: "a" }),
  two: cause({ signals, confirmed: "a", never: "b" }),
});

describe("explainPost", () => {
  it("shows whose the output is, each matched line once, and each candidate's fate", () => {
    const text = explainPost(logOf("alpha broke", "alpha broke again", "beta broke", "gamma broke"), knowledge);
    expect(text).toContain("lines 2-5: logs output of server, pod redis-ha-server-0, container redis");
    expect(text).toContain("   2| alpha broke\n        = one/a, two/a\n        likewise line 3");
    expect(text).toContain("   5| gamma broke\n        = one/c (fails `of`), two/c (fails `of`)");
    expect(text).toContain("one (likely): wins\n    rests on a\n    confirmed would need, for example, c");
    expect(text).toContain("two (confirmed): is ruled out by `never`: b");
  });

  it("names the signal that blocks a level, and its lines", () => {
    const blocked = withCauses({ one: cause({ signals, confirmed: "a and not b", likely: "a" }) });
    expect(explainPost(logOf("alpha broke", "beta broke", "beta broke again"), blocked)).toContain(
      "confirmed is blocked by b (lines 3, 4)\n",
    );
  });

  it("masks secrets", () => {
    expect(explainPost(logOf("alpha broke with password=hunter2x"), knowledge)).toContain("password=******");
  });

  it("says when the word test kept the post out", () => {
    expect(explainPost("alpha broke", knowledge)).toContain("none of the `words` in subject.yaml");
  });
});
