import { describe, expect, it } from "vitest";
import { analyze } from "../../../bot/analyze/index.ts";
import { diagnose } from "../../../bot/diagnose/index.ts";
import { read } from "../../../bot/read/index.ts";
import { knowledge } from "../../support/knowledge.ts";
import { fence, pods } from "../../support/output.ts";

const AOF = fence("1:M 03 Mar 2025 10:02:11.482 # Bad file format reading the append only file");
const UNBOUND = "0/3 nodes are available: 3 pod has unbound immediate PersistentVolumeClaims.";

const run = (post, options = {}, using = knowledge) => diagnose([read(post, using)], using, options);
const first = (post) => run(post).findings.map(({ id, confidence }) => `${id} ${confidence}`)[0];

describe("output outranks wording", () => {
  it.each([
    "Redis crashes. Log below in case it helps.",
    "这个问题解决了吗？我也遇到了",
    "问题解决了没有？",
    "Is this solved? I get it too.",
    "Redis crashes, and no ticket can be closed until it is back",
    "The DNS problem is solved. Redis stops with:",
    "Problem solved, thanks. Now it crashes with:",
    "上次的问题已解决，现在是这个",
    "网络问题已解决。",
    "Feature request: make this message clearer",
    "按照官网教程安装的",
  ])("%s", (words) => {
    expect(run(`${words}\n${AOF}`).failure).toEqual({ state: "failing", reason: "output" });
    expect(first(`${words}\n${AOF}`)).toBe("aof-corrupt confirmed");
  });

  it.each([
    `[solved] Redis crashes\n${AOF}`,
    `redis 起不来（已解决）\n${AOF}`,
    `Redis crashes\n${AOF}\nEdit: solved, the repair tool did it.`,
    `redis 起不来\n${AOF}\n已经解决了，谢谢大家`,
    `Post-mortem: our cache outage\n${AOF}`,
    `Tutorial: repairing an AOF\nYou will see this line.\n${AOF}`,
    `记一次 AOF 修复\n${AOF}`,
  ])("but not a plain statement that it is over: %j", (post) => {
    expect(run(post).failure).toEqual({ state: "not-failing", reason: "solved" });
  });
});

describe("words alone", () => {
  it.each([
    "redis 起不来，哪位能分享一下排查思路？",
    "按照官网教程安装，redis 起不来",
    "redis 起不来，依赖它的服务都挂了",
    "redis-ha-server-0 is in CrashLoopBackOff. Any help would be great.",
    "redis-ha-server-0 is in CrashLoopBackOff.\nFYI we use NFS.",
    "redis-ha-server-0 is in CrashLoopBackOff. I checked my values for a typo.",
    "redis 一直在重启",
    "redis 老是重启",
    "redis 不停地重启",
    "redis 每隔几分钟就重启一次",
    "Redis will not start",
    "[Question] Redis will not start\nFYI: we use NFS.",
  ])("ask for evidence: %j", (post) => {
    expect(run(post)).toMatchObject({ verdict: "needs-evidence", failure: { state: "failing", reason: "words" } });
    expect(run(post).requests).not.toEqual([]);
  });

  it.each([
    "How do I tune the redis timeout?",
    "What is the default sentinel timeout?",
    "redis 的超时怎么调？",
    "redis 主节点挂了会自动切换吗？想了解一下原理",
    "FYI: what to do when Redis will not start",
    "Jenkins will not start. Redis is fine.",
    "The install hangs and nothing comes up\n```\nTASK [common : Checking redis PersistentVolumeClaim]\n```",
  ])("get no reply: %j", (post) => {
    expect(analyze(post, knowledge).reply).toBeNull();
  });

  it("are shown to a moderator when they may report a failure, and do not plainly", () => {
    const post = "Something is off with our Redis since the move.\nI have tried everything. Please help.";
    expect(run(post).failure).toEqual({ state: "unsure", reason: "ambiguous-words" });
    expect(analyze(post, knowledge)).toMatchObject({ verdict: "unrelated", review: true, reply: null });
    expect(analyze("Redis will not start", knowledge)).not.toHaveProperty("review");
  });

  it("get no reply short of a plain report, even if a state's condition holds on them", () => {
    const eager = { if: [[{ signal: "said-of-redis", negated: false }]], en: "Redis!", ask: ["pods"] };
    const using = { ...knowledge, states: new Map([...knowledge.states, ["eager", eager]]) };
    expect(run("We like Redis.", {}, using).failure.state).toBe("unsure");
  });

  it("give way to a person who says that it is a failure", () => {
    const { failure, requests } = run("Is it meant to look like this?", { assumeFailing: true });
    expect(failure).toEqual({ state: "failing", reason: "assumed" });
    expect(requests[0].id).toBe("pods");
  });
});

