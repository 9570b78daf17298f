// A fix goes through whatever owns the objects, and a live edit says what it costs.
import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { diagnose } from "../../bot/diagnose/index.ts";
import { read } from "../../bot/read/index.ts";
import { knowledge } from "../support/knowledge.ts";
import { fixes } from "./scripts.ts";

function fixFor(...lines) {
  const [first] = diagnose([read(lines.join("\n"), knowledge)], knowledge).faults[0].rungs;
  const scriptsOf = (steps) => steps.flatMap(({ commands }) => commands.map(({ text }) => text));
  return {
    scripts: scriptsOf(first.filter(({ isAlternative }) => !isAlternative)),
    firstAid: first.find(({ isAlternative }) => isAlternative),
    notes: first.flatMap(({ does, text }) => (does === "note" ? text.en : [])).join(" "),
  };
}

const listing = (namespace, ...rows) => [`$ kubectl -n ${namespace} get pods`, ...rows].join("\n");
const killed = (namespace, fn) => listing(namespace, `${fn}-server-0 2/3 OOMKilled 4 9m`);

describe("a higher memory limit", () => {
  it.each([
    ["redis-ha", killed("cache", "web-redis-ha"), "--set redis.resources.limits.memory="],
    ["ks-core", killed("kubesphere-system", "ks-core-redisha"), "--set redisHA.redis.resources.limits.memory="],
    ["argo-cd", `From the helm chart:\n${killed("argocd", "argocd-redis-ha")}`, "--set redis-ha.redis.resources"],
  ])("is a value of the chart %s, with the live edit as first aid", (chart, post, flag) => {
    const { scripts, firstAid } = fixFor(post);
    expect(scripts.join("\n")).toContain(flag);
    expect(scripts.join("\n")).toContain(`chart: ${chart}-`);
    expect(scripts.join("\n")).not.toContain("set resources");
    expect(firstAid?.commands[0].text).toContain("set resources");
    expect(firstAid?.text.en).toContain("--force-conflicts");
  });

  it.each([
    ["Argo CD's manifest", killed("argocd", "argocd-redis-ha"), /selfHeal.*`resources.limits.memory` to Git/],
    ["ks-installer", killed("kubesphere-system", "redis-ha"), /no field for `resources.limits.memory`/],
    ["an unknown owner", listing("shop", "cart-redis-0 0/1 OOMKilled 4 9m"), /first aid.*`resources.limits.memory`/],
  ])("is a live edit under %s, and says what undoes it", (_, post, note) => {
    const { scripts, notes } = fixFor(post);
    expect(scripts.join("\n")).toContain("set resources");
    expect(scripts.join("\n")).not.toContain("helm");
    expect(notes).toMatch(note);
  });
});

describe("new images for Redis and HAProxy", () => {
  const stuck = (namespace, fn) =>
    listing(
      namespace,
      `${fn}-server-0 0/2 Init:ImagePullBackOff 0 9m`,
      `${fn}-haproxy-6d8c4cb4d-x7m2p 0/1 Init:ImagePullBackOff 0 9m`,
    );

  it("take one upgrade", () => {
    const upgrades = fixFor(stuck("cache", "web-redis-ha")).scripts.filter((script) => script.includes("helm"));
    expect(upgrades).toEqual([expect.stringMatching(/=image\..*=haproxy\.image\./s)]);
  });

  it("are named as fields of KubeSphere 3's ClusterConfiguration", () => {
    expect(fixFor(stuck("kubesphere-system", "redis-ha")).notes).toMatch(/local_registry.*redis_repo.*haproxy_repo/);
  });
});

describe("the upgrade", () => {
  const script = fixFor(killed("cache", "web-redis-ha")).scripts.find((text) => text.includes("helm"));
  const run = (chart, method) => {
    const stubs = `kubectl() { echo web; }
      helm() { case $3 in history) echo '  chart: ${chart}' ;; get) echo 'APPLY_METHOD: ${method}' ;; *) echo helm "$@" ;; esac; }`;
    const env = { PATH: process.env.PATH, CHART: "repo/redis-ha", MEMORY: "1Gi" };
    return spawnSync("bash", ["-c", `${stubs}\n${script}`], { env, encoding: "utf8" }).stdout;
  };

  it("keeps the release's version and its other values", () => {
    expect(run("redis-ha-4.27.6", "client-side apply")).toBe(
      "helm -n cache upgrade web repo/redis-ha --version 4.27.6 --reuse-values --set redis.resources.limits.memory=1Gi\n",
    );
  });

  it("takes back fields that were edited by hand, where Helm applies on the server", () => {
    expect(run("redis-ha-4.27.6", "server-side apply")).toContain("--force-conflicts");
  });

  it("stops when Redis is only a part of another chart", () => {
    expect(run("webshop-1.2.0", "server-side apply")).toBe("");
  });
});

it("names an owner in every repair that edits Redis's pod template or ConfigMap", () => {
  const edits =
    /\{(?:\w+_)?workload\}.*(?:"template"|template:|replace -f)|set \w+ \{\w*workload\}|configmap.*replace -f/s;
  const editing = fixes.filter(({ does, run }) => does === "repair" && edits.test(run.join("\n")));
  expect(editing.length).toBeGreaterThan(25);
  // An upgrade leaves an added container alone, and CoreDNS is not Redis's.
  const exempt = ["chown-in-init-container", "set-dns-upstream"].flatMap((id) => knowledge.steps.get(id));
  expect(editing.filter((step) => !step.through && !exempt.includes(step)).map(({ en }) => en)).toEqual([]);
});
