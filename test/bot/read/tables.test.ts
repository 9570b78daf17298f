import { expect, it } from "vitest";
import { analyze } from "../../../bot/analyze/index.ts";
import { read } from "../../../bot/read/index.ts";
import { knowledge } from "../../support/knowledge.ts";

const row = (name, ready, status, restarts, namespace = null) => ({ namespace, name, ready, status, restarts });
const WEB = row("web-0", "1/2", "Running", 5);

it.each([
  ["no header", "web-0 1/2 Running 5 3d", [WEB]],
  [
    "-A",
    "NAMESPACE NAME READY STATUS RESTARTS AGE\nshop   web-0   1/2   Running   5   3d",
    [{ ...WEB, namespace: "shop" }],
  ],
  ["-o wide", "web-0 1/2 Running 5 (2m ago) 3d 10.244.1.7 node2 <none> <none>", [WEB]],
  ["--show-labels", "web-0 1/2 Running 5 3d app=web,tier=1", [WEB]],
  ["get all", "pod/web-0 1/2 Running 5 3d\ndeployment.apps/api 1/1 1 1 3d\nstatefulset.apps/web 0/3 3d", [WEB]],
  ["-w", "web-0 0/2 Init:0/1 0 1s\nweb-0 1/2 Running 5 3d", [row("web-0", "0/2", "Init:0/1", 0), WEB]],
  ["a fraction", "web-0 ½ Running 5 3d", [WEB]],
  ["a Markdown table", "| web-0 | 1/2 | Running | 5 | 3d |", [WEB]],
  ["a list", "1. web-0 1/2 Running 5 3d", [WEB]],
  ["a code span", "It shows `web-0 1/2 Running` all day.", [row("web-0", "1/2", "Running", null)]],
  ["lost line breaks", "web-0 1/2 Running 5 3d web-1 0/2 Pending 0 3d", [WEB, row("web-1", "0/2", "Pending", 0)]],
  ["a row cut short", "web-0 1/2 Running 5 3d\nweb-1 0/2", [WEB, row("web-1", "0/2", null, null)]],
  ["custom columns", "NAME RESTARTS STATUS\nweb-0 5 Running", [row("web-0", null, "Running", 5)]],
  ["a sentence", "the pod is 0/2 Pending and 1/3 Of them fail", []],
  ["a scheduler's message", "Warning FailedScheduling 4m default-scheduler 0/3 nodes are available", []],
])("reads pods from %s", (_, text, pods) => {
  expect(analyze(text, knowledge).pods).toEqual(pods);
});

it("tells Services, nodes, claims and workloads apart", () => {
  const text =
    "web ClusterIP None <none> 80/TCP 3d\nnode1 NotReady <none> 9d v1.28.4\ndata-web-0 Bound pvc-1 2Gi RWO local 3d\nweb 0/3 3d";
  expect(read(text, knowledge).tables.map(({ kind, rows }) => [kind, rows[0].name])).toEqual([
    ["services", "web"],
    ["nodes", "node1"],
    ["pvc", "data-web-0"],
    ["workloads", "web"],
  ]);
});

it.each([
  ["under its header", "NAME TYPE CLUSTER-IP\nROW", true],
  ["under a plain command", "$ kubectl get svc\nROW", true],
  ["by itself", "ROW", false],
  ["behind grep -v", "$ kubectl get svc | grep -v web\nNAME TYPE CLUSTER-IP\nROW", false],
  ["behind a selector", "$ kubectl get svc -l app=web\nNAME TYPE CLUSTER-IP\nROW", false],
  ["before an ellipsis", "NAME TYPE CLUSTER-IP\nROW\n…", false],
])("takes a listing %s for complete or not", (_, text, complete) => {
  expect(read(text.replace("ROW", "web ClusterIP None <none> 80/TCP 3d"), knowledge).tables[0].complete).toBe(complete);
});

it("does not take a short row for the rest of a long header", () => {
  const text =
    "NAME         STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE\ndata-web-0   Pending   nfs   2h";
  expect(read(text, knowledge).tables).toMatchObject([{ kind: "pvc", rows: [{ name: "data-web-0" }] }]);
});