describe("a line with no pod beside it", () => {
  it.each([
    ["Wrong signature trying to load DB from file", "rdb-corrupt confirmed"],
    ["Wrong RDB checksum. Aborting now.", "rdb-corrupt confirmed"],
    ["Can't open the append-only file: Permission denied", "data-dir-permission confirmed"],
    ["I get [Wrong signature trying to load DB from file](https://example.com/log)", "rdb-corrupt confirmed"],
    [`Installed redis-ha yesterday. This is all I get:\n${fence(UNBOUND)}`, "pvc-unbound likely"],
    [`Describing the redis pod gives "${UNBOUND.slice(0, -1)}" and nothing else.`, "pvc-unbound likely"],
    ["redis 的 pod 提示 mount: unknown filesystem type 'glusterfs'，怎么办", "storage-client-missing likely"],
    ["redis-0 的事件里写着 you might need a /sbin/mount.<type> helper program", "storage-client-missing confirmed"],
    ["kubectl logs shows Wrong RDB checksum and then it stops", "rdb-corrupt confirmed"],
  ])("counts: %j", (post, finding) => {
    expect(first(post)).toBe(finding);
  });

  it.each([
    `Installed redis-ha and minio. The minio pod shows:\n${fence(UNBOUND)}`,
    `Redis runs fine. This is all I get:\n${fence(UNBOUND)}`,
    `We use redis as the broker.\n${fence("$ kubectl describe pod worker-0", UNBOUND)}`,
    "redis 正常，mysql 的 pod 提示 mount: unknown filesystem type 'glusterfs'，怎么办",
    "The exporter job is OOMKilled on large files. It reads from redis://redis-ha-haproxy:6379 as usual.",
    "The wiki starts, says that redis is reachable, and then logs that authentication failed for its database user.",
    "我们用 gin 和 redis。网关报 Connection refused，upstream 的端口在哪改",
  ])("stays someone else's: %j", (post) => {
    expect(run(post).verdict).toBe("unrelated");
  });
});

describe("a fault that is told in words", () => {
  it.each([
    ["Redis will not start. It exits because it cannot chown its NFS volume.", "data-dir-permission likely"],
    ["Redis refuses writes, the master's volume has no space left.", "disk-full likely"],
    ["redis 写不进去，数据盘满了", "disk-full likely"],
    ["The redis pod will not start and its PVC stays Pending.", "pvc-unbound likely"],
    ["Redis will not start. Maybe the disk is full?", "disk-full possible"],
    ["redis 起不来，是磁盘满了吗", "disk-full possible"],
    ["Redis will not start. The disk is not full.", undefined],
    ["Redis will not start. Last week the MySQL disk was full and had no space left.", undefined],
  ])("%s", (post, finding) => {
    expect(first(post)).toBe(finding);
  });
});

