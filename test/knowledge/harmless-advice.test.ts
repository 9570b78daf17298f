import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { analyze } from "../../bot/analyze/index.ts";
import { knowledge } from "../support/knowledge.ts";
import { ALL_SERVICES, fence, logs, pods } from "../support/output.ts";

const replyTo = (...parts) => analyze(parts.join("\n\n"), knowledge).reply ?? "";
const causesOf = (...parts) =>
  analyze(parts.join("\n\n"), knowledge).findings.map(({ id, confidence }) => `${id} ${confidence}`);
const describePod = (pod, ...events) => fence(`$ kubectl -n cache describe pod ${pod}`, "Events:", ...events);
const logged = (message) => `1:S 03 Mar 2025 10:02:11.482 # ${message}`;
const PROXY = "shop-redis-ha-haproxy-6d8c4cb4d-x7m2p";

describe("Valkey", () => {
  it.each([
    "MASTER aborted replication with an error: NOAUTH Authentication required.",
    "Unable to AUTH to MASTER: -ERR unknown user",
    "Timeout connecting to the MASTER...",
    "MISCONF Redis is configured to save RDB snapshots",
  ])("is understood when it says, in its own words, %s", (message) => {
    const own = message.replace("MASTER", "PRIMARY").replace("Redis", "Valkey");
    const causes = causesOf(logs("redis", logged(message), logged(message)));
    expect(causes).not.toEqual([]);
    expect(causesOf(logs("redis", logged(own), logged(own)))).toEqual(causes);
  });

  it("has its snapshot kept after a switch back to Redis", () => {
    const post = [
      "从 Valkey 换回 Redis 之后起不来",
      logs("redis", logged("Wrong signature trying to load DB from file")),
    ];
    expect(causesOf(...post)[0]).toBe("rdb-version-mismatch likely");
    expect(replyTo(...post)).not.toContain("mv dump.rdb");
  });
});

describe("a KubeSphere without its Redis", () => {
  const lost = fence(
    "$ kubectl -n kubesphere-system get services",
    "ks-apiserver ClusterIP 10.233.4.2 <none> 80/TCP 1h",
    "$ kubectl -n kubesphere-system logs deployment/ks-apiserver",
    "failed to create cache, error: dial tcp: lookup redis.kubesphere-system.svc: no such host",
  );

  it("is sent to Helm in version 4, which has no installer", () => {
    expect(replyTo("KubeSphere 4.2.0", lost)).toContain("upgrade ks-core");
    expect(replyTo("KubeSphere 4.2.0", lost)).not.toMatch(/ks-installer|delete secret/);
  });

  it.each([
    ["an installer will recreate it", "true", true],
    ["there turns out to be no installer", "false", false],
  ])("loses its Secret, or keeps it, when %s", (_, hasInstaller, isDeleted) => {
    const stub = `kubectl() { case $* in *ks-installer*) ${hasInstaller} ;; *delete*) echo deleted ;; esac; }`;
    const [step] = knowledge.steps.get("clear-installer-record") ?? [];
    const { stdout } = spawnSync("bash", ["-c", [stub, ...step.run].join("\n")], { encoding: "utf8" });
    expect(stdout.includes("deleted")).toBe(isDeleted);
  });
});

it("says that a cold start empties Argo CD's Redis", () => {
  const roles = Array(3).fill("role:slave\nmaster_link_status:down");
  const asked = fence("$ kubectl -n argocd exec argocd-redis-ha-server-0 -- redis-cli info replication", ...roles);
  expect(replyTo(asked)).toContain("every member starts empty");
});

describe("a fix for HAProxy", () => {
  const listing = pods(`${PROXY} 0/1 CrashLoopBackOff 4 3m`, "shop-redis-ha-server-1 0/3 Init:0/1 0 8s");

  it("leaves a server alone that is only starting", () => {
    const log = fence(
      `$ kubectl -n cache logs ${PROXY}`,
      "[ALERT] (1) : config : Fatal errors found in configuration.",
    );
    expect(replyTo(listing, log)).toContain(`delete pod ${PROXY} --timeout`);
  });

  it("rolls out HAProxy, and not the servers, when its probe is too short", () => {
    const event = "Warning Unhealthy 9s (x20 over 3m) kubelet Liveness probe failed: context deadline exceeded";
    const reply = replyTo(listing, describePod(PROXY, event));
    expect(reply).toContain('"maxSurge":0');
    expect(reply).not.toContain("delete pod");
  });
});

it.each([
  ["Fatal error, can't open config file '/etc/redis/redis.conf': Permission denied"],
  ["Failed opening the RDB file x (in server root dir /var/spool/cron) for saving: Permission denied"],
  [">>> 'logfile /var/log/redis.log'", "Can't open the log file: Permission denied"],
  ["mkdir: cannot create directory '/opt/bitnami/redis/tmp': Permission denied"],
])("does not blame the volume for a path in the image: %s", (...lines) => {
  expect(replyTo(logs("redis", ...lines))).not.toMatch(/chown|volumePermissions/);
});

it("does not blame the volume for an init container that hangs", () => {
  const post = [
    pods("shop-redis-ha-server-0 0/3 Init:0/1 0 6m"),
    describePod("shop-redis-ha-server-0", "Normal Started 6m kubelet Started container config-init"),
  ];
  expect(causesOf(...post)).toEqual(["cluster-dns-failure possible"]);
  expect(replyTo(...post)).toContain("-c config-init");
});

it("looks into a broken link before it offers writes without replicas", () => {
  const post = fence("NOREPLICAS Not enough good replicas to write.", "role:slave", "master_link_status:down");
  expect(analyze(post, knowledge).verdict).toBe("needs-evidence");
});

it("names the dead address, when that is why two members are masters", () => {
  const role = (member, ...lines) =>
    fence(`$ kubectl -n cache exec shop-redis-ha-server-${member} -- redis-cli info replication`, ...lines);
  const masters = [0, 2].map((member) => role(member, "role:master", "connected_slaves:0"));
  const replica = role(1, "role:slave", "master_host:10.96.3.3", "master_link_status:down");
  expect(causesOf(...masters, replica, ALL_SERVICES)[0]).toBe("stale-master-address confirmed");
});

it("finds no master when no member is ready, and a probe says that it is an unlinked replica", () => {
  const listing = pods(...[0, 1, 2].map((member) => `shop-redis-ha-server-${member} 2/3 Running 0 9m`));
  const event = "Warning Unhealthy 9s (x9 over 3m) kubelet Readiness probe failed: role=slave; repl=connect";
  expect(causesOf(listing, describePod("shop-redis-ha-server-0", event))[0]).toBe("no-master-elected likely");
});

describe("a failed pull", () => {
  const pull = (image, answer) =>
    replyTo(describePod("kv-redis-node-0", `Warning Failed 9s kubelet Failed to pull image "${image}": ${answer}`));

  it.each(["redis-sentinel:7.0.5", "os-shell:12"])("moves all of Bitnami's images when %s is gone", (name) => {
    const reply = pull(`docker.io/bitnami/${name}`, `failed to resolve image: docker.io/bitnami/${name}: not found`);
    expect(reply).toContain("bitnamilegacy/");
    expect(reply).not.toContain("IMAGE:?");
  });

  it("asks for another mirror, not a login, when a mirror answers 403", () => {
    const reply = pull(
      "redis:7.0",
      "HEAD request to https://m.example.org/v2/library/redis?ns=docker.io: 403 Forbidden",
    );
    expect(reply).toContain("mirror");
    expect(reply).not.toContain("registry-login");
  });
});
