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

  it("is not taken for the word key, after which a quote hides what follows", () => {
    const row = "cart-valkey-primary-0 0/1 CrashLoopBackOff 5 9m";
    expect(replyTo(fence(row))).toContain(row);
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
    expect(replyTo(listing, log)).not.toContain("shop-redis-ha-server-1");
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

it("suspects DNS, and asks for the previous log, when one init container fails and HAProxy's hangs", () => {
  const post = [
    pods("shop-redis-ha-server-1 0/3 Init:Error 2 7m", `${PROXY} 0/1 Init:0/1 0 7m`),
    describePod(PROXY, "Normal Started 7m kubelet Started container config-init"),
  ];
  expect(causesOf(...post)).toEqual(["cluster-dns-failure possible"]);
  expect(replyTo(...post)).toContain("--previous");
  expect(replyTo(...post)).not.toContain("no container has started");
});

it("thinks of a newline when Redis refuses its own pod's probe", () => {
  const event =
    "Warning Unhealthy 4s (x5 over 1m) kubelet Readiness probe failed: AUTH failed: WRONGPASS invalid username-password pair";
  const reply = replyTo(pods("shop-redis-ha-server-0 2/3 Running 0 3m"), describePod("shop-redis-ha-server-0", event));
  expect(reply).toMatch(/ends in a newline.*patch secret/s);
});

describe("a master and its replicas in two StatefulSets", () => {
  const replicaLog = (...lines) => fence("$ kubectl -n cache logs kv-redis-replicas-1", ...lines.map(logged));

  it("both get the limits that a sync needs", () => {
    const attempt = ["Full resync from master: 77ab:90", "Timeout receiving bulk data from MASTER..."];
    expect(replyTo(replicaLog(...attempt, ...attempt))).toMatch(
      /kv-redis-\(master\|.*\n.*\n.*client-output-buffer-limit/,
    );
  });

  it("has the replica given the master's password", () => {
    const reply = replyTo(replicaLog("MASTER aborted replication with an error: NOAUTH Authentication required."));
    expect(reply).toMatch(/exec -i kv-redis-replicas-1 .* config set masterauth/);
  });
});

describe("the password", () => {
  const full = "OOM command not allowed when used memory > 'maxmemory'.";

  it.each([
    ["KubeSphere 3.3.2", "kubesphere-system", "redis-6d8c4cb4d-x7m2p", "^requirepass /data/redis.conf"],
    ["KubeSphere 4.1.2", "kubesphere-system", "redis-6d8c4cb4d-x7m2p", "$KUBESPHERE_CACHE_OPTIONS_PASSWORD"],
    ["Bitnami's chart", "kv", "kv-valkey-node-0", "$VALKEY_PASSWORD_FILE"],
  ])("is read from where %s keeps it", (words, namespace, pod, place) => {
    const listing = fence(`$ kubectl -n ${namespace} get pods`, `${pod} 1/1 Running 0 4d`);
    expect(replyTo(words, listing, fence(full))).toContain(place);
  });

  it("is given to Sentinel too", () => {
    const log = fence(
      "$ kubectl -n kv logs kv-redis-node-2 -c sentinel",
      "1:X 03 Mar 2025 10:02:11.482 # -failover-abort-not-elected master mymaster 10.0.0.4 6379",
    );
    expect(replyTo(log)).toMatch(/-p 26379 \$\{REDIS_PASSWORD.* sentinel failover/);
  });
});

it("finds the data where the pod mounts it, through a copy that PodSecurity accepts", () => {
  const log = fence("$ kubectl -n kv logs kv-redis-cluster-3", logged("Bad file format reading the append only file"));
  expect(replyTo(log)).toMatch(/DATA=.*mountPath.*--profile=baseline.*-rescue:\$DATA/s);
});

it("only waits for the new pod of a Deployment", () => {
  const reply = replyTo(pods("cart-redis-6d8c4cb4d-x7m2p 0/1 OOMKilled 4 9m"));
  expect(reply).toContain("rollout status deployment/cart-redis");
  expect(reply).not.toContain("partition");
});

it("lets Bitnami's chart use a mirror, and does not blame the values", () => {
  const reply = replyTo(
    fence(
      "Error: UPGRADE FAILED: execution error at (redis/templates/NOTES.txt:201:4):",
      "ERROR: Original containers have been substituted for unrecognized ones.",
    ),
  );
  expect(reply).toMatch(/helm upgrade .*allowInsecureImages=true/);
  expect(reply).not.toMatch(/indentation|helm template/);
});

it("takes the image that sets a volume's owner from Bitnami's archive", () => {
  const log = fence(
    "$ kubectl -n kv logs kv-redis-master-0",
    logged("Can't open the append-only file: Permission denied"),
  );
  expect(replyTo("Installed from bitnami/redis.", log)).toContain("bitnamilegacy/os-shell");
});

it("copies the memory of a Redis that may not save, before the fix restarts it", () => {
  const denied = "Failed opening the temp RDB file temp-9.rdb (in server root dir /data) for saving: Permission denied";
  expect(replyTo(logs("redis", logged(denied)))).toMatch(/--rdb .*own-volume/s);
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

  it("says that Docker Hub is out of reach, and changes the registry in ks-core's values", () => {
    const event =
      'Warning Failed 9s kubelet Failed to pull image "kubesphere/redis:7.2.4": Get "https://registry-1.docker.io/v2/": i/o timeout';
    const reply = replyTo(
      fence("$ kubectl -n kubesphere-system describe pod ks-core-redisha-server-0", "Events:", event),
    );
    expect(reply).toMatch(/cannot reach Docker Hub.*global\.imageRegistry/s);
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
