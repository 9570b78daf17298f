import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { fillCommands } from "../../bot/diagnose/advice/fill.ts";
import { matchFacts } from "../../bot/diagnose/failure.ts";
import { gatherFacts } from "../../bot/diagnose/index.ts";
import { read } from "../../bot/read/index.ts";
import { hasApiServer, startApiServer } from "../support/api-server.ts";
import { definition, namespaces, objects } from "../support/cluster-objects.ts";
import { knowledge } from "../support/knowledge.ts";

const POSTS = {
  "kubesphere-2": "ks-apigateway cannot use redis-ha",
  "kubesphere-3":
    "kubesphere-system redis-ha-server-1 0/2 Pending 0 9m\nkube-system calico-node-6d8c4cb4d-x7m2p 0/1 Running 0 9m",
  "kubesphere-4": "ks-core-redisha-server-0 is down",
  "kubesphere-redis": "KubeSphere's redis is down",
  "argocd-helm": "argocd with redis-ha, from the helm chart",
  argocd: "argocd-redis-ha-haproxy-6d8c4cb4d-x7m2p 0/1 CrashLoopBackOff 4 9m",
  "argocd-redis": "argocd's redis is down",
  "helm-release": "web-redis-ha-server-2 0/2 Pending 0 9m",
  other: "cart-redis-node-0 0/2 Pending 0 9m",
};
const CAPTURED = [{ values: { secret_name: "redis-secret", account: "runner", refused: "stuck" } }];

const steps = [
  ...[...knowledge.causes.values()].flatMap(({ fix, check }) => [...fix, ...check]),
  ...[...knowledge.steps.values()].flat(),
  ...[...knowledge.evidence.values()].flatMap(({ run }) => run),
  ...[...knowledge.versions.values()].map(({ run }) => ({ run: [run ?? ""] })),
].filter((step) => "run" in step && step.run.some((command) => command.includes("kubectl")));

const matchers = Object.values(POSTS).map(
  (post) => matchFacts(gatherFacts([read(post, knowledge)]), knowledge).matcher,
);

/** A step's commands for each sample that meets its condition; where none does, for each whose distribution does. */
function scriptsOf(step) {
  const isAboutDistribution = ({ signal }) => "distribution" in (knowledge.signals.get(signal) ?? {});
  const isShared = step.if?.flat().every(({ signal }) => knowledge.signals.has(signal));
  const isMet = isShared && matchers.some((matcher) => matcher.allows(step.if));
  const condition = isMet ? step.if : step.if?.map((terms) => terms.filter(isAboutDistribution));
  return matchers.flatMap(
    (matcher) => (matcher.allows(condition) && fillCommands(step.run, CAPTURED, matcher, "ask")?.join("\n")) || [],
  );
}

// Changes go through the server's validation without being stored. Helm is not under test.
const PRELUDE = `
kubectl() {
  case " $* " in
    *" run "*) command kubectl --pod-running-timeout=1s "$@" ;;
    *" wait "*) command kubectl "$@" --timeout=1s ;;
    *" delete "*|*" patch "*|*" scale "*|*" create "*|*" apply "*) command kubectl "$@" --dry-run=server ;;
    *) command kubectl "$@" ;;
  esac
}
helm() { echo '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"from-helm"}}'; }
`;
// What is said once a command has been understood, in a cluster where nothing runs.
const UNDERSTOOD =
  /does not have a host assigned|timed out waiting|^Edit cancelled|^No resources found|^Defaulted container|^Warning: Immediate deletion|already been triggered|version difference between client|^I\d{4} /;

it("has a sample post for every distribution", () => {
  expect(matchers.map(({ distribution }) => distribution)).toEqual(Object.keys(POSTS));
  expect(Object.keys(POSTS).toSorted()).toEqual([...knowledge.distributions.keys()].toSorted());
});

it("can fill every kubectl command for some distribution", () => {
  expect(steps.filter((step) => scriptsOf(step).length === 0)).toEqual([]);
});

describe.skipIf(!hasApiServer)("a real kubectl (needs etcd, kube-apiserver and kubectl on PATH)", () => {
  let folder = "";
  let cluster: Awaited<ReturnType<typeof startApiServer>>;
  const complaints = async (script) =>
    (await cluster.shell(PRELUDE + script)).stderr.split("\n").filter((line) => line && !UNDERSTOOD.test(line));

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "podmedic-test-"));
    cluster = await startApiServer(folder);
    const create = (items) =>
      cluster.shell("kubectl create -f -", JSON.stringify({ apiVersion: "v1", kind: "List", items }));
    await create([...namespaces, definition]);
    await cluster.shell("kubectl wait --for=condition=Established crd --all");
    expect((await create(objects)).stderr).toBe("");
  });
  afterAll(async () => {
    await cluster?.stop();
    await rm(folder, { recursive: true, force: true });
  });

  it.each([
    "kubectl -n cache get pods --wide",
    "kubectl -n cache logs web-redis-ha-server-0 -c init",
    `kubectl -n cache patch deployment/web-redis-ha-haproxy -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":-1}}}}'`,
  ])("refuses %s", async (script) => {
    expect(await complaints(script)).not.toEqual([]);
  });

  it.each([...new Set(steps.flatMap(scriptsOf))])("accepts %s", async (script) => {
    expect(await complaints(script)).toEqual([]);
  });
});
