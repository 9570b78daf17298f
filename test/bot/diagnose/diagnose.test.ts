import { describe, expect, it } from "vitest";
import { analyze } from "../../../bot/analyze/index.ts";
import { diagnose } from "../../../bot/diagnose/index.ts";
import { read } from "../../../bot/read/index.ts";
import { knowledge } from "../../support/knowledge.ts";

const run = (...lines) => analyze(lines.join("\n"), knowledge);
const found = (...lines) => run(...lines).findings.map(({ id, confidence }) => `${id} ${confidence}`);
const UNBOUND =
  "Warning FailedScheduling 4m default-scheduler 0/3 nodes are available: 3 pod has unbound immediate PersistentVolumeClaims.";
const DENIED = "mkdir: can't create directory '/data/conf/': Permission denied";
const BAD_RDB = "1:M 03 Mar 2025 10:02:11.482 # Wrong signature trying to load DB from file";

describe("confidence", () => {
  it("is full for an event with no pod when only Redis is failing, and less when something else is", () => {
    expect(found("redis-ha-server-0 0/2 Pending 0 9m", UNBOUND)[0]).toBe("pvc-unbound confirmed");
    expect(found("redis-ha-server-0 0/2 Pending 0 9m", "minio-0 0/1 Pending 0 9m", UNBOUND)[0]).toBe(
      "pvc-unbound likely",
    );
  });

  it("counts a message in the title, caps a guess, and drops a denial", () => {
    expect(found("redis-ha-server-0 报 Can't handle RDB format version 11")).toEqual([
      "rdb-version-mismatch confirmed",
    ]);
    expect(found("redis 起不来，会不会是 OOMKilled？")).toEqual(["oom-killed possible"]);
    expect(found("redis 起不来，但不是 OOMKilled")).toEqual([]);
  });

  it("says of Redis what is said of Redis and another program together", () => {
    expect(found("redis and minio both fail with exec format error")[0]).toBe("wrong-architecture likely");
    expect(run("redis is fine, but minio fails with exec format error").verdict).toBe("unrelated");
  });
});

describe("several findings", () => {
  it("names a symptom as such", () => {
    const { reply } = run(
      "ks-apiserver-6d8c4cb4d-x7m2p 0/1 CrashLoopBackOff 9 1h",
      BAD_RDB,
      "NOREPLICAS Not enough good replicas to write.",
    );
    expect(reply).toContain("need no fix of their own: the master refuses writes");
    expect(reply).toContain("`ks-apiserver` is only a symptom");
  });

  it.each([
    [1, 2, /snapshot.*separate fault.*permission/s],
    [2, 1, /permission.*separate fault.*snapshot/s],
  ])("repairs the earlier member first, with a damaged file on %i and a denied one on %i", (damaged, denied, order) => {
    const logOf = (ordinal, line) => `$ kubectl -n shop logs redis-ha-server-${ordinal} -c redis\n${line}`;
    const { reply } = run(
      logOf(damaged, "1:S 03 Mar 2025 10:02:11.482 # Short read or OOM loading DB. Unrecoverable error, aborting now."),
      logOf(denied, "1:S 03 Mar 2025 10:02:11.482 # Can't open the append-only file: Permission denied"),
    );
    expect(
      reply
        .split("\n")
        .filter((line) => line.includes("(confirmed)"))
        .join(),
    ).toMatch(order);
  });

  it("reports two independent faults", () => {
    const { reply } = run("redis-ha-haproxy-6d8c4cb4d-x7m2p 0/1 Init:ImagePullBackOff 0 9m", DENIED);
    expect(reply).toContain("Diagnosis (confirmed): the node cannot pull the image.");
    expect(reply).toContain("A second, separate fault (confirmed): Redis has no permission");
  });
});

