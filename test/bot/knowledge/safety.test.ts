import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { expect, it } from "vitest";
import { checkSafety } from "../../../bot/knowledge/check/safety.ts";
import { findDestroying } from "../../../bot/knowledge/format/step-effects.ts";
import { BUNDLED_KNOWLEDGE_DIR, takeSnapshot } from "../../../bot/knowledge/index.ts";
import { causeSchema, inspectKnowledge } from "../../../bot/knowledge/load/index.ts";
import { cause } from "../../support/causes.ts";
import { knowledge } from "../../support/knowledge.ts";

const words = { en: "Some words", zh: "一些文字" };
const WIPE = "kubectl -n {ns} delete pvc data-{server}";

function check(fix) {
  const written = causeSchema.parse(cause({ fix: fix.map((step) => ({ ...words, ...step })) }));
  const problems = checkSafety({ section: "causes", id: "x" }, { ...knowledge, causes: new Map([["x", written]]) });
  return problems.map(({ severity, path, message }) => `${severity} ${path.join(".")}: ${message}`);
}

it.each([
  WIPE,
  "kubectl delete --namespace shop persistentvolumeclaims --all",
  "kubectl -n shop delete pod/one pvc/data-one",
  "kubectl -n shop delete statefulset,pvc -l app=redis",
  "kubectl delete namespace shop",
  "kubectl -n shop delete pod one --force --grace-period=0",
  "kubectl delete -f install.yaml",
  "helm -n shop uninstall orders",
  "kubectl exec one -- rm /data/dump.rdb",
  "kubectl exec one -- sh -c 'cd /data && mv dump.rdb old'",
  "rm -rf /tmp/a /data",
  "ls /data/* | xargs -r rm",
  "find /data -name '*.aof' -delete",
  "kubectl exec one -- redis-cli FLUSHALL",
  "redis-check-aof --fix /data/appendonly.aof",
])("takes %j for a command that can destroy data", (command) => {
  expect(findDestroying([command], knowledge.subject)).toBeDefined();
});

it.each([
  "kubectl -n {ns} delete pod {server}",
  "kubectl -n {ns} delete statefulset one --cascade=orphan",
  "kubectl -n {ns} get pvc; kubectl -n {ns} delete pod one",
  "kubectl -n {ns} delete pod pvc-helper",
  "kubectl run test --rm --image=redis",
  "crictl rmi --prune",
  "rm -f /tmp/values.yaml",
  "kubectl exec one -- redis-cli replicaof no one",
])("does not take %j for one", (command) => {
  expect(findDestroying([command], knowledge.subject)).toBeUndefined();
});

it("reports a destroying command that is not marked, and one with nothing before it", () => {
  expect(check([{ run: WIPE }])).toEqual([
    expect.stringMatching(/^warning fix.0: `kubectl -n {ns} delete pvc` can destroy data; mark the step/),
    expect.stringMatching(/^warning fix.0: .*put a step with `does: backup`/),
  ]);
});

it("accepts a marked one after a backup, and not after a look", () => {
  expect(check([{ does: "backup" }, { does: "discard", run: WIPE }])).toEqual([]);
  expect(check([{ does: "look" }, { does: "discard", run: WIPE }])).toEqual([expect.stringMatching(/^error fix.1/)]);
});

it("refuses a destroying command in a step that claims to be harmless", () => {
  expect(check([{ does: "backup" }, { does: "repair", run: WIPE }])).toEqual([expect.stringMatching(/^error fix.1/)]);
});

it("finds nothing to warn of in the bundled knowledge", () => {
  expect(inspectKnowledge(takeSnapshot([BUNDLED_KNOWLEDGE_DIR])).problems).toEqual([]);
});

it.each([
  [{ does: "look", run: "kubectl -n {ns} rollout restart {server_workload}" }, /changes the cluster/],
  [{ does: "repair", set: { name: "SIZE", ...words }, run: "grow $SIZE" }, /so that the command stops/],
  [{ does: "note", run: "true" }, /a note has no command/],
])("reports the step %j", (step, message) => {
  expect(check([step])).toEqual([expect.stringMatching(message)]);
});

it("lets a look try a change with --dry-run", () => {
  expect(check([{ does: "look", run: "helm template one . | kubectl apply --dry-run=server -f -" }])).toEqual([]);
});

it("reports a request that changes something without saying so", () => {
  const variants = [false, true].map((creates_pod) => ({
    creates_pod,
    run: ["kubectl -n {ns} run test --image=redis"],
  }));
  const entry = { section: "evidence", id: "one" };
  const problems = checkSafety(entry, { ...knowledge, evidence: new Map([["one", { run: variants }]]) });
  expect(problems).toMatchObject([{ path: ["run", 0], message: expect.stringContaining("must only read") }]);
});

it.each(["language.md", "language.zh-CN.md"])("accepts the steps that docs/%s shows", (page) => {
  const [, example] = /```yaml\n(.*?)```/s.exec(
    readFileSync(new URL(`../../../docs/${page}`, import.meta.url), "utf8"),
  );
  const { fix } = load(example);
  expect(fix.map(({ does }) => does)).toContain("discard");
  expect(check(fix)).toEqual([]);
});
