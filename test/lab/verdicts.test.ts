import { describe, expect, it } from "vitest";
import { replicationProblem } from "../../lab/play/health.ts";
import { forbiddenRequests } from "../../lab/play/inspection.ts";
import { diagnosedCause, parseAnalysis } from "../../lab/play/podmedic.ts";
import { printed } from "../../lab/play/poster.ts";
import { isSuccess, summary } from "../../lab/report.ts";

const master = (replicas) =>
  ["role:master", ...Array.from({ length: replicas }, (_, n) => `slave${n}:ip=10.96.0.${n},state=online`)].join("\n");
const replica = (link) => `role:slave\nmaster_link_status:${link}`;

describe("the lab's test of replication", () => {
  it("accepts one master with every replica linked to it", () => {
    expect(replicationProblem([replica("up"), master(2), replica("up")])).toBeUndefined();
    expect(replicationProblem([master(0)])).toBeUndefined();
  });

  it.each([
    ["two masters", [master(1), master(0), replica("up")], "2 members are masters"],
    ["no master", [replica("down"), replica("down")], "0 members are masters"],
    ["a link that is down", [master(1), replica("up"), replica("down")], "1 of 2 replicas are linked"],
    [
      "a replica that follows the other replica",
      [master(1), replica("up"), replica("up")],
      "1 of 2 replicas are linked",
    ],
    ["a member with another password", [master(2), replica("up"), "NOAUTH"], "1 of 2 replicas are linked"],
  ])("refuses %s", (_, infos, problem) => {
    expect(replicationProblem(infos)).toBe(problem);
  });
});

describe("the audit of inspect", () => {
  const event = (verb, resource, subresource) => ({
    verb,
    requestURI: `/${resource}`,
    objectRef: { resource, subresource },
  });

  it("allows reading and exec", () => {
    const events = [event("list", "pods"), event("get", "pods", "log"), event("create", "pods", "exec")];
    expect(forbiddenRequests([...events, { verb: "get", requestURI: "/version" }])).toEqual([]);
  });

  it("reports each write, and each look at a Secret, once", () => {
    const events = [
      event("create", "pods"),
      event("create", "pods"),
      event("list", "secrets"),
      event("patch", "nodes"),
    ];
    expect(forbiddenRequests(events)).toEqual(["create /pods", "list /secrets", "patch /nodes"]);
  });
});

describe("the poster", () => {
  const analysis = (fields) =>
    parseAnalysis(JSON.stringify({ verdict: "diagnosed", findings: [], requests: [], reply: null, ...fields }));

  it("takes a likely cause for a diagnosis, and a possible one for none", () => {
    expect(diagnosedCause(analysis({ findings: [{ id: "a", confidence: "likely" }] }))).toBe("a");
    expect(diagnosedCause(analysis({ findings: [{ id: "a", confidence: "possible" }] }))).toBeUndefined();
  });

  it("runs only a command that the reply prints whole", () => {
    const reply = analysis({ reply: "1. Look.\n```sh\nkubectl get pods -o wide\n```" });
    expect(printed("kubectl get pods -o wide", reply)).toBe("kubectl get pods -o wide");
    expect(() => printed("kubectl get pods", reply)).toThrow("does not print");
  });
});

describe("the totals", () => {
  const passed = { name: "b", outcome: "passed", healed: true, inspect: "named it" };
  const failed = { name: "a.other", outcome: "failed", healed: false, inspect: "missed it", reason: "Not healed." };
  const unseen = { name: "d", outcome: "the fault did not show", reason: "Waited 240 s for it." };
  const unfit = { name: "e", outcome: "does not fit", reason: "it has no HAProxy" };

  it("count a cause only when none of its scenarios failed, and stand after the reasons", () => {
    const results = [
      { name: "a", outcome: "passed", isSecondRight: true, healed: true, inspect: "named it" },
      { name: "c.broken-fix", outcome: "passed", healed: false, inspect: "named it" },
      { name: "healthy", outcome: "passed", inspect: "silent" },
      failed,
      passed,
      unseen,
      unfit,
    ];
    expect(summary(results, 9).split("\n")).toEqual([
      "e does not fit: it has no HAProxy.",
      "d: The fault did not show. Waited 240 s for it.",
      "a.other: Not healed.",
      "4 of 6 scenarios that fit passed, for 1 causes, in 9 s. 1 failed, and in 1 the fault did not show.",
      "The second reply had the right cause in 1 of 4, and inspect named it in 3 of 4.",
    ]);
  });

  it("are a success only when something fits, and all that fits passes", () => {
    const runs = [[passed, unfit], [passed, failed], [passed, unseen], [unfit]];
    expect(runs.map(isSuccess)).toEqual([true, false, false, false]);
  });
});
