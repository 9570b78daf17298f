import { describe, expect, it } from "vitest";
import { checkExampleKinds, runExamples } from "../../../bot/workbench/examples.ts";
import { logOf, withCauses } from "../../support/causes.ts";
import { GREMLIN_POST, gremlins } from "../../support/folders.ts";

const messages = (causes) => runExamples("x", withCauses(causes)).map(({ message }) => message);

describe("runExamples", () => {
  it("finds nothing when each example gets what it states", () => {
    expect(messages({ x: gremlins() })).toEqual([]);
  });

  it.each([
    ["none", GREMLIN_POST, {}, /near miss is confirmed, by eaten/],
    ["likely", GREMLIN_POST, {}, /is confirmed, but should be likely: a surer level holds/],
    ["confirmed", logOf("All is well"), {}, /none of its own signals matches/],
    ["confirmed", GREMLIN_POST, { confirmed: "argo" }, /eaten matches, but no alternative starts with it/],
    ["confirmed", "Gremlins ate the keyspace", {}, /none of the `words`/],
    ["confirmed", "redis\n$ kubectl logs mysql-0\nGremlins ate the keyspace", {}, /eaten is there, but fails `of`/],
    ["confirmed", GREMLIN_POST, { never: "chart" }, /ruled out by `never`: chart/],
    ["confirmed", GREMLIN_POST, { confirmed: "eaten and argo", likely: "eaten" }, /confirmed would need.* argo/],
  ])("says why a post is not %s (%#)", (is, post, fields, expected) => {
    expect(messages({ x: gremlins({ ...fields, examples: [{ is, post }] }) })).toEqual([
      expect.stringMatching(expected),
    ]);
  });

  it("names the entry that wins an example", () => {
    expect(messages({ x: gremlins(), thief: gremlins({ layer: "node" }) })).toEqual([
      expect.stringContaining("won by thief"),
    ]);
  });
});

describe("checkExampleKinds", () => {
  it.each([
    [[], ["no example", "no near miss"]],
    [["none"], ["no example"]],
    [["likely"], ["no near miss"]],
  ])("for %j reports %j", (kinds, expected) => {
    const flaws = checkExampleKinds({ examples: kinds.map((is) => ({ is, post: "x" })) });
    expect(flaws.map(({ message }) => message.split(";")[0])).toEqual(expected);
  });
});
