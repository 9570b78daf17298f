import { describe, expect, it } from "vitest";
import { trace } from "../../../bot/diagnose/index.ts";
import { read } from "../../../bot/read/index.ts";
import { cause, logOf, withCauses } from "../../support/causes.ts";

function run(causes, post) {
  const knowledge = withCauses(causes);
  return trace([read(post, knowledge)], knowledge);
}
const reasons = ({ candidates }) => Object.fromEntries(candidates.map(({ id, reason }) => [id, reason]));
const signals = { a: { line: "alpha broke", of: "server" }, b: { line: "beta broke", of: "server" } };

describe("trace", () => {
  it("gives each signal's lines", () => {
    const traced = run({ one: cause({ signals, confirmed: "a" }) }, logOf("fine", "alpha broke"));
    const own = traced.signals.filter((signal) => signal.cause === "one");
    expect(own.map(({ name, hits }) => [name, hits.map((hit) => hit.line.number)])).toEqual([["a", [3]]]);
  });

  it("says why each finding has its rank", () => {
    const causes = {
      root: cause({ signals, confirmed: "a", layer: "node", explains: "effect" }),
      effect: cause({ signals, confirmed: "a" }),
      later: cause({ signals, confirmed: "a", layer: "process" }),
      twin: cause({ signals, confirmed: "a", layer: "node" }),
      weaker: cause({ signals, likely: "a" }),
      apart: cause({ signals, confirmed: "b" }),
    };
    expect(reasons(run(causes, logOf("alpha broke", "beta broke")))).toEqual({
      root: { kind: "first" },
      apart: { kind: "second" },
      effect: { kind: "explained", by: "root" },
      later: { kind: "outranked", by: "root", on: "layer" },
      twin: { kind: "outranked", by: "root", on: "order" },
      weaker: { kind: "outranked", by: "root", on: "confidence" },
    });
  });

  it("keeps a cause that `never` rules out, with the signal that does it", () => {
    const traced = run({ one: cause({ signals, confirmed: "a", never: "b" }) }, logOf("alpha broke", "beta broke"));
    expect(traced.candidates).toMatchObject([
      { id: "one", confidence: "confirmed", reason: { kind: "ruled-out", by: { signals: [{ name: "b" }] } } },
    ]);
  });

  it("names the terms that a surer level lacks", () => {
    const causes = {
      half: cause({ signals, confirmed: "a and b" }),
      one: cause({ signals, confirmed: ["b", "a and b"], likely: "a" }),
    };
    const short = { of: "confirmed", unmet: [{ signal: "b", negated: false }] };
    expect(run(causes, logOf("alpha broke")).candidates).toMatchObject([
      { id: "one", reason: { kind: "first" }, short },
      { id: "half", confidence: null, reason: { kind: "incomplete" }, short },
    ]);
  });

  it("tells a possible cause of a failure from one where nothing fails", () => {
    const causes = { one: cause({ signals, possible: "a" }) };
    const failing = `redis-ha-server-0 1/2 CrashLoopBackOff 5 9m\n${logOf("alpha broke")}`;
    expect(reasons(run(causes, failing))).toEqual({ one: { kind: "unsure" } });
    expect(reasons(run(causes, logOf("alpha broke")))).toEqual({ one: { kind: "no-failure" } });
  });

  it("names the option that sets a matching line aside", () => {
    const picky = { a: { line: "alpha broke", of: "server", except: "harmless" } };
    const post = "redis is fine\n$ kubectl logs mysql-0\nalpha broke";
    const traced = run({ one: cause({ signals: picky, confirmed: "a" }) }, post);
    expect(traced.signals.find((signal) => signal.cause === "one")).toMatchObject({ name: "a", blockedBy: ["of"] });
  });

  it("matches nothing in a post that fails the word test", () => {
    const traced = run({ one: cause({ signals: { a: { line: "alpha" } }, confirmed: "a" }) }, "alpha");
    expect(traced).toMatchObject({ onTopic: false, signals: [], candidates: [] });
  });
});
