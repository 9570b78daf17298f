import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { analyze } from "../../../bot/analyze/index.ts";
import { knowledge } from "../../support/knowledge.ts";

const fenced = (...lines) => ["```", ...lines, "```"].join("\n");
const everywhere = (...rows) => fenced("$ kubectl get pods -A", "NAMESPACE NAME READY STATUS RESTARTS AGE", ...rows);
const table = (...rows) => fenced("$ kubectl -n shop get pods", "NAME READY STATUS RESTARTS AGE", ...rows);
const answer = (...parts) => analyze(parts.join("\n\n"), knowledge);
const requested = (...parts) => answer(...parts).requests.map(({ id }) => id);

const CORRUPT = "1:M 03 Mar 2025 10:02:11.482 # Bad file format reading the append only file appendonly.aof";
const NO_ANNOUNCE = "/readonly-config/init.sh: line 84: Could not resolve the announce ip for this pod: not found";

/** Runs the reply's requests in a real shell, with a kubectl that lists these rows. */
function paste({ requests }, rows) {
  const kubectl = `kubectl() {
    case "$*" in
      "get pods"*) printf '%s\\n' "NAMESPACE NAME READY STATUS RESTARTS AGE" ${rows.map((row) => `"${row}"`).join(" ")} ;;
      *jsonpath*) echo redis ;;
      *"logs cart-redis-1 "*) echo "${CORRUPT}" ;;
      *"info replication"*) printf 'role:master\\nconnected_slaves:0\\n' ;;
    esac
  }`;
  const script = [kubectl, ...requests.map(({ command }) => command), "true"].join("\n");
  return execFileSync("bash", ["-c", script], { encoding: "utf8" });
}

describe("a post that names no pod", () => {
  const OPENING = "redis 起不来";
  const HEALTHY = [0, 1, 2].map((n) => `blog blog-redis-${n} 1/1 Running 0 3d`);

  it("gets the cause and its fix in the second reply, from the output alone, beside another Redis", () => {
    const rows = [...HEALTHY, "shop cart-redis-0 2/2 Running 0 3d", "shop cart-redis-1 1/2 CrashLoopBackOff 9 3d"];
    const { findings, reply } = answer(OPENING, fenced(paste(answer(OPENING), rows)));
    expect(findings[0]).toMatchObject({ id: "aof-corrupt", confidence: "confirmed" });
    expect(reply).toContain("命名空间 `shop` 里的 `cart-redis-1`");
    expect(reply).not.toContain("blog");
  });

  it("is asked for the logs of three pods at most, and of none where there is no Redis", () => {
    const many = Array.from({ length: 9 }, (_, n) => `shop big-redis-${n} 0/1 Error 2 3d`);
    expect(paste(answer(OPENING), many).match(/^\$ kubectl -n shop logs/gm)).toHaveLength(3);
    expect(paste(answer(OPENING), [])).toBe("NAMESPACE NAME READY STATUS RESTARTS AGE\n");
  });

  it("does not take the masters of two installations for a split brain", () => {
    const opening = "Our Redis is down: there is no master.";
    const output = paste(answer(opening), [HEALTHY[0], "shop cart-redis-0 1/1 Running 0 3d"]);
    expect(output.match(/role:master/g)).toHaveLength(2);
    expect(answer(opening, fenced(output)).findings.map(({ id }) => id)).not.toContain("split-brain");
  });

  it("searches only the namespace that it states", () => {
    const { requests } = answer("Our Redis in namespace shop is down.");
    expect(requests.filter(({ command }) => command.includes(" -A"))).toEqual([]);
  });

  it("is asked for the pods once", () => {
    const ids = requested("Our Redis is down: we cannot connect to it.");
    expect(ids.filter((id) => id === "pods" || id === "target")).toEqual(["pods"]);
  });

  it("is asked for what its symptom needs", () => {
    expect(requested("Our redis-ha HAProxy is crashing.")).toContain("haproxy-log");
    expect(requested("Our Redis Sentinel is down, and there is no failover.")).toContain("sentinel-state");
  });
});

describe("an open reply", () => {
  it("names the two likeliest causes, a line each", () => {
    expect(answer("Our Redis keeps restarting.").reply).toMatch(
      /likely:\n\n- Redis's health checks.*\n- .*memory.*\n\n/,
    );
  });

  it("names first the cause that the poster names", () => {
    const log = fenced("1:M 03 Mar 2025 10:02:11.482 # Background saving error");
    expect(answer("Redis is down after an NFS stale handle.", log).reply).toContain(
      `- ${knowledge.causes.get("volume-io-error").title.en}\n- `,
    );
  });

  it.each([
    ["Redis is down: there are no pods at all.", /^describe|^redis-log/],
    ["Our Redis is down: the Redis pod stays Pending.", /-log$/],
    [
      `Redis is down, with no master.\n${table("cart-redis-ha-server-0 0/2 Init:0/1 0 9m")}`,
      /^(redis|sentinel|replication)-/,
    ],
  ])("asks for nothing that cannot exist yet: %s", (post, impossible) => {
    expect(requested(post)).not.toEqual([]);
    expect(requested(post).filter((id) => impossible.test(id))).toEqual([]);
  });

  it("asks by name for a version that the template lacks", () => {
    const { reply } = answer("redis 起不来", "Kubernetes版本信息", "KubeSphere版本信息", "v3.3.2");
    expect(reply).toContain("模板里的「Kubernetes版本信息」还空着");
  });
});

