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

it("judges a destroying step by its own marks, whatever stands beside it", () => {
  const severities = (fix) => check(fix).map((problem) => problem.split(" ")[0]);
  expect(severities([{ run: WIPE }, { does: "note" }])).toEqual(["warning", "warning"]);
  const steps = new Map([["wipe", [{ does: "discard", run: [WIPE], set: [] }]]]);
  const causes = new Map([["x", causeSchema.parse(cause({ fix: [{ use: "wipe" }] }))]]);
  const problems = checkSafety({ section: "causes", id: "x" }, { ...knowledge, steps, causes });
  expect(problems).toMatchObject([{ severity: "error", path: ["fix", 0] }]);
});

function checkRequest(run, creates_pod = false, changes = {}) {
  const evidence = new Map([["one", { run: [{ run: [run], creates_pod }], search: [] }]]);
  return checkSafety({ section: "evidence", id: "one" }, { ...knowledge, evidence, ...changes });
}

it.each([
  ["kubectl -n {ns} run test --image=redis", false],
  ["kubectl exec one -- redis-cli flushall", true],
  ["kubectl -n {ns} delete pod {server}", true],
  ["kubectl run test --image=redis; kubectl scale statefulset one --replicas=0", true],
  ["kubectl exec one -- sh -c '{cli} config set save 0'", false],
  ["kubectl exec one -- redis-cli -h info del orders", false],
  ["kubectl exec one -- kill 1", false],
  ["kubectl exec one -- sh -c 'echo > /data/dump.rdb'", false],
  ["kubectl cp dump.rdb one:/data/dump.rdb", false],
  ["sudo systemctl restart kubelet", false],
])("reports the request %j, with creates_pod: %s", (run, createsPod) => {
  expect(checkRequest(run, createsPod)).toMatchObject([{ path: ["run", 0], isMadeSafe: true }]);
});

it.each([
  ["kubectl run test --image=redis; kubectl logs test; kubectl delete pod test", true],
  ["journalctl -u kubelet | grep -iE 'oom|kill' > /tmp/kubelet.log", false],
  ["systemctl status kubelet; crictl ps -a; docker logs one 2>/dev/null", false],
  ['kubectl exec one -- redis-cli -a "$(cat /etc/secret file)" -p 26379 sentinel masters 2>&1', false],
])("accepts the request %j, with creates_pod: %s", (run, createsPod) => {
  expect(checkRequest(run, createsPod)).toEqual([]);
});

it("reports a request whose change stands in a distribution's look-up", () => {
  const distributions = new Map([["ours", { values: {}, find: { ns: "kubectl delete namespace shop" } }]]);
  expect(checkRequest("kubectl -n {ns} get pods", false, { distributions })).toHaveLength(1);
});

it.each(["language.md", "language.zh-CN.md"])("accepts the steps that docs/%s shows", (page) => {
  const [, example] = /```yaml\n(.*?)```/s.exec(
    readFileSync(new URL(`../../../docs/${page}`, import.meta.url), "utf8"),
  );
  const { fix } = load(example);
  expect(fix.map(({ does }) => does)).toContain("discard");
  expect(check(fix)).toEqual([]);
});
