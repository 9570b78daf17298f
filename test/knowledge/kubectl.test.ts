import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dump } from "js-yaml";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { fillCommands } from "../../bot/diagnose/advice/fill.ts";
import { scopeOf } from "../../bot/diagnose/advice/names.ts";
import { hasApiServer, startApiServer } from "../support/api-server.ts";
import { definition, namespaces, objects, service } from "../support/cluster-objects.ts";
import { knowledge } from "../support/knowledge.ts";
import { fixes, matchesOf, POSTS, placed, scriptsOf, withKubectl } from "./scripts.ts";

// Requests also look up what a post leaves out.
const POSTS_WITHOUT_NAMESPACE = ["web-redis-ha-server-2 0/2 Pending 0 9m", "cart-redis-node-0 0/2 Pending 0 9m"];
const requests = withKubectl([
  ...[...knowledge.evidence.values()].flatMap(({ run }) => run),
  ...[...knowledge.versions.values()].map(({ run }) => ({ run: [run ?? ""] })),
]);

const searches = [...knowledge.evidence.values()].flatMap(({ search }) => search);

const unplaced = POSTS_WITHOUT_NAMESPACE.map(matchesOf);
// A command differs little between distributions, so a fix is run for one of them, and a request for up to three.
const scripts = new Set([
  ...fixes.flatMap((step) => (step.on ? [] : scriptsOf(step).slice(-1))),
  ...requests.flatMap((step) =>
    [scriptsOf(step)[0], scriptsOf(step).at(-1), scriptsOf(step, unplaced)[0]].filter(Boolean),
  ),
  ...searches.flatMap(({ run }) => fillCommands(run, scopeOf([], matchesOf("Redis is down")), "search") ?? []),
]);

// Changes go through the server's validation without being stored. Nothing runs there, so a script ends at its first
// pause, no pod has a node, and every backup is taken to exist. Helm and OpenShift's client are not under test.
const PRELUDE = `
kubectl() {
  local flag= verb
  [[ "$*" == "get node " ]] && set -- get node node1
  for verb in "$@"; do
    case $verb in
      run|port-forward) flag=--pod-running-timeout=1s ;;
      wait|status) set -- "\${@/#--timeout=*/--timeout=1s}" ;;
      annotate|apply|cordon|create|delete|label|patch|replace|scale|set|taint|uncordon)
        [[ " $* " == *" --local "* ]] || set -- "$@" --dry-run=server ;;
      get|exec|logs|describe|cp|debug) ;;
      *) continue ;;
    esac
    break
  done
  command kubectl $flag "$@"
}
sleep() { kill $$; }
ls() { :; }
helm() { cat stuck.yaml; }
oc() { :; }
`;
// What is said once a command has been understood, in a cluster where nothing runs.
const UNDERSTOOD =
  /does not have a host assigned|timed out waiting|^Edit cancelled|^No resources found|^Defaulted container|^Warning: Immediate deletion|already been triggered|version difference between client|^I\d{4} |is deprecated|already exists|pod is not running|^grep: backup-/;

it("has a sample post for every distribution", () => {
  expect(placed.map(({ facts }) => facts.distribution)).toEqual(Object.keys(POSTS));
  expect(Object.keys(POSTS).toSorted()).toEqual([...knowledge.distributions.keys()].toSorted());
});

it("can fill every kubectl command for some distribution", () => {
  expect([...fixes, ...requests].filter((step) => scriptsOf(step).length === 0).map(({ run }) => run)).toEqual([]);
});

describe.skipIf(!hasApiServer)("a real kubectl (needs etcd, kube-apiserver and kubectl on PATH)", () => {
  let folder = "";
  let cluster: Awaited<ReturnType<typeof startApiServer>>;
  const complaints = async (script) =>
    (await cluster.shell(PRELUDE + script)).stderr.split("\n").filter((line) => line && !UNDERSTOOD.test(line));

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "podmedic-test-"));
    cluster = await startApiServer(folder);
    // A file that a poster names, and what Helm prints.
    await writeFile(join(folder, "stuck"), JSON.stringify(service("argocd-redis-ha")));
    await writeFile(join(folder, "stuck.yaml"), `---\n${dump(service("from-helm"))}`);
    const create = (items) =>
      cluster.shell("kubectl create -f -", JSON.stringify({ apiVersion: "v1", kind: "List", items }));
    await create([...namespaces, definition]);
    await cluster.shell("kubectl wait --for=condition=Established crd --all");
    expect((await create(objects)).stderr).toBe("");
    // Only a bound claim of a class that allows it can grow, and no controller runs here to bind one.
    const growing = { provisioner: "example.org/disk", allowVolumeExpansion: true };
    await create([
      { apiVersion: "storage.k8s.io/v1", kind: "StorageClass", metadata: { name: "growing" }, ...growing },
    ]);
    for (const namespace of ["shop", "cache"])
      await cluster.shell(
        `kubectl -n ${namespace} patch pvc stuck --subresource=status -p '{"status":{"phase":"Bound"}}'`,
      );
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

  it.each([...scripts])("accepts %s", async (script) => {
    const found = await complaints(script);
    expect(found, found.join(" / ")).toEqual([]);
  });
});