describe("tables", () => {
  it("a full volume in df is a full disk", () => {
    const df = fence("$ kubectl -n shop exec redis-0 -- df -h /data", "/dev/sdb 8.0G 8.0G 0 100% /data");
    expect(first(`Redis fails to write\n${df}`)).toMatch(/^disk-full (likely|confirmed)/);
    expect(first(`Redis fails to write\n${df.replace("0 100%", "5G 40%")}`)).toBeUndefined();
  });

  it.each(["2/2", "0/2"])("an Unknown pod at %s points to its node, and no log is asked for", (ready) => {
    const { findings, requests } = run(
      fence("NAME READY STATUS RESTARTS AGE", `redis-ha-server-0 ${ready} Unknown 0 30d`),
    );
    expect(findings[0].id).toBe("node-unhealthy");
    expect(requests.map(({ id }) => id)).toContain("nodes");
    expect(requests.filter(({ id }) => id.endsWith("-log"))).toEqual([]);
  });

  it("no storage class leaves a claim unbound", () => {
    const post = fence("redis-ha-server-0 0/2 Pending 0 30m", "$ kubectl get storageclass", "No resources found");
    expect(first(post)).toMatch(/^pvc-unbound (likely|confirmed)/);
  });

  it.each([
    ["no server", ["shop-redis-ha-haproxy-74487b77c4-ffn9d 1/1 Running 0 9m"]],
    ["no third member", ["shop-redis-ha-server-0 2/2 Running 0 9m", "shop-redis-ha-server-1 2/2 Running 0 9m"]],
  ])("a complete table with %s asks for the events first", (_, rows) => {
    expect(run(`Our Redis is not working. How do I fix it?\n${pods(...rows)}`).requests[0].id).toBe("events");
  });

  it("a table with no Redis at all asks for the pods of every namespace", () => {
    const { requests } = run(
      `Our Redis is not working. How do I fix it?\n${pods("web-84b5d9c96c-s28gj 1/1 Running 0 9m")}`,
    );
    expect(requests[0].command).toMatch(/^kubectl get pods\S* -A /);
  });

  it("an empty listing answers its request, and no log is asked of a pod that does not exist", () => {
    const { provided, requests } = run(
      `Redis will not start\n${fence("$ kubectl -n shop get pods", "No resources found in shop namespace.")}`,
    );
    expect(provided).toContain("pods");
    expect(requests.map(({ id }) => id).filter((id) => /^pods|^describe|^redis-log/.test(id))).toEqual([]);
  });

  it.each([
    ["cni-pods", "NAMESPACE NAME READY STATUS RESTARTS AGE"],
    ["dns-pods", "No resources found in kube-system namespace."],
  ])("the command of %s answers that request alone when it lists nothing", (id, output) => {
    const [command] = knowledge.evidence.get(id).run[0].run;
    expect(run(`Redis will not start\n${fence(`$ ${command}`, output)}`).provided).toEqual([id]);
  });
});

it("does not quote a template's heading as evidence", () => {
  const { reply } = analyze("Redis keeps crashing\n\n**Describe the bug**\n\nOur Redis will not stay up.", knowledge);
  expect(reply).toContain("No diagnosis yet");
  expect(reply).not.toContain("Describe the bug");
});

it("takes a post in the form for feature requests as no complaint", () => {
  const words = "Redis fails to start whenever the chart is given two passwords.";
  expect(run(words).failure.state).toBe("failing");
  expect(run(`### Is your feature request related to a problem?\n\n${words}`).failure.state).not.toBe("failing");
});

it("does not call the DNS pods Ready when one of them crashes beside a healthy cache", () => {
  const post = `Redis does not start.
$ kubectl -n cache logs shop-redis-ha-server-0 -c config-init
Could not resolve the announce ip for this pod
$ kubectl -n kube-system get pods
coredns-6d4b75cb6d-k2x9p 0/1 CrashLoopBackOff 1 20s
nodelocaldns-7hq4d 1/1 Running 0 40d`;
  const { findings, reply } = analyze(post, knowledge);
  expect(findings[0].id).toBe("cluster-dns-failure");
  expect(reply).not.toContain("The DNS pods themselves are Ready");
});
