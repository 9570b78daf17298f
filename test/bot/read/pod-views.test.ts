import { dump } from "js-yaml";
import { describe, expect, it } from "vitest";
import { analyze } from "../../../bot/analyze/index.ts";
import { read } from "../../../bot/read/index.ts";
import { knowledge } from "../../support/knowledge.ts";
import { fence } from "../../support/output.ts";

const rowsOf = (text) => analyze(text, knowledge).pods.map((pod) => Object.values(pod).map(String).join(" "));

describe("a dashboard's table", () => {
  it.each([
    [
      "k9s",
      fence(
        "┌───────────────────────────────────── pods(billing)[2] ───────────────────────────────────────┐",
        "│ NAME↑          PF READY STATUS          RESTARTS CPU MEM %CPU/R IP          NODE      AGE    │",
        "│ kv-redis-0     ●  0/1Δ  Init:ErrorΔ            4   3  12    n/a 10.42.3.19  worker-1  21m    │",
        "│ kv-redis-1     ●  1/1   Running                0   5  14    n/a 10.42.4.20  worker-2  21m    │",
        "└──────────────────────────────────────────────────────────────────────────────────────────────┘",
      ),
      ["billing kv-redis-0 0/1 Init:Error 4", "billing kv-redis-1 1/1 Running 0"],
    ],
    [
      "an older k9s, in all namespaces",
      "── Pods(all)[1] ──\n│ billing   kv-redis-0   ●   0/1   9 CrashLoopBackOff   10.42.3.19   worker-1   21m │",
      ["billing kv-redis-0 0/1 CrashLoopBackOff 9"],
    ],
    [
      "Lens, with a line for each cell",
      "kv-redis-0\nbilling\n3\nStatefulSet\nworker-1\nBurstable\n21m\nError\nkv-redis-1\n\nbilling\n\n0\n\n2d\n\nRunning",
      ["billing kv-redis-0 null Error 3", "billing kv-redis-1 null Running 0"],
    ],
    [
      "Lens, with tabs",
      "kv-redis-0\tbilling\t3\tStatefulSet\tworker-1\tBurstable\t21m\tPending",
      ["billing kv-redis-0 null Pending 3"],
    ],
    [
      "KubeSphere's console",
      "项目：billing\nkv-redis-0\nBack-off pulling image\n等待中\tworker-1(172.16.0.11)\t10.42.3.19\t2026-05-06 09:12:40\nkv-redis-1\n运行中\nworker-2(172.16.0.12)\n10.42.4.20",
      ["billing kv-redis-0 null ImagePullBackOff null", "billing kv-redis-1 null Running null"],
    ],
    ["rows in bold", "**kv-redis-0**  **0/1**  __Error__  3  21m", ["null kv-redis-0 0/1 Error 3"]],
    ["a whole row in bold", "** kv-redis-0  0/1  Error  3  21m **", ["null kv-redis-0 0/1 Error 3"]],
    ["a loop's output", "kv-redis-0\nrole:master\nkv-redis-1\nRunning", []],
  ])("is read from %s", (_, text, rows) => {
    expect(rowsOf(text)).toEqual(rows);
  });

  it("gives the node and the age, and is never taken for complete", () => {
    const text = "$ kubectl get pods\n│ kv-redis-0 ● 0/1 Error 4 10.42.3.19 worker-1 21m │";
    expect(read(text, knowledge).tables).toMatchObject([
      { complete: false, rows: [{ node: "worker-1", minutes: 21 }] },
    ]);
  });

  it("does not show a failure by having no READY column", () => {
    expect(analyze("kv-redis-0\nbilling\n0\nStatefulSet\n2d\nRunning", knowledge).verdict).toBe("unrelated");
  });
});

describe("a list of pods as objects", () => {
  const pod = (name, container) => ({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name, namespace: "billing", ownerReferences: [{ kind: "StatefulSet", name: "kv-redis" }] },
    status: { containerStatuses: [container, { ready: true, restartCount: 1 }], phase: "Running" },
  });
  const killed = {
    lastState: { terminated: { reason: "OOMKilled" } },
    ready: false,
    restartCount: 7,
    state: { waiting: { reason: "CrashLoopBackOff" } },
  };
  const list = {
    items: [pod("kv-redis-0", { ready: true, restartCount: 0 }), pod("kv-redis-1", killed)],
    kind: "List",
  };

  it.each([
    ["YAML", dump(list)],
    ["JSON", JSON.stringify(list, null, 4)],
  ])("is read like a table, and each pod's lines are its own, in %s", (_, printed) => {
    const text = fence(printed);
    expect(rowsOf(text)).toEqual(["billing kv-redis-0 2/2 Running 1", "billing kv-redis-1 1/2 CrashLoopBackOff 8"]);
    expect(analyze(text, knowledge).findings[0]).toMatchObject({ id: "oom-killed", confidence: "confirmed" });
    const block = read(text, knowledge).blocks.find(({ lines }) =>
      lines.some((line) => line.text.includes("OOMKilled")),
    );
    expect(block).toMatchObject({ pod: "kv-redis-1", namespace: "billing" });
  });

  it("has no row for a manifest", () => {
    expect(rowsOf(fence("kind: Pod", "metadata:", "  name: kv-redis-0", "spec:", "  nodeName: worker-1"))).toEqual([]);
  });
});

it.each([
  ["a terminal's date and time", "[2026-05-06 09:12:40] ", "-"],
  ["a terminal's time", "[09:12:40.118] ", "-"],
  ["a time stamp with no brackets", "2026-05-06 09:12:40 ", "-"],
  ["Word's en dashes", "", "–"],
  ["Word's em dashes", "", "—"],
])("keeps the pod and the namespace despite %s", (_, stamp, dash) => {
  const text = `${stamp}[ops@jump ~]$ kubectl ${dash}n billing logs kv-redis-1 ${dash}c redis ${dash}tail=5\n${stamp}boom`;
  expect(read(text, knowledge).blocks.at(-1)).toMatchObject({
    pod: "kv-redis-1",
    namespace: "billing",
    container: "redis",
    lines: [{ text: "boom" }],
  });
});

it("leaves a program its own time stamp", () => {
  const line = "[2026-05-06 09:12:40] production.ERROR: boom";
  expect(read(line, knowledge).blocks).toMatchObject([{ kind: "output", lines: [{ text: line }] }]);
});