describe("requests", () => {
  it("use the poster's own names, and leave out what the post has", () => {
    const { requests } = run(
      "ops kv-redis-ha-server-1 0/3 Init:CrashLoopBackOff 7 9m",
      "ops kv-redis-ha ClusterIP None <none> 6379/TCP 9m",
    );
    expect(requests[0]).toEqual({
      id: "server-init-log",
      command: expect.stringMatching(/^(kubectl -n ops logs kv-redis-ha-server-1 -c config-init) --previous; \1$/),
    });
    expect(requests.map(({ id }) => id)).not.toContain("services");
    expect(requests).toHaveLength(3);
  });

  it("find a namespace that the post does not give", () => {
    const [search, command] = run("harbor-redis-0 0/1 CrashLoopBackOff 7 9m").requests[0].command.split("\n");
    expect(search).toMatch(/^NS=\$\(kubectl get pods -A .*\^harbor-redis-0\$/);
    expect(command).toBe("kubectl -n $NS logs harbor-redis-0 --tail=100");
  });

  it("take no name from the post that is not a valid one", () => {
    const { reply } = run("$ kubectl -n $(id) logs redis-ha-server-0 -c redis", "kubesphere", BAD_RDB);
    expect(reply).not.toContain("$(id)");
  });

  it("want no log of a container that has not started, and no claim on Argo CD", () => {
    const asked = run("argocd-redis-ha-server-0 0/3 Init:0/1 0 9m").requests.map(({ id }) => id);
    expect(asked).toEqual(["describe-server", "events", "describe-haproxy"]);
  });

  it("want a screenshot as text", () => {
    expect(run("redis 起不来", "![image|690x388](upload://abc.png)").reply).toContain("没能从截图里读出");
  });

  it("want a version only where it changes the answer", () => {
    const mount = (type) => `$ kubectl describe pod redis-ha-server-0\nmount: unknown filesystem type '${type}'`;
    expect(run(mount("glusterfs")).reply).toContain("please add it: Kubernetes (`kubectl version`)");
    expect(run("k8s 1.21", mount("glusterfs")).reply).not.toContain("please add it");
    expect(run(mount("nfs")).reply).not.toContain("please add it");
  });
});

describe("a fix", () => {
  const FD = "[ALERT] (1) : Not enough memory to allocate 1073741816 entries for fdtab!";

  it("is the one for the poster's distribution", () => {
    const log = "$ kubectl -n argocd logs argocd-redis-ha-haproxy-74487b77c4-ffn9d";
    expect(run("argocd-redis-ha-haproxy from ha/install.yaml", log, FD).reply).not.toMatch(/helm/i);
    expect(run("argocd-redis-ha-haproxy from the argo-helm chart", log, FD).reply).toContain(
      "`redis-ha.haproxy.extraConfig`",
    );
  });

  it("destroys data only with a warning, a confirmed cause, and the very pod that the post shows", () => {
    const named = run("$ kubectl -n ops logs redis-ha-server-2 -c redis", BAD_RDB).reply;
    expect(named).toMatch(/for `redis-ha-server-2`, in the namespace `ops`[\s\S]*backup-[\s\S]*This can lose data/);
    expect(run("KubeSphere's redis-ha", BAD_RDB).reply).not.toContain(" mv ");
    expect(run("argocd-redis-ha", "-failover-abort-no-good-slave master argocd").reply).not.toContain("--replicas=0");
  });

  it("comes after the checks, and depends on them, when the cause is only likely", () => {
    const { reply } = run(
      "Could not connect to Redis at redis-ha:26379: Try again",
      "Could not resolve the announce ip for this pod",
    );
    expect(reply).toMatch(/Check first[\s\S]*\*\*Fix\*\*, if the DNS pods are not Ready/);
  });
});

describe("notes", () => {
  it("mention an unsupported pair of versions", () => {
    expect(run("KubeSphere 3.2.1 on k8s 1.26.5", DENIED).reply).toContain("outside the range");
    expect(run("KubeSphere 3.2.1 on k8s 1.21.5", DENIED).reply).not.toContain("outside the range");
  });

  it("tell the poster about a password, and do not repeat it", () => {
    const analysis = run(
      "*** FATAL CONFIG FILE ERROR ***",
      ">>> 'requirepass s3cr3t-Pa55 extra'",
      "Bad directive or wrong number of arguments",
    );
    expect(analysis.reply).toContain(">>> 'requirepass ******'");
    expect(analysis.reply).toContain("Please edit it out");
    expect(JSON.stringify(analysis)).not.toContain("s3cr3t");
  });
});

it("prefers a forum's own distribution to the catch-all before it", () => {
  const own = {
    ...knowledge.distributions.get("other"),
    if: [[{ signal: "sentinel-seen", negated: false }]],
    values: { ns: ["ours"] },
  };
  const extended = { ...knowledge, distributions: new Map([...knowledge.distributions, ["ours", own]]) };
  const distributionOf = (post) => diagnose([read(post, extended)], extended).distribution;
  expect(distributionOf("our sentinel is down")).toBe("ours");
  expect(distributionOf("our redis is down")).toBe("other");
});