describe("the right Redis", () => {
  const TWO = everywhere("shop cart-redis-0 0/1 Pending 0 40m", "blog blog-redis-0 0/1 ImagePullBackOff 0 14m");

  it.each(["cart-redis-0 will not start", "cart-redis will not start", "Our Redis in namespace shop will not start"])(
    "is the one that the poster asks about, and another gets one line: %s",
    (title) => {
      const { reply, verdict } = answer(title, TWO);
      expect(verdict).toBe("needs-evidence");
      expect(reply).toContain("kubectl -n shop describe pod cart-redis-0");
      expect(reply.split("\n").filter((line) => line.includes("blog"))).toEqual([
        expect.stringContaining("another Redis failing too (`blog/blog-redis-0`)"),
      ]);
    },
  );

  describe("beside another that is only starting", () => {
    const listing = everywhere(
      "blog blog-redis-ha-server-0 0/3 Init:0/1 0 9s",
      "shop-eu cart-redis-ha-server-0 3/3 Running 0 9d",
      "shop-eu cart-redis-ha-server-1 3/3 Running 0 9d",
      "blog blog-redis-ha-server-1 3/3 Running 0 9d",
    );
    const full = fenced("OOM command not allowed when used memory > 'maxmemory'.");

    it.each([
      "Writes to our redis-ha (namespace shop-eu) fail, and they have done so since the deployment of this morning.",
      "redis-ha 写不进去了，我的是 cart-redis-ha-server-0。",
    ])("is the one that the poster names: %s", (words) => {
      const { reply } = answer(words, full, listing);
      expect(reply).toContain("kubectl -n shop-eu exec");
      expect(reply).not.toContain("blog");
    });

    it("is not guessed, but asked for by name", () => {
      const { reply, requests } = answer("Writes to redis-ha fail.", full, listing);
      expect(reply).not.toMatch(/-n (blog|shop-eu) exec/);
      expect(reply).toContain("Your listing has `blog/blog-redis-ha-server`, `shop-eu/cart-redis-ha-server`.");
      expect(requests).toEqual([]);
    });
  });

  it("is in the distribution's namespace when that one's pods are listed beside it, and only then", () => {
    const failing = "redis-ha-server-0 0/2 Init:0/1 0 9m";
    const post = (...rows) => [fenced(...rows), fenced("Warning Failed 1m kubelet Error: ErrImagePull")];
    expect(answer(...post("ks-apiserver-66f7c9b5d4-tq8zn 1/1 Running 0 9m", failing)).reply).toContain(
      "in the namespace `kubesphere-system`",
    );
    expect(answer("On KubeSphere:", ...post(failing)).reply).not.toContain("in the namespace `kubesphere-system`");
  });

  it("has its node's network looked at before DNS, when unrelated pods crash too", () => {
    const log = fenced("Could not connect to Redis at redis-ha:26379: Try again", NO_ANNOUNCE);
    const stuck = "shop redis-ha-server-2 0/2 Init:0/1 40 3h";
    const others = ["ops backup-6d8c4cb4d-x7m2p", "ops agent-6d8c4cb4d-q2w4x"].map((pod) => `${pod} 0/1 Error 40 3h`);
    const { findings, reply } = answer(everywhere(stuck, ...others), log);
    expect(findings[0].id).toBe("pod-network-broken");
    expect(reply).toMatch(/crashing too.*1\. See whether the failing pod's node forwards/s);
    expect(answer(everywhere(stuck), log).findings[0].id).toBe("cluster-dns-failure");
  });
});

describe("a command", () => {
  it("is no failover once the Sentinels have found no good replica", () => {
    const refusal = (reason) =>
      `1:X 03 Mar 2025 10:02:11.482 # -failover-abort-${reason} master mymaster 10.0.0.5 6379`;
    const replyTo = (reason) =>
      answer(fenced("$ kubectl -n shop logs cart-redis-ha-server-0 -c sentinel", refusal(reason))).reply;
    expect(replyTo("not-elected")).toContain("sentinel failover");
    expect(replyTo("no-good-slave")).not.toMatch(/sentinel failover/i);
  });

  it("reaches Sentinels that have pods of their own", () => {
    const { reply } = answer("cart-redis-0 in namespace shop is down, and there is no failover by Sentinel.");
    expect(reply).toContain(".*sentinel.*");
    expect(reply).not.toContain("-c sentinel");
  });

  it("names a DeploymentConfig, and not a Deployment", () => {
    const denied = "7:M 03 Mar 2025 10:02:11.482 # Can't open the append-only file: Permission denied";
    const { reply } = answer(fenced("$ oc -n shop logs cart-redis-3-x7m2p", denied));
    expect(reply).toContain("deploymentconfig/cart-redis ");
    expect(reply).not.toContain("deployment/");
  });
});
